// What every page can do: copy a link, open and close dialogs, go back.

// Links to pass on need the address that the browser sees, which a tunnel hides from the server.
document.cookie = `torchtable_origin=${location.origin}; path=${document.body.dataset.root}; samesite=lax`;

async function copy(field) {
  field.focus();
  field.select();
  // The clipboard API is missing on a plain-HTTP address.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  const note = document.getElementById(`${field.id}-copied`);
  note.textContent = copied ? note.dataset.copied : note.dataset.selected;
}

function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

// Selecting a text in a dialog may end outside it, which also counts as a click there.
let pressedBackdrop = false;
document.addEventListener("pointerdown", (event) => (pressedBackdrop = isOnBackdrop(event)));

document.addEventListener("click", (event) => {
  if (pressedBackdrop && isOnBackdrop(event)) event.target.close();
  const control = event.target.closest("[data-copy], [data-open], [data-close], [data-back]");
  if (!control) return;
  const { dataset } = control;
  if ("copy" in dataset) copy(document.getElementById(dataset.copy));
  if ("close" in dataset) control.closest("dialog")?.close();
  if ("open" in dataset) document.getElementById(dataset.open).showModal();
  if ("back" in dataset && history.length > 1) {
    event.preventDefault(); // History, unlike a link, brings back what was typed.
    history.back();
  }
});
