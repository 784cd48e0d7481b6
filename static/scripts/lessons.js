// A lesson takes nothing from a wide board: it stands above the log. On a phone it is in the dock, folded once it is known.

const coach = document.getElementById("coach");
const wide = matchMedia("(min-width: 900px)");
const known = new Set();
let current = null;

export function refreshLesson() {
  const lesson = document.getElementById("lesson");
  const title = lesson?.querySelector("strong").textContent;
  if (lesson && title !== current) lesson.open = wide.matches || !known.has(title);
  known.add((current = title));
}

function place() {
  document.querySelector(wide.matches ? "#log-scroll" : "#ticker").before(coach);
}

wide.addEventListener("change", place);
place();
