// A page that follows the server, and whose forms are sent without leaving it. See app/web/live.py.
//
// Forms: `data-leaves` is sent in the ordinary way; `data-clears` is emptied once the server has it.
// Events: "live:shown" on the document after each update; "live:sent" and "live:refused" on the form.

import { Connection } from "./connection.js";

const root = document.getElementById("live");
const connectionNote = document.getElementById("live-connection");
const refusalNote = document.getElementById("live-refusal");
const sending = new Set();
let present = show;
let leaving = false;
let lastSent = null;

const isEdited = (field) => field.matches("input:not([type=hidden], [readonly]), textarea") && field.value !== field.defaultValue;

htmx.registerExtension("undisturbed", {
  htmx_before_morph_attr: (element, { attrName }) => attrName !== "open" && !(attrName === "value" && isEdited(element)),
  htmx_before_morph_node: (element) => !(element.matches("textarea") && isEdited(element)),
});

export function show({ regions, additions }) {
  for (const [id, text] of Object.entries(regions)) {
    const target = document.getElementById(id);
    if (target) htmx.swap({ target, sourceElement: target, text: text.trim() || " ", swap: "innerMorph" });
  }
  for (const [id, html] of Object.entries(additions)) document.getElementById(id)?.insertAdjacentHTML("beforeend", html);
  document.dispatchEvent(new CustomEvent("live:shown", { detail: { regions } }));
}

// Lets a page decide when each update is shown.
export function presentWith(presenter) {
  present = presenter;
}

function leave(address) {
  if (leaving && !address) return;
  leaving = true;
  connection.stop();
  if (address) return location.assign(address);
  if (!document.querySelector(".at-table")) scrollTo(0, 0); // Or the game would open as far down as its lobby was scrolled.
  location.reload();
}

const connection = new Connection(root.dataset, {
  onUpdate: (update) => (update.edition === root.dataset.edition ? present(update) : leave()),
  onRefused: () => sending.size || leave(),
  onState(state) {
    if (root.dataset.state === state) return;
    root.dataset.state = state;
    connectionNote.textContent = state === "offline" ? root.dataset.offline : "";
  },
});

function tell(refusal) {
  // A modal dialog covers everything else, so the note goes into it.
  (document.querySelector("dialog:modal") ?? document.body).append(root);
  refusalNote.textContent = refusal;
}

// Gives the response, or null after telling the reader why there is none.
export async function post(address, body) {
  if (sending.has(address)) return null;
  sending.add(address);
  refusalNote.textContent = "";
  await lastSent; // In the order in which they were clicked.
  const heard = connection.heard;
  const headers = { "x-csrf-token": document.getElementById("act").elements.csrf.value };
  lastSent = fetch(address, { method: "POST", body, headers, signal: AbortSignal.timeout(20000) }).catch(() => null);
  const response = await lastSent;
  if (!response?.ok) {
    const problem = await response?.json().catch(() => null);
    if (!problem?.recorded) tell(problem?.detail ?? root.dataset.unsent);
  }
  sending.delete(address);
  if (response?.headers.has("location")) leave(response.headers.get("location"));
  else if (!leaving) connection.expectUpdate(heard);
  return response?.ok ? response : null;
}

// A form of settings may have changed again meanwhile, or have been refused.
function settle(form, sent, accepted) {
  if (`${new URLSearchParams(new FormData(form))}` !== `${new URLSearchParams(sent)}`) form.requestSubmit();
  else if (!accepted) form.reset();
  else for (const field of form.elements) if (isEdited(field)) field.defaultValue = field.value; // Updates may change it again.
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post" || "leaves" in form.dataset) return;
  event.preventDefault();
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  if (sending.has(address)) return;
  const data = new FormData(form, submitter);
  form.setAttribute("aria-busy", "true");
  const response = await post(address, form.enctype === "multipart/form-data" ? data : new URLSearchParams(data));
  form.removeAttribute("aria-busy");
  if (response && "clears" in form.dataset) {
    for (const field of form.elements) if (isEdited(field) && field.value === data.get(field.name)) field.value = field.defaultValue;
  }
  if ("instant" in form.dataset) settle(form, data, response);
  if (response && "closes" in (submitter?.dataset ?? {})) document.querySelector("dialog:modal")?.close();
  form.dispatchEvent(new CustomEvent(response ? "live:sent" : "live:refused", { bubbles: true, detail: { response } }));
});

// A form of settings is sent as soon as one changes.
document.addEventListener("change", ({ target }) => target.form?.matches("[data-instant]") && target.form.requestSubmit());
document.addEventListener("close", () => document.body.append(root), true);
refusalNote.addEventListener("click", () => (refusalNote.textContent = ""));
document.addEventListener("keydown", ({ key }) => key === "Escape" && (refusalNote.textContent = ""));
addEventListener("pageshow", () => (leaving = false));
