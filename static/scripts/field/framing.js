// On a phone, bases are small. So the view leaves out the ground on which nothing is going on.

import { closeInOn, isSmall, onScreen, pixelsPerUnit, view } from "./camera.js";
import { apart, pointFrom } from "./gestures.js";

const all = (selector) => [...view().querySelectorAll(selector)];

// A figure may still be sliding to its spot. Twice its radius leaves room for its badges.
function boxOf(thing) {
  if (!thing.matches(".field-figure")) return thing.getBoundingClientRect();
  const [[x, y], reach] = [onScreen(pointFrom(thing.dataset.at)), 2 * thing.dataset.radius * pixelsPerUnit()];
  return new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach);
}

function frame(things) {
  if (!isSmall()) return;
  const boxes = (things.length ? things : all(".field-ground")).map(boxOf);
  const outermost = (pick, side) => pick(...boxes.map((box) => box[side]));
  const [left, top] = [outermost(Math.min, "left"), outermost(Math.min, "top")];
  closeInOn(new DOMRect(left, top, outermost(Math.max, "right") - left, outermost(Math.max, "bottom") - top));
}

function nearestRival(figure) {
  const away = (other) => apart(pointFrom(figure.dataset.at), pointFrom(other.dataset.at));
  return all(`.field-figure:not([data-side="${figure.dataset.side}"])`).sort((one, other) => away(one) - away(other)).slice(0, 1);
}

// A beam has no area to end in, only its range.
export function frameOffer() {
  const allowed = all("#field-offer .allowed");
  frame(allowed.length ? allowed : all("#field-offer .range"));
}

// A question about one figure needs that figure and what its options point at, or else whom it is up against.
export function frameAction() {
  const [asked] = all(".field-figure[data-asked]");
  if (!asked) return frame(all(".field-figure, .field-marker, .field-zone, [data-lit]"));
  const concerned = all("[data-asked], .active, [data-lit]");
  frame(concerned.length > 1 ? concerned : [asked, ...nearestRival(asked)]);
}
