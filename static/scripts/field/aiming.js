// Answering with a point. The first option that takes one is the pointer's; the others are shown while looked at.

import { isSmall, isZoomed, keepInView, letGo, middle, onScreen, view } from "./camera.js";
import { frameAction, frameOffer } from "./framing.js";
import { addTool, pointFrom } from "./gestures.js";
import "./picks.js";
import { addressOf, follower, written } from "./previews.js";
import { isMeasuring } from "./ruler.js";

const bar = document.getElementById("bar");
const board = document.getElementById("main");
const element = (id) => document.getElementById(id);
let aimed = null; // The pointer's option.
let pinned = null; // The point that Confirm would send.
let hovered = null;
let lookedAt = null; // An option under the mouse or the focus.
let latest = null; // The preview on the field, and its address.
let dragging = false;
let pickedUp = null; // What was dragged before the question about it came.
let activated = null; // A figure that was dragged before its activation, until its actions are offered.

const openOptions = () => (bar.inert ? [] : [...bar.querySelectorAll(".decision:not(.answered) [name=option]")]);
const optionsFor = (thing) => openOptions().filter((option) => thing && option.dataset.for === thing.dataset.subject);
const isActivation = (option) => option.value.startsWith("activate:");
const pointsOf = (option) => option.dataset.points?.split(" ").map(pointFrom) ?? [];
const keepReadoutOff = (y) => element("field-readout").toggleAttribute("data-above", y > middle()[1]);
const verdict = () => (aimed && pinned && !dragging && latest?.address === addressOf(aimed, [pinned]) ? latest.preview : null);

const showOffer = follower((preview) => {
  element("field-offer").innerHTML = preview?.marks ?? "";
  if (!preview || dragging) return;
  frameOffer();
  const box = element("field-offer").querySelector(".allowed")?.getBoundingClientRect();
  if (pinned) keepReadoutOff(onScreen(pinned)[1]);
  else if (box) keepReadoutOff(box.top + box.height / 2);
});

const showPreview = follower((preview, address) => {
  if (!preview && !latest) return;
  latest = preview && { preview, address };
  element("field-preview").innerHTML = preview?.marks ?? "";
  element("field-preview").toggleAttribute("data-refused", preview?.allowed === false);
  element("field-notes").innerHTML = preview?.notes.trim() ?? "";
  showReadout();
});

function showReadout() {
  const [notes, hint] = [element("field-notes"), element("field-readout").dataset.hint];
  if (!latest && [hint, ""].includes(notes.textContent)) notes.textContent = aimed ? hint : "";
  element("field-confirm").hidden = !verdict()?.allowed;
  element("field-instead").hidden = !verdict()?.instead.length;
}

function update() {
  const listed = lookedAt && (lookedAt !== aimed || !pinned) && !dragging;
  const point = listed ? pointsOf(lookedAt)[0] : (pinned ?? hovered);
  if (point) keepReadoutOff(onScreen(point)[1]);
  if (isMeasuring()) showPreview(null);
  else showPreview(listed ? addressOf(lookedAt, pointsOf(lookedAt)) : aimed && point ? addressOf(aimed, [point]) : null);
  showReadout();
}

function pin(point) {
  pinned = point;
  lookedAt = hovered = null;
  update();
  return true;
}

function lookAt(option) {
  if (option === lookedAt) return;
  lookedAt = option;
  update();
}

// One drag both activates a figure and moves it, unless the game asks something else in between.
function moveActivated(options) {
  const move = options.find((option) => option.value === "move" && option.dataset.for === activated);
  activated = null;
  if (move) move.click();
  else pickedUp = pinned = null;
}

// Not from under a finger, where it would shift the point.
function scrollToField() {
  if (isSmall() && !dragging) view().scrollIntoView({ block: "start" });
}

