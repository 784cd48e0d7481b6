// The dialog in which a card's picture is picked: by eye, by name, or with the arrow keys.

const dialog = document.getElementById("pictures");
const search = document.getElementById("picture-search");
const nothingFound = document.getElementById("no-pictures");
let fieldName = null;

const shown = () => [...dialog.querySelectorAll(".pictures button:not([hidden])")];
const field = () => document.querySelector(`input[name="${fieldName}"]`);

// One stop for the Tab key, however many pictures there are.
function makeCurrent(picture) {
  dialog.querySelector('.pictures [tabindex="0"]')?.setAttribute("tabindex", "-1");
  picture?.setAttribute("tabindex", "0");
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const picture of dialog.querySelectorAll(".pictures button")) {
    picture.hidden = !words.every((word) => picture.value.includes(word));
    picture.ariaPressed = String(picture.value === field().value);
  }
  nothingFound.textContent = shown().length ? "" : nothingFound.dataset.none;
  makeCurrent(shown()[0]);
}

function pick(picture) {
  field().value = picture.value;
  dialog.close();
  field().dispatchEvent(new Event("input", { bubbles: true }));
}

function neighbour(picture, key) {
  const all = shown();
  const across = getComputedStyle(picture.parentElement).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
  return step && all[Math.max(0, Math.min(all.length - 1, all.indexOf(picture) + step))];
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-picture]");
  if (opener) {
    fieldName = opener.id;
    const template = dialog.querySelector("template");
    template?.replaceWith(template.content);
    search.value = "";
    filter();
    dialog.showModal();
  }
  const picture = target.closest(".pictures button");
  if (picture) pick(picture);
});

search.addEventListener("input", filter);

dialog.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const fromSearch = target === search && ["Enter", "ArrowDown"].includes(key) && shown()[0];
  const next = fromSearch || (target.matches(".pictures button") && neighbour(target, key));
  if (!next) return;
  event.preventDefault();
  makeCurrent(next);
  if (key === "Enter") pick(next);
  else next.focus();
});
