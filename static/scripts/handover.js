// Several rivals at one device. See app/tables/sharing.py.

// Addresses replace each other, so that Back never leads to the hand of whoever played before.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-look]");
  if (!link) return;
  event.preventDefault();
  location.replace(link.href);
});

// Once a seat's look is over, only a fresh page is sure to hold nothing of theirs, and to stay that way.
export function refreshHandover() {
  const handover = document.getElementById("handover");
  if (!handover || !new URLSearchParams(location.search).has("look")) return;
  document.body.classList.add("handing-over");
  location.replace(handover.dataset.address);
}