function refresh() {
  if (!view()) return;
  if (activated && openOptions().length) moveActivated(openOptions());
  const options = openOptions();
  const option = options.find((each) => pointsOf(each).length === 1 && each.matches("button")) ?? null;
  if (option?.id !== aimed?.id) {
    if (option?.form.dataset.about !== pickedUp) pinned = hovered = null;
    pickedUp = null;
    showOffer(null);
    if (option) letGo();
    if (option) scrollToField();
  }
  aimed = option;
  if (!options.includes(lookedAt)) lookedAt = null;
  board.toggleAttribute("data-aiming", !!aimed);
  showOffer(aimed && addressOf(aimed));
  if (!aimed && !dragging && !pickedUp) frameAction();
  update();
}

function confirm() {
  if (verdict()?.allowed) aimed.click();
  else if (verdict()?.instead.length) pin(verdict().instead[0]);
  return true;
}

addTool({
  grab(start, target) {
    const thing = target.closest(".field-layer [data-at]");
    const isHandle = aimed && thing?.matches("[data-asked]");
    const [own, ...others] = isHandle ? [] : optionsFor(thing).filter((option) => thing.matches("[data-movable]") || isActivation(option));
    const isPickedUp = own && !others.length;
    const isGhost = pinned && target.closest(".moved");
    if (!isPickedUp && !(aimed && (isHandle || isGhost || !isZoomed()))) return null;
    const held = isGhost ? pinned : isHandle || isPickedUp ? pointFrom(thing.dataset.at) : start;
    dragging = true;
    if (isPickedUp && own !== aimed) {
      pickedUp = thing.dataset.subject;
      own.click();
      if (isActivation(own)) activated = pickedUp;
    }
    return (point) => pin(point.map((length, axis) => length + held[axis] - start[axis]));
  },
  drop() {
    dragging = false;
    if (aimed) scrollToField();
    update();
  },
  tap(point, target) {
    if (!aimed) return false;
    if (pinned && target.closest(".moved")) return confirm();
    const [option] = optionsFor(target.closest(".field-figure[data-lit]"));
    return option ? pointsOf(option).length === 1 && pin(pointsOf(option)[0]) : pin(point);
  },
  hover(point, target) {
    lookedAt = optionsFor(target.closest("[data-lit]")).find((option) => !point || !option.dataset.points) ?? null;
    hovered = point;
    if (view()) update();
  },
  nudge(step) {
    if (!aimed) return false;
    pin((pinned ?? pointsOf(aimed)[0]).map((length, axis) => length + step[axis]));
    keepInView(pinned);
    return true;
  },
  key(key) {
    // The options' numbers hold on the field too, which has the focus after every tap on it.
    const numbered = /^[1-9]$/.test(key) && openOptions()[key - 1];
    if (numbered) numbered.click();
    return numbered || (pinned && (key === "Enter" ? confirm() : key === "Escape" && pin(null)));
  },
});

// With no point chosen yet, the pointer's option hands over to the field. Before decisions.js counts the click.
bar.addEventListener("click", (event) => {
  if (!aimed || pinned || event.target.closest("button") !== aimed) return;
  event.preventDefault();
  event.stopPropagation();
  view().focus();
  pin(pointsOf(aimed)[0]);
}, true);
bar.addEventListener("formdata", ({ target, formData }) => {
  if (pinned && target === aimed?.form && formData.get("option") === aimed.value) formData.set("point", written(pinned));
});
bar.addEventListener("decision:advised", ({ detail }) => aimed && detail.points.length === 1 && pin(detail.points[0]));
bar.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "mouse" && lookAt(openOptions().find((option) => option.contains(target)) ?? null));
bar.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && lookAt(openOptions().includes(target) ? target : null));
for (const type of ["pointerleave", "focusout"]) bar.addEventListener(type, () => lookAt(null));
board.addEventListener("click", ({ target }) => target.closest("#field-confirm, #field-instead") && confirm() && view().focus({ preventScroll: true }));
board.addEventListener("field:measuring", update);
new MutationObserver(refresh).observe(bar, { attributeFilter: ["inert"] });
document.addEventListener("live:shown", refresh);
refresh();
