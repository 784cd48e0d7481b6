// A campaign's pages: forms that grow and never lose what was typed, and following the party to its next table.

let rowsAdded = 0;
let knownTable = document.getElementById("to-table")?.href;

function addRow(button) {
  const template = button.nextElementSibling;
  const rows = [...button.form.querySelectorAll("[data-rows]")].find((list) => list.dataset.rows === button.dataset.adds);
  rows.insertAdjacentHTML("beforeend", template.innerHTML.replaceAll(template.dataset.key, `n${Date.now()}x${rowsAdded++}`));
  rows.lastElementChild.querySelector("input:not([type=hidden]), select").focus();
}

function removeRow(button) {
  const row = button.closest("[data-row]");
  row.parentElement.nextElementSibling?.querySelector("[data-adds]")?.focus();
  row.remove();
}

function showVerdict(form, html) {
  const verdict = form.querySelector("#verdict");
  verdict.innerHTML = html;
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  const name = verdict.querySelector("[data-field]")?.dataset.field;
  const field = [...form.elements].find((element) => name && element.name === name);
  if (!field) return verdict.focus();
  // Beside its field, since on a phone the end of the form is far away.
  field.closest("details")?.setAttribute("open", "");
  field.setAttribute("aria-invalid", "true");
  field.setCustomValidity(verdict.textContent.trim());
  field.reportValidity();
  form.addEventListener("input", () => field.setCustomValidity(""), { once: true });
}

function showFailure(form, sentence) {
  const note = Object.assign(document.createElement("p"), { className: "notice bad failure", textContent: sentence });
  form.querySelector(".failure")?.remove();
  form.querySelector("#verdict").append(note);
  note.scrollIntoView({ block: "center" });
}

async function send(form, submitter) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(form.getAttribute("action"), {
      method: "POST",
      body: new URLSearchParams(new FormData(form, submitter)),
      headers: { "x-csrf-token": form.elements.csrf.value },
      signal: AbortSignal.timeout(20000),
    });
    if (response.headers.has("location")) return location.assign(response.headers.get("location"));
    if (response.headers.has("x-torchtable")) showFailure(form, (await response.json()).detail);
    else if (response.headers.has("x-verdict")) showVerdict(form, await response.text());
    else showFailure(form, form.dataset.unsent);
  } catch {
    showFailure(form, form.dataset.unsent);
  }
  form.removeAttribute("aria-busy");
}

function showLocalTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  for (const time of document.querySelectorAll("time[data-local]")) time.textContent = format.format(new Date(time.dateTime));
}

// Whoever has a hero at a table that has just opened is taken there, unless they are typing.
function followTheParty() {
  const link = document.getElementById("to-table");
  const isNew = link && link.href !== knownTable;
  knownTable = link?.href;
  if (isNew && "follow" in link.dataset && !document.activeElement.matches("input:not([readonly])")) location.assign(link.href);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-adds], [data-remove], [data-print]");
  if (!button) return;
  event.preventDefault();
  if ("adds" in button.dataset) addRow(button);
  else if ("remove" in button.dataset) removeRow(button);
  else print();
});

document.addEventListener("submit", (event) => {
  if (!("editor" in event.target.dataset)) return;
  event.preventDefault();
  send(event.target, event.submitter);
});

// Gear that is known brings its kind.
document.addEventListener("input", ({ target }) => {
  if (target.list?.id !== "known-gear") return;
  const known = [...target.list.options].find((option) => option.value.toLowerCase() === target.value.trim().toLowerCase());
  if (known) target.form.elements[target.name.replace(/name$/, "kind")].value = known.dataset.kind;
});

// The server does not know which day it is where the reader is.
for (const field of document.querySelectorAll("[data-today]")) {
  const now = new Date();
  if (field.value === field.defaultValue) field.valueAsDate = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

addEventListener("pageshow", () => document.querySelector("[data-editor]")?.removeAttribute("aria-busy"));
document.addEventListener("live:shown", () => {
  showLocalTimes();
  // This page may be on its way there already, because its own button opened the table.
  if (!document.querySelector("#act[aria-busy]")) followTheParty();
});
showLocalTimes();
