// Stepping and scrubbing through a replay. The address always names the move that is shown.

import { markLine } from "./cards.js";
import "./drawer.js";

const AUTOPLAY_MS = 1800;
const bar = document.getElementById("bar");
const slider = document.getElementById("at");
const autoplay = document.getElementById("autoplay");
let loading = false;
let timer = 0;

// One request at a time, however fast the slider moves.
async function load() {
  if (loading) return;
  loading = true;
  const at = slider.value;
  try {
    const response = await fetch(`?at=${at}`, { headers: { accept: "application/json" }, signal: AbortSignal.timeout(20000) });
    if (!response.ok) throw new Error(response.statusText);
    for (const [id, html] of Object.entries(await response.json())) document.getElementById(id).innerHTML = html;
    history.replaceState(null, "", `?at=${at}`);
    if (at === slider.value) document.querySelectorAll("#log .line").forEach(markLine);
  } catch {
    document.getElementById("moment").textContent = bar.dataset.failed;
    setPlaying(false);
  }
  loading = false;
  if (at !== slider.value) load();
}

function step(by) {
  slider.stepUp(by);
  if (slider.value === slider.max) setPlaying(false);
  load();
}

function setPlaying(playing) {
  clearInterval(timer);
  autoplay.ariaPressed = playing;
  if (playing) timer = setInterval(() => step(1), AUTOPLAY_MS);
}

slider.addEventListener("input", load);
bar.addEventListener("submit", (event) => event.preventDefault());
for (const button of bar.querySelectorAll("[data-step]")) button.addEventListener("click", () => step(Number(button.dataset.step)));
autoplay.addEventListener("click", () => {
  const playing = autoplay.ariaPressed !== "true";
  if (playing && slider.value === slider.max) step(slider.min - slider.max);
  setPlaying(playing);
});
if (document.getElementById("field")) import("./field/ruler.js");
