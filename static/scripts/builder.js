// The list builder: counting copies, sifting the cards, and saving after every change. The server judges.

const RETRY_MS = 3000;
const form = document.getElementById("builder");
const sieve = document.getElementById("sieve");
const trouble = document.getElementById("trouble");
const unfold = document.getElementById("unfold");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const picks = new Map([...form.querySelectorAll(".pick")].map((pick) => [pick, folded(`${pick.textContent} ${pick.dataset.names}`)]));
const countOf = (id) => form.elements[`card-${id}`];
const isTick = (field) => field.type === "checkbox";
const copiesIn = (field) => Number(isTick(field) ? field.checked : field.value);
const chosen = (id) => document.getElementById(id)?.value ?? "";
let unsaved = false;
let saving = false;
let bringing = false;

htmx.registerExtension("folds", { htmx_before_morph_attr: (element, { attrName }) => attrName !== "open" });

function sift() {
  const words = folded(chosen("query")).split(/\s+/);
  const [section, trait, cost, use] = ["by-section", "by-trait", "by-cost", "by-use"].map(chosen);
  for (const [pick, text] of picks) {
    const wanted = !use || pick.matches(use === "listed" ? ".listed" : ".listed, :not(.unfit)");
    const matches =
      words.every((word) => text.includes(word)) &&
      (!section || pick.closest("[data-section]").dataset.section === section) &&
      (!trait || pick.dataset.traits.includes(`|${trait}|`)) &&
      (!cost || pick.dataset.cost === cost);
    pick.hidden = !(matches && (wanted || pick.contains(document.activeElement)));
  }
  for (const part of form.querySelectorAll("[data-section]")) part.hidden = !part.querySelector(".pick:not([hidden])");
  document.getElementById("nothing-found").hidden = !!form.querySelector(".pick:not([hidden])");
}

// Morphed, so that a button under a finger stays the same button.
async function replacePart(id, text) {
  const target = document.getElementById(id);
  const focused = target.contains(document.activeElement);
  await htmx.swap({ target, sourceElement: target, text, swap: "innerMorph" });
  if (focused && document.activeElement === document.body) document.getElementById("list-panel").focus({ preventScroll: true });
}

function show({ address, revision, parts, unfit, note }) {
  form.setAttribute("action", address);
  history.replaceState(null, "", address);
  form.elements.revision.value = revision;
  trouble.textContent = note;
  for (const [id, html] of Object.entries(parts)) replacePart(id, html);
  for (const pick of picks.keys()) pick.classList.toggle("unfit", unfit.includes(pick.dataset.id));
  sift();
}

async function send() {
  const body = new URLSearchParams([...new FormData(form)].filter(([name, value]) => !name.startsWith("card-") || Number(value)));
  if (bringing) body.set("bring", "yes");
  const headers = { "x-csrf-token": form.elements.csrf.value };
  const response = await fetch(form.getAttribute("action"), { method: "POST", body, headers, signal: AbortSignal.timeout(20000) });
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.headers.has("location")) return response.headers.get("location");
  const reply = await response.json();
  if (response.ok) show(reply);
  else trouble.textContent = reply.detail;
  bringing &&= !body.has("bring");
}

// One request at a time, each with the whole list, so the last one always holds the latest change.
async function save() {
  unsaved = true;
  if (saving) return;
  form.ariaBusy = saving = true;
  let onward;
  while (unsaved && !onward) {
    unsaved = false;
    onward = await send().catch(async () => {
      unsaved = true;
      trouble.textContent = form.dataset.unsent;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    });
  }
  form.ariaBusy = saving = false;
  if (onward) location.assign(onward);
}

function counted(field) {
  const pick = field.closest(".pick");
  if (pick?.matches("[data-sole]") && Number(field.value)) {
    for (const other of pick.parentElement.querySelectorAll("input")) if (other !== field) other.value = 0;
  }
  for (const each of picks.keys()) each.classList.toggle("listed", copiesIn(countOf(each.dataset.id)) > 0);
  save();
}

function step(id, by) {
  const field = countOf(id);
  const count = copiesIn(field) + by;
  if (isTick(field)) field.checked = count === 1; // So a second tap on the card puts it back.
  else if (count < 0 || (by > 0 && count > Number(field.max))) return;
  else field.value = count;
  counted(field);
}

function setUnfolded(open) {
  unfold.ariaExpanded = open;
}

form.addEventListener("click", ({ target }) => {
  const stepper = target.closest("[data-step]");
  if (stepper) step(stepper.dataset.of, Number(stepper.dataset.step));
});
form.addEventListener("input", ({ target }) => counted(target));
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") setUnfolded(false);
  else if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); // It would press “Bring”.
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  bringing = event.submitter?.name === "bring";
  save();
});
sieve.addEventListener("input", sift);
unfold.addEventListener("click", () => setUnfolded(unfold.ariaExpanded !== "true"));
addEventListener("beforeunload", (event) => saving && event.preventDefault());
sift();
