// Which part of the battlefield is in view. That is kept in a stylesheet, where no update of the page can touch it.

const MOST_ZOOM = 6;
const MOST_FRAMING_ZOOM = 4.5;
const SMALL_VIEW_PX = 500;
const board = document.getElementById("main");
const sheet = new CSSStyleSheet();
sheet.replaceSync("#main .battlefield {}");
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
let zoom = 1;
let pan = [0, 0]; // In widths and heights of the view.
let steered = false; // The reader has chosen the zoom, so nothing else changes it.

export const view = () => document.getElementById("field");
export const isSmall = () => view().clientWidth <= SMALL_VIEW_PX;
export const isZoomed = () => steered && zoom > 1;
const ground = () => view().querySelector(".field-ground").getBoundingClientRect();
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const middleOf = ({ left, top, width, height }) => [left + width / 2, top + height / 2];

export const pixelsPerUnit = () => ground().width / view().dataset.width;

// From the screen's pixels to the game's unit, and back.
export function onField([x, y]) {
  const { left, top } = ground();
  return [(x - left) / pixelsPerUnit(), (y - top) / pixelsPerUnit()];
}

export function onScreen([x, y]) {
  const { left, top } = ground();
  return [left + x * pixelsPerUnit(), top + y * pixelsPerUnit()];
}

export const middle = () => middleOf(view().getBoundingClientRect());

function set(newZoom, newPan) {
  zoom = clamp(newZoom, 1, MOST_ZOOM);
  const slack = (1 - 1 / zoom) / 2;
  pan = newPan.map((share) => clamp(share, -slack, slack));
  sheet.cssRules[0].style.cssText = `--zoom: ${zoom}; --pan-x: ${pan[0]}; --pan-y: ${pan[1]}; --lettering: ${zoom ** -0.55}`;
  board.toggleAttribute("data-zoomed", isZoomed());
  board.toggleAttribute("data-close", zoom > 1);
}

function inViews([x, y]) {
  const { width, height } = view().getBoundingClientRect();
  return [x / width, y / height];
}

export function panBy(pixels) {
  set(zoom, inViews(pixels).map((share, axis) => pan[axis] + share / zoom));
}

// What lies under `about` stays there.
export function zoomBy(factor, about = middle()) {
  steered = true;
  const next = clamp(zoom * factor, 1, MOST_ZOOM);
  const offset = inViews(about.map((pixel, axis) => pixel - middle()[axis]));
  set(next, pan.map((share, axis) => share + offset[axis] * (1 / next - 1 / zoom)));
}

export function showWhole() {
  steered = true;
  set(1, [0, 0]);
}

// Having asked for the whole field holds only until there is a point to choose, or a crowd is tapped.
export function letGo() {
  steered &&= zoom > 1;
}

// The view without what the decision bar lies over. If that is most of it, the reader has to scroll anyway.
function uncovered() {
  const { left, top, width, height } = view().getBoundingClientRect();
  const floor = document.querySelector(".dock")?.getBoundingClientRect().top ?? Infinity;
  return new DOMRect(left, top, width, clamp(floor - top, height / 2, height));
}

// Fills the view with a box on the screen. One that is in view, and not much too small, leaves the picture still.
// Tells whether the picture has changed.
export function closeInOn(box) {
  const frame = uncovered();
  const wanted = clamp(zoom / Math.max(box.width / frame.width, box.height / frame.height), 1, MOST_FRAMING_ZOOM);
  const inView = box.left >= frame.left && box.top >= frame.top && box.right <= frame.right && box.bottom <= frame.bottom;
  if (steered || !frame.width || (inView && wanted < zoom * 1.35)) return false;
  const [from, to] = [box, frame].map((each) => inViews(middleOf(each).map((pixel, axis) => pixel - middle()[axis])));
  const next = wanted * 0.9;
  set(next, pan.map((share, axis) => share - from[axis] / zoom + to[axis] / next));
  return true;
}

export function keepInView(point) {
  const { left, top, right, bottom } = view().getBoundingClientRect();
  const [x, y] = onScreen(point);
  panBy([clamp(x, left + 40, right - 40) - x, clamp(y, top + 40, bottom - 40) - y]);
}
