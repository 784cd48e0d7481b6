// The log: new lines, lines that were taken back, and where the reader last looked.

import { recall, remember } from "./preferences.js";
import { keepAtEnd } from "./scrolling.js";

const box = document.getElementById("log-scroll");
const log = document.getElementById("log");
const ticker = document.getElementById("ticker");
const lastSeen = `seen-${box.dataset.table}`;

const lines = () => [...log.querySelectorAll(".line")];
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export function parse(html = "") {
  return [...Object.assign(document.createElement("template"), { innerHTML: html }).content.children];
}

function noteSeen() {
  const last = log.querySelector(".line:last-child");
  if (!last) return;
  ticker.textContent = last.querySelector(".words").textContent;
  if (!document.hidden) remember(lastSeen, last.dataset.version);
}

export function addLines(added) {
  log.append(...added);
  noteSeen();
}

export function revise(html) {
  for (const { dataset } of parse(html)) {
    const takenBack = dataset.takenBack.split(" ");
    for (const line of lines().filter((each) => Number(each.dataset.version) >= Number(dataset.from))) {
      line.querySelector(".taken-back-note")?.remove();
      if (line.classList.toggle("taken-back", takenBack.includes(line.dataset.version))) line.querySelector(".words").after(" ", copyOf("taken-back"));
    }
  }
}

export function markWhatIsNew() {
  const seen = recall(lastSeen);
  const first = seen !== null && lines().find((line) => Number(line.dataset.version) > Number(seen));
  if (first) {
    log.querySelector(".since")?.remove();
    first.before(copyOf("since"));
  }
  noteSeen();
}

// Hundreds of rule links would be hundreds of stops for Tab, so the arrow keys move between them.
box.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const links = [...log.querySelectorAll(".rule-link")];
  const at = links.indexOf(event.target);
  (at < 0 ? links.at(-1) : links[at + step])?.focus();
  event.preventDefault();
});
keepAtEnd(box);
markWhatIsNew();
