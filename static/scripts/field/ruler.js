// A tape measure, for players and spectators alike. It decides nothing: previews say what the rules make of a distance.

import { keepInView, middle, onField, view } from "./camera.js";
import { addTool, pointFrom } from "./gestures.js";

const board = document.getElementById("main");
const element = (id) => document.getElementById(id);
const lengths = new Intl.NumberFormat(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
let tape = []; // Its two ends, each a point and the radius of the base that it is hooked on.

export const isMeasuring = () => board.hasAttribute("data-measuring");

function endAt(point, target) {
  const thing = target?.closest(".field-figure, .field-marker");
  return thing ? { at: pointFrom(thing.dataset.at), radius: Number(thing.dataset.radius ?? 0) } : { at: point, radius: 0 };
}

function reading(length) {
  const { unit, ranges, range } = element("field-tools").dataset;
  const band = ranges.split(" ").findIndex((reach) => reach && length < Number(reach) + 0.0015);
  // Rounded up, so that what reads as 3.0 is within 3.
  return `${lengths.format(Math.max(0, Math.ceil(length * 10 - 0.015)) / 10)}${unit}${band < 0 ? "" : ` · ${range} ${band + 1}`}`;
}

function draw() {
  if (!tape.length) return element("field-tape").replaceChildren();
  const [from, to] = tape;
  const span = Math.hypot(to.at[0] - from.at[0], to.at[1] - from.at[1]) || 1e-6;
  const along = (length) => from.at.map((start, axis) => Math.round(1000 * (start + ((to.at[axis] - start) * length) / span)));
  const [start, end] = [along(from.radius), along(Math.max(from.radius, span - to.radius))];
  const knob = ([x, y]) => `<circle cx="${x}" cy="${y}" r=".2em" fill="currentColor"/>`;
  element("field-tape").innerHTML = `<path class="field-line" d="M${start} ${end}"/>${knob(start)}${knob(end)}
    <g transform="translate(${along(span / 2)})"><text class="field-caption" y="-.7em"></text></g>`;
  element("field-notes").textContent = element("field-tape").querySelector("text").textContent = reading(span - from.radius - to.radius);
}

function lay(...ends) {
  tape = ends;
  draw();
  return true;
}

function setMeasuring(measuring) {
  board.toggleAttribute("data-measuring", measuring);
  element("field-ruler").ariaPressed = measuring;
  element("field-notes").textContent = measuring ? element("field-tools").dataset.measuring : "";
  if (measuring) view().focus({ preventScroll: true });
  board.dispatchEvent(new CustomEvent("field:measuring"));
  return lay();
}

addTool({
  grab(point, target) {
    const from = endAt(point, target);
    return isMeasuring() && ((to, over) => lay(from, endAt(to, over)));
  },
  // The first tap hooks the tape on, and the second pulls it out.
  tap(point, target) {
    const end = endAt(point, target);
    return isMeasuring() && lay(tape.length && tape[0] === tape[1] ? tape[0] : end, end);
  },
  nudge(step) {
    if (!isMeasuring()) return false;
    const from = tape[0] ?? endAt(onField(middle()), view().querySelector(".field-figure.active"));
    const at = (tape[1] ?? from).at.map((length, axis) => length + step[axis]);
    keepInView(at);
    return lay(from, endAt(at));
  },
  key(key) {
    if (key === "r" || (key === "Escape" && isMeasuring())) return setMeasuring(!isMeasuring());
    return key === "Enter" && tape.length && lay(tape[1], tape[1]);
  },
});

element("field-ruler").ariaPressed = false;
board.addEventListener("click", ({ target }) => target.closest("#field-ruler") && setMeasuring(!isMeasuring()));
