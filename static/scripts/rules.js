// Searching the rulebook as one types.

const search = document.getElementById("search");
const nothingFound = document.getElementById("nothing-found");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const words = plain(search.value).split(/\s+/).filter(Boolean);
  const rules = [...document.querySelectorAll(".rule")];
  const numbered = rules.find((rule) => plain(rule.id) === words.join(""));
  for (const rule of rules) {
    rule.hidden = numbered ? rule !== numbered : !words.every((word) => plain(rule.textContent).includes(word));
  }
  for (const chapter of document.querySelectorAll(".chapter")) chapter.hidden = !chapter.querySelector(".rule:not([hidden])");
  nothingFound.textContent = rules.every((rule) => rule.hidden) ? nothingFound.dataset.text : "";
}

// A link may lead to a rule that the search hides.
addEventListener("hashchange", () => {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest("[hidden]")) return;
  search.value = "";
  filter();
  target.scrollIntoView();
});
search.addEventListener("input", filter);
filter();
