// The decision bar: lighting the cards concerned, answering once, focus, and suggestions.

import { standingFor } from "./cards.js";
import { post } from "./live.js";
import { recall, remember } from "./preferences.js";

const DOUBLE_CLICK_MS = 350;
const HEADER_PX = 56;
const bar = document.getElementById("bar");
const board = document.getElementById("main");
const zoom = document.getElementById("zoom");
let guarding = false;
let hadFocus = false;
let announced = "";
let answeredOnBoard = null;
let wasForemost = false;

const optionsFor = (subject) => [...bar.querySelectorAll(`.decision:not(.answered) [data-for="${CSS.escape(subject)}"]`)];
const announcement = () => [...bar.querySelectorAll("[data-announce]")].map((each) => each.textContent).join(" ");

function setOnly(attribute, elements) {
  for (const element of board.querySelectorAll(`[${attribute}]`)) element.removeAttribute(attribute);
  for (const element of elements) element.setAttribute(attribute, "");
}

export function light() {
  const open = bar.inert ? [] : [...bar.querySelectorAll(".decision:not(.answered)")];
  const options = open.flatMap((form) => [...form.querySelectorAll("[data-for]")]);
  const seats = document.getElementById("bar-body").dataset.seats.split(" ");
  setOnly("data-lit", options.flatMap((option) => standingFor(option.dataset.for)));
  setOnly("data-asked", open.flatMap((form) => standingFor(form.dataset.about)));
  setOnly("data-mine", [...board.querySelectorAll("[data-seat]")].filter((area) => seats.includes(area.dataset.seat)));
  setOnly("data-suggested", options.filter((option) => option.closest("[data-suggested]")).flatMap((option) => standingFor(option.dataset.for)));
}

function updateControls() {
  for (const control of bar.querySelectorAll("button:not([type=button])")) {
    control.ariaDisabled = guarding || control.closest(".answered") ? "true" : null;
  }
  for (const confirm of bar.querySelectorAll("[data-confirm]")) {
    const chosen = confirm.form.querySelectorAll(":checked").length;
    confirm.disabled = chosen < confirm.form.dataset.min || chosen > confirm.form.dataset.max;
  }
}

// The second click of a pair may land on the next prompt's option, so for a moment no click counts.
function isSecondClick(event) {
  if (event.detail === 0) return false; // The keyboard.
  if (guarding || (event.pointerType === "mouse" && event.detail > 1)) return true;
  guarding = true;
  setTimeout(() => {
    guarding = false;
    updateControls();
  }, DOUBLE_CLICK_MS);
  return false;
}

function choose(subject, cause) {
  const options = optionsFor(subject);
  answeredOnBoard = options[0]?.form;
  if (options.length === 1 && (options[0].type === "checkbox" || !isSecondClick(cause))) options[0].click();
  else if (options.length > 1) {
    for (const option of bar.querySelectorAll("[data-for]")) option.closest(".option").classList.toggle("candidate", options.includes(option));
    options[0].focus();
  }
}

async function suggest(button) {
  const form = bar.querySelector(".decision");
  const advice = await (await post(button.dataset.address))?.json();
  if (!advice || !form.isConnected) return;
  for (const option of form.querySelectorAll("[name=option]")) {
    option.closest(".option").toggleAttribute("data-suggested", advice.options.includes(option.value));
  }
  form.querySelector(".advice").textContent = advice.reason;
  form.dispatchEvent(new CustomEvent("decision:advised", { bubbles: true, detail: advice }));
  light();
}

function hint({ target }, state) {
  const subject = target.closest(".option")?.dataset.for;
  for (const element of standingFor(subject)) if ("lit" in element.dataset) element.dataset.lit = state;
}

// The other way round: pointing at something that is lit marks its option.
function hintOption({ target }) {
  const subject = target.closest("[data-lit]")?.dataset.subject;
  for (const option of bar.querySelectorAll("[data-for]")) option.toggleAttribute("data-hinted", option.dataset.for === subject);
}

function setWordy(wordy) {
  remember("wordy", wordy);
  document.body.classList.toggle("wordy", wordy);
  document.getElementById("wordy")?.setAttribute("aria-pressed", wordy);
}

