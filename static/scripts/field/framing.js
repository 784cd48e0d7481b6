// On a phone, bases are small. So the view leaves out the ground on which nothing is going on.

import { closeInOn, onScreen, pixelsPerUnit, view } from "./camera.js";
import { pointFrom } from "./gestures.js";

const SMALL_VIEW_PX = 500;

export const isSmall = () => view().clientWidth <= SMALL_VIEW_PX;

// A figure may still be sliding to its spot. Twice its radius leaves room for its badges.
function boxOf(thing) {
  if (!thing.matches(".field-figure")) return thing.getBoundingClientRect();
  const [[x, y], reach] = [onScreen(pointFrom(thing.dataset.at)), 2 * thing.dataset.radius * pixelsPerUnit()];
  return new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach);
}

function frame(selector) {
  if (!isSmall()) return;
  const things = [...view().querySelectorAll(selector)];
  const boxes = (things.length ? things : [view().querySelector(".field-ground")]).map(boxOf);
  const outermost = (pick, side) => pick(...boxes.map((box) => box[side]));
  const [left, top] = [outermost(Math.min, "left"), outermost(Math.min, "top")];
  closeInOn(new DOMRect(left, top, outermost(Math.max, "right") - left, outermost(Math.max, "bottom") - top));
}

export const frameOffer = () => frame("#field-offer .allowed");

// A question about one figure needs only that figure, and what its options point at.
export function frameAction() {
  const aboutAFigure = view().querySelector(".field-figure[data-asked]");
  frame(aboutAFigure ? "[data-asked], .active, [data-lit]" : ".field-figure, .field-marker, .field-zone, [data-lit]");
}
