// Plays out what happened line by line over the old board, and only then shows the new one.

import { markLine } from "./cards.js";
import { light } from "./decisions.js";
import { presentWith, show } from "./live.js";
import { addLines, markWhatIsNew, parse, revise } from "./log.js";
import { recall, remember } from "./preferences.js";

const MS_PER_LINE = { slow: 1700, steady: 950, quick: 400, off: 0 };
const MOST_LINES_TOLD = 45;
const HELD_BACK = /^(board|hand$|result$|bar$|coach$)/;
const bar = document.getElementById("bar");
const stage = document.getElementById("stage");
const stageLines = document.getElementById("stage-lines");
const skipButton = document.getElementById("skip");
const queue = [];
let playing = false;
let skipping = false;
let endPause = () => {};
let missedSome = document.hidden;

function pace() {
  const chosen = recall("pace");
  return chosen in MS_PER_LINE ? chosen : matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "steady";
}

function pauseAfter(line) {
  const weight = line.querySelector(".dice") ? 1.7 : line.matches(".phase, .round, .turn") ? 0.6 : Math.min(3, Math.max(1, line.textContent.trim().length / 80));
  return new Promise((resolve) => {
    endPause = resolve;
    setTimeout(resolve, (MS_PER_LINE[pace()] * weight) / (1 + queue.length)); // Faster while more is waiting.
  });
}

// A reader who is in the middle of their own decision is not interrupted by somebody else's.
function isStillDeciding(regions) {
  return [...bar.querySelectorAll(".decision:not(.answered)")].some((form) => !("bar" in regions) || regions.bar.includes(form.id));
}

function isWorthTelling(lines, { regions, revisions }) {
  const eventful = lines.length > 2 || lines.some((line) => line.querySelector(".dice"));
  return pace() !== "off" && eventful && lines.length <= MOST_LINES_TOLD && !revisions && !missedSome && !isStillDeciding(regions);
}

function setStage(open) {
  if (open === !stage.hidden) return;
  const focused = document.activeElement.closest(".dock-floor");
  stage.hidden = !open;
  bar.inert = open;
  stageLines.replaceChildren();
  if (focused) (open ? skipButton : bar).focus({ preventScroll: true });
  if (open) light();
}

async function tell(lines) {
  setStage(true);
  while (lines.length && !skipping) {
    const line = lines.shift();
    stageLines.replaceChildren(...[...stageLines.children].slice(-1), line.cloneNode(true));
    addLines([line]);
    markLine(line);
    await pauseAfter(line);
  }
}

async function playQueue() {
  playing = true;
  while (queue.length) {
    const update = queue.shift();
    const lines = parse(update.lines);
    if (!skipping && isWorthTelling(lines, update)) await tell(lines);
    else if (pace() !== "off" && !missedSome) lines.slice(-6).forEach(markLine);
    if (missedSome && !document.hidden) {
      document.getElementById("log").append(...lines);
      markWhatIsNew();
      missedSome = false;
    } else addLines(lines);
    revise(update.revisions);
    if (!queue.length) setStage(false);
    show({ regions: update.regions, additions: {} });
  }
  playing = skipping = false;
}

function skip() {
  skipping = playing;
  endPause();
}

function showPace() {
  for (const button of document.querySelectorAll("[data-pace]")) button.ariaPressed = button.dataset.pace === pace();
}

presentWith(({ regions, additions }) => {
  const part = (held) => Object.fromEntries(Object.entries(regions).filter(([id]) => HELD_BACK.test(id) === held));
  const update = { regions: part(true), lines: additions.log, revisions: additions["log-revisions"] };
  if (!playing || update.lines || Object.keys(update.regions).length) queue.push(update);
  show({ regions: part(false), additions: {} });
  if (!playing) playQueue();
});

skipButton.addEventListener("click", (event) => event.detail < 2 && skip());
document.addEventListener("keydown", ({ key }) => key === "Escape" && skip());
document.addEventListener("visibilitychange", () => {
  missedSome ||= document.hidden;
  skip();
});
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.pace) return;
  remember("pace", target.dataset.pace);
  showPace();
});
showPace();