// On a phone, whoever has tapped a piece may be looking far from where it can go. A map says `data-whole`.
function followUp() {
  if (!answeredOnBoard || answeredOnBoard.isConnected) return;
  answeredOnBoard = null;
  const lit = [...board.querySelectorAll("[data-lit]")];
  const floor = bar.getBoundingClientRect().top;
  const inSight = lit.map((element) => element.getBoundingClientRect()).some(({ top, bottom }) => top >= 0 && bottom <= floor);
  if (lit.length && !inSight) (lit[0].closest("[data-whole]") ?? lit[0]).scrollIntoView({ block: "nearest" });
}

// The map also comes into view for each new question that is about nothing else.
function showMap() {
  const lit = [...board.querySelectorAll("[data-lit]")];
  const map = lit[0]?.closest("[data-whole]");
  if (!map || announcement() === announced || !lit.every((element) => map.contains(element))) return;
  const { top, bottom } = map.getBoundingClientRect();
  if (top < HEADER_PX || bottom > bar.closest(".dock").getBoundingClientRect().top) map.scrollIntoView({ block: "nearest" });
}

// A hand says `data-foremost` while the choice is among its cards. It is brought into view once, as it lights up.
function showForemost() {
  const hand = board.querySelector("[data-foremost]:has([data-lit])");
  if (hand && !wasForemost) {
    const from = scrollY;
    const { top, bottom } = hand.getBoundingClientRect();
    const covered = Math.max(0, bottom - bar.closest(".dock").getBoundingClientRect().top);
    hand.querySelector("[data-lit]").scrollIntoView({ block: "nearest", inline: "nearest" }); // For a hand that scrolls sideways.
    scrollTo(0, from + Math.min(covered, top - HEADER_PX));
  }
  if (hand || !board.querySelector("[data-foremost]")) wasForemost = !!hand;
}

export function refreshDecisions() {
  setWordy(recall("wordy") === "true");
  light();
  followUp();
  showMap();
  showForemost();
  updateControls();
  if (hadFocus && [document.body, bar].includes(document.activeElement)) {
    (bar.querySelector(".decision [name=option]") ?? bar).focus({ preventScroll: true });
  }
  if (announcement() !== announced) document.getElementById("announcer").textContent = announced = announcement();
}

bar.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.id === "suggest") suggest(button);
  else if (button?.id === "wordy") setWordy(!document.body.matches(".wordy"));
  else if (button && (button.closest(".answered") || isSecondClick(event))) event.preventDefault();
});
bar.addEventListener("submit", ({ target }) => {
  target.classList.add("answered");
  bar.scrollTop = 0;
  light();
  updateControls();
});
bar.addEventListener("live:refused", ({ target }) => {
  target.classList.remove("answered");
  refreshDecisions();
});
bar.addEventListener("change", updateControls);
bar.addEventListener("keydown", (event) => {
  const numbered = /^[1-9]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  else if (numbered && !event.repeat) (event.target.closest(".decision") ?? bar).querySelectorAll("[name=option]")[event.key - 1]?.click();
});
for (const type of ["pointerover", "focusin"]) bar.addEventListener(type, (event) => hint(event, "hinted"));
for (const type of ["pointerout", "focusout"]) bar.addEventListener(type, (event) => hint(event, ""));
for (const type of ["focusin", "pointerdown"]) document.addEventListener(type, ({ target }) => (hadFocus = !!target.closest(".dock-floor")));
for (const type of ["pointerover", "pointerleave"]) board.addEventListener(type, hintOption);
board.addEventListener("card:chosen", ({ detail }) => choose(detail.subject, detail.cause));

const chooseEnlarged = document.getElementById("zoom-choose");
if (chooseEnlarged) {
  let option = null; // Kept, so that it answers the prompt that was open when the card was enlarged, or none.
  zoom.addEventListener("card:enlarged", () => {
    const options = zoom.dataset.about && !bar.inert ? optionsFor(zoom.dataset.about) : [];
    option = options.length === 1 ? options[0] : null;
    chooseEnlarged.hidden = !option;
  });
  chooseEnlarged.addEventListener("click", () => option.isConnected && option.click());
}
