// A card's form: sent after every change, redrawn in place, and kept in this browser until it is saved.
// The server holds nothing in between. See app/web/pages/packs/editor.py.

import { forget, recall, remember } from "../preferences.js";
import { focusAfterEdit, focusFirstFault, redraw, showFaceInHand } from "./drawing.js";
import "./pictures.js";

const TYPING_PAUSE_MS = 300;
const MOST_UNDOS = 100;

const form = document.getElementById("editor");
const trouble = document.getElementById("editor-trouble");
const undoButton = document.getElementById("undo");
const restoredNote = document.getElementById("restored");
const keptAs = `card ${form.dataset.keepAs}`;

const opened = typed();
const earlier = [];
let drawn = opened;
let queue = Promise.resolve();
let waiting = 0;
let pause = null;
let rowsMoving = false;
let saved = false;

function typed() {
  const entries = new URLSearchParams(new FormData(form));
  entries.delete("csrf");
  return entries.toString();
}

function keep() {
  if (saved || typed() === opened) forget(keptAs);
  else remember(keptAs, typed());
}

function report(text) {
  trouble.className = text ? "notice bad" : "";
  trouble.textContent = text;
}

// Gives the form's new HTML, or null if there is none to show.
async function post(entries, order) {
  try {
    const reply = await fetch(form.action, {
      method: "POST",
      headers: { "content-type": "application/x-www-form-urlencoded", "x-csrf-token": form.elements.csrf.value },
      body: `${entries}&do=${encodeURIComponent(order)}`,
      signal: AbortSignal.timeout(20000), // Or one request that hangs would hold up Save for ever, without a word.
    });
    if (reply.status === 204) return leave(reply.headers.get("location"));
    if (reply.headers.get("x-torchtable") === "refused") report((await reply.json()).detail);
    else if ([200, 409, 422].includes(reply.status)) {
      report("");
      return await reply.text();
    } else report(form.dataset.offline); // A tunnel's own page.
  } catch {
    report(form.dataset.offline);
  }
  return null;
}

function leave(address) {
  saved = true;
  keep();
  location.assign(address);
  return null;
}

function noteChange(undoable = true) {
  if (undoable && typed() !== drawn) earlier.push(drawn);
  if (earlier.length > MOST_UNDOS) earlier.shift();
  undoButton.ariaDisabled = String(earlier.length === 0);
  drawn = typed();
}

async function show(html, { undoable = true, keepsTyping = false } = {}) {
  await redraw(html, keepsTyping);
  noteChange(undoable);
  keep();
}

// One request at a time, so that each starts from what the last one drew.
function inTurn(work) {
  clearTimeout(pause);
  waiting += 1;
  form.dataset.busy = "true";
  queue = queue
    .then(() => saved || work())
    .catch(reportError)
    .finally(() => {
      waiting -= 1;
      if (!waiting && typed() === drawn) form.dataset.busy = "false";
    });
}

// A reply to what has been typed over meanwhile would take that typing back, so it is asked for again.
async function ask(order) {
  for (;;) {
    const entries = typed();
    const html = await post(entries, order);
    if (html === null || typed() === entries) return html;
  }
}

async function preview() {
  const html = await ask("preview");
  if (html) await show(html, { keepsTyping: true });
}

async function press(order) {
  const html = await ask(order);
  if (!html) return;
  noteChange(); // So that undoing this keeps what was typed just before it.
  await show(html);
  if (order.includes(" ")) focusAfterEdit(order);
  else focusFirstFault();
}

async function restore(entries, undoable) {
  const html = await post(entries, "preview");
  if (html) await show(html, { undoable });
  return Boolean(html);
}

form.addEventListener("input", ({ target }) => {
  keep();
  clearTimeout(pause);
  form.dataset.busy = "true";
  pause = setTimeout(inTurn, target.matches("select, [type=checkbox], [type=hidden]") ? 0 : TYPING_PAUSE_MS, preview);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const order = event.submitter?.value ?? "save";
  // Once rows have moved, a second press would hit another row than the one that it was aimed at.
  if (rowsMoving && order.includes(" ")) return;
  inTurn(() => press(order));
  if (/^(remove|up|down) /.test(order)) {
    rowsMoving = true;
    inTurn(() => (rowsMoving = false));
  }
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit(document.getElementById("another"));
});

undoButton.addEventListener("click", () =>
  inTurn(async () => {
    const entries = typed() === drawn ? earlier.pop() : drawn;
    if (entries && !(await restore(entries, false)) && entries !== drawn) earlier.push(entries);
  }),
);

document.getElementById("discard").addEventListener("click", () => {
  forget(keptAs);
  location.replace(location.href.split("#")[0]);
});

form.addEventListener("focusin", showFaceInHand);
addEventListener("online", () => inTurn(preview));
// Back from the page after a save, the form would be one that has left already.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

form.classList.add("live");
const kept = recall(keptAs);
inTurn(async () => {
  if (kept && kept !== opened) restoredNote.hidden = !(await restore(kept, true));
});
if ("new" in form.dataset) {
  const name = form.querySelector(".prose input");
  name?.focus();
  name?.select();
}
