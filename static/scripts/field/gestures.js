// Mouse, fingers and keys on the battlefield. Tools get the first say, and what none of them takes moves the view.
//
// A tool may have grab(point, target), which gives a function to follow the drag with; tap(point, target);
// nudge([dx, dy]); and key(name), which give something true if they take the input; drop(); hover(point or null, target).

import { standingFor } from "../cards.js";
import { closeInOn, isSmall, isZoomed, letGo, onField, onScreen, panBy, pixelsPerUnit, showWhole, view, zoomBy } from "./camera.js";

const DRAG_AFTER_PX = 5;
const FINGER_PX = 24;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMING = { "+": () => zoomBy(1.5), "=": () => zoomBy(1.5), "-": () => zoomBy(1 / 1.5), 0: showWhole };
const BUTTONS = { "field-closer": ZOOMING["+"], "field-further": ZOOMING["-"], "field-whole": showWhole };
const board = document.getElementById("main");
const tools = [];
const fingers = new Map();
let press = null;

export const addTool = (tool) => tools.push(tool);
export const pointFrom = (text) => text.split(",").map(Number);
const pixelOf = (event) => [event.clientX, event.clientY];
export const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const isOnField = ({ target }) => !!target.closest(".field-view");

function offer(input, ...values) {
  for (const tool of tools) {
    const taken = tool[input]?.(...values);
    if (taken) return taken;
  }
  return null;
}

function pinch(from, to, other) {
  const between = to.map((pixel, axis) => (pixel + other[axis]) / 2);
  panBy(to.map((pixel, axis) => (pixel - from[axis]) / 2));
  zoomBy(apart(to, other) / (apart(from, other) || 1), between);
}

function drag(event, from, to) {
  if (!press.dragging) {
    if (apart(press.pixel, to) < DRAG_AFTER_PX) return;
    press.dragging = true;
    press.follow = offer("grab", onField(press.pixel), press.target);
    view().setPointerCapture(event.pointerId);
  }
  if (press.follow) press.follow(onField(to), document.elementFromPoint(...to));
  else panBy([to[0] - from[0], to[1] - from[1]]);
}

// On a phone a base is smaller than a fingertip, so a tap beside one means that figure. The nearest comes first.
function figuresUnder(finger) {
  const away = (figure) => apart(finger, onScreen(pointFrom(figure.dataset.at)));
  return [...view().querySelectorAll(".field-figure")].filter((figure) => away(figure) <= FINGER_PX).sort((one, other) => away(one) - away(other));
}

// A finger that covers several small bases chooses none, and brings them closer. Tells whether it did.
function spreadOut(figures, [x, y]) {
  const isTiny = (figure) => 2 * figure.dataset.radius * pixelsPerUnit() < FINGER_PX;
  if (!isSmall() || figures.length < 2 || !figures.some(isTiny)) return false;
  letGo();
  return closeInOn(new DOMRect(x - FINGER_PX, y - FINGER_PX, 2 * FINGER_PX, 2 * FINGER_PX));
}

// A figure that is not on offer opens its card, which lies beside the field.
function lookAt(thing) {
  const card = standingFor(thing.dataset.subject).find((other) => other.matches("[data-card]"));
  if (card) (card.querySelector("[data-enlarge]") ?? card).click();
  else document.getElementById("field-notes").textContent = thing.querySelector("title").textContent;
}

board.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) fingers.clear();
  if (!isOnField(event) || event.button) return;
  fingers.set(event.pointerId, pixelOf(event));
  if (press?.follow) offer("drop");
  press = fingers.size === 1 ? { pixel: pixelOf(event), target: event.target, byFinger: event.pointerType === "touch" } : { dragging: true };
});

board.addEventListener("pointermove", (event) => {
  const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
  if (!from) {
    if (event.pointerType === "mouse") offer("hover", isOnField(event) ? onField(to) : null, event.target);
    return;
  }
  fingers.set(event.pointerId, to);
  const other = [...fingers].find(([id]) => id !== event.pointerId);
  if (other) pinch(from, to, other[1]);
  else drag(event, from, to);
});

// A finger that has picked something up would otherwise scroll the page, which ends the drag.
board.addEventListener("touchmove", (event) => press?.follow && isOnField(event) && event.cancelable && event.preventDefault(), { passive: false });

// A figure and its card beside the field show each other.
board.addEventListener("pointerover", ({ target, pointerType }) => {
  for (const element of board.querySelectorAll("[data-noticed]")) element.removeAttribute("data-noticed");
  const subject = pointerType === "mouse" && target.closest("[data-subject]")?.dataset.subject;
  for (const element of standingFor(subject)) element.toggleAttribute("data-noticed", !element.contains(target));
});

// A finger leaves with every tap, and the readout must not jump away before that tap's click.
board.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && offer("hover", null, board));

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) && press.follow && offer("drop"));
}

// Before cards.js, which would take the end of a drag for a choice.
board.addEventListener("click", (event) => {
  BUTTONS[event.target.closest("button")?.id]?.();
  if (!isOnField(event)) return;
  const thing = event.target.closest("[data-subject]");
  const near = press?.byFinger && event.isTrusted && !thing?.matches(".field-marker, [data-lit]:not(.field-figure)") ? figuresUnder(press.pixel) : [];
  if (press?.dragging || offer("tap", onField(press?.pixel ?? pixelOf(event)), event.target)) event.stopPropagation();
  else if (near.length && spreadOut(near, press.pixel)) event.stopPropagation();
  else if (near.length && !thing?.matches(".field-figure")) near[0].dispatchEvent(new PointerEvent("click", event));
  else if (!thing) document.getElementById("field-notes").replaceChildren();
  else if (!thing.matches("[data-lit]") && event.detail < 2) lookAt(thing);
}, true);

board.addEventListener("wheel", (event) => {
  if (!isOnField(event) || (event.deltaY > 0 && !isZoomed())) return;
  event.preventDefault();
  zoomBy(Math.exp(-Math.max(-60, Math.min(60, event.deltaY * (event.ctrlKey ? 4 : 1))) / 300), pixelOf(event));
}, { passive: false });

board.addEventListener("keydown", (event) => {
  if (!isOnField(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const step = (event.shiftKey ? 1.5 : 9) / pixelsPerUnit();
    if (!offer("nudge", arrow.map((way) => way * step))) panBy(arrow.map((way) => way * -60));
  } else if (event.key in ZOOMING) ZOOMING[event.key]();
  else if (event.repeat || !offer("key", event.key)) return;
  event.preventDefault();
});
