// Finding things on the board, marking them for a moment, and enlarging cards.

const board = document.getElementById("main");
const marks = document.getElementById("marks");
const zoom = document.getElementById("zoom");
const FRAME_ATTRIBUTES = ["id", "tabindex", "role", "aria-label", "data-lit", "data-asked", "data-pointed", "data-suggested", "data-subject"];

export const standingFor = (subject) => (subject ? [...board.querySelectorAll(`[data-subject="${CSS.escape(subject)}"]`)] : []);

export function mark(subject, text, kind, ms = 1800) {
  const box = standingFor(subject).map((element) => element.getBoundingClientRect()).find(({ width }) => width);
  if (!box) return;
  const sign = Object.assign(document.createElement("span"), { className: `mark ${kind}`, textContent: text });
  const earlier = [...marks.children].filter((other) => other.dataset.over === subject).length;
  sign.dataset.over = subject;
  marks.append(sign);
  const half = sign.offsetWidth / 2;
  sign.style.left = `${scrollX + Math.max(half, Math.min(innerWidth - half, box.left + box.width / 2))}px`;
  sign.style.top = `${scrollY + box.top + box.height / 2 + (earlier % 3) * 28}px`;
  setTimeout(() => sign.remove(), ms);
}

export function markLine(line) {
  if (line.dataset.mark) mark(line.dataset.at, line.dataset.mark, line.classList[1]);
}

function enlarge(card) {
  const copy = card.cloneNode(true);
  const notes = copy.querySelector("[data-card-notes]");
  // Explanations that many cards share are in the board once, and a card names them.
  const shared = (notes?.dataset.cardNotes.split(" ") ?? []).flatMap((key) => [...board.querySelectorAll(`[data-note="${CSS.escape(key)}"]`)]);
  document.getElementById("zoom-notes").replaceChildren(...(notes?.childNodes ?? []), ...shared.map((note) => note.cloneNode(true)));
  for (const part of copy.querySelectorAll("[data-card-notes], [data-enlarge]")) part.remove();
  for (const name of FRAME_ATTRIBUTES) copy.removeAttribute(name);
  for (const part of copy.querySelectorAll("[id]")) part.removeAttribute("id");
  copy.inert = copy.matches("button");
  document.getElementById("zoom-card").replaceChildren(copy);
  zoom.dataset.about = card.closest("[data-subject]")?.dataset.subject ?? "";
  zoom.dispatchEvent(new CustomEvent("card:enlarged", { detail: card }));
  zoom.showModal();
}

function activate(event) {
  const { target } = event;
  const element = target.closest("[data-card], [data-lit]");
  const control = target.closest("a, summary, button:not([data-enlarge], [data-card], [data-subject])");
  if (!element || (control && element.contains(control))) return;
  if (element.matches("[data-lit]") && !target.closest("[data-enlarge]")) {
    board.dispatchEvent(new CustomEvent("card:chosen", { detail: { subject: element.dataset.subject, cause: event } }));
  } else if (event.detail < 2 && element.matches("[data-card]")) {
    enlarge(element); // Not on the second half of a double click, whose first half has just put out the card's light.
  }
}

board.addEventListener("click", activate);
board.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches("[data-card]:not(button), [data-lit]:not(button)")) return;
  event.preventDefault();
  if (!event.repeat) activate(event);
});
