// Pointing at a card so that everybody sees which one is meant.

import { mark, standingFor } from "./cards.js";
import { post } from "./live.js";

const SHOWN_MS = 5000;
const zoom = document.getElementById("zoom");
const button = document.getElementById("zoom-point");
const pointer = () => document.querySelector("#pointer > *");
let serial = pointer()?.dataset.serial;
let timer = 0;

function clear() {
  for (const element of document.querySelectorAll("[data-pointed]")) element.removeAttribute("data-pointed");
}

export function refreshPointer() {
  const latest = pointer();
  if (!latest || latest.dataset.serial === serial) return;
  serial = latest.dataset.serial;
  clear();
  const elements = standingFor(latest.dataset.at);
  for (const element of elements) element.toggleAttribute("data-pointed");
  mark(latest.dataset.at, latest.dataset.name, "pointing", SHOWN_MS);
  document.getElementById("announcer").textContent = `${latest.textContent} ${elements[0]?.ariaLabel ?? elements[0]?.innerText ?? ""}`;
  clearTimeout(timer);
  timer = setTimeout(clear, SHOWN_MS);
}

if (button) {
  // Pointing at a card in one's hand would tell everybody which it is.
  zoom.addEventListener("card:enlarged", ({ detail: card }) => (button.hidden = !zoom.dataset.about || !!card.closest("#hand")));
  button.addEventListener("click", () => post(button.dataset.address, new URLSearchParams({ subject: zoom.dataset.about })));
}
