// Puts the server's HTML into a card's form without disturbing focus, scroll or open folds.

const body = document.getElementById("editor-body");
const CONTROLS = "input:not([type=hidden]), select, textarea, [data-picture]";
let inHand = "card";

htmx.registerExtension("folds-stay", { htmx_before_morph_attr: (_, { attrName }) => attrName !== "open" });

// With `keepsTyping`, the focused field is left alone: half a number, such as "-", has no value yet.
export async function redraw(html, keepsTyping) {
  const focused = document.activeElement;
  await htmx.swap({ target: body, sourceElement: body, text: html, swap: "innerMorph" });
  for (const control of body.querySelectorAll("input:not([type=hidden]), textarea, option")) {
    if (!(keepsTyping && control === focused)) takeServersValue(control);
  }
  if (document.activeElement === document.body) document.getElementById(focused.id)?.focus({ preventScroll: true });
  showFace();
}

// A morph changes attributes, which a control ignores once somebody has used it.
function takeServersValue(control) {
  if (control.matches("option")) control.selected ||= control.defaultSelected;
  else if (control.type === "checkbox") control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
}

function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function focusAfterEdit(order) {
  const [verb, , choice] = order.split(" ");
  const name = document.getElementById("editor-fields").dataset.focus;
  const row = document.getElementById(`${name}:row`);
  const first = row?.querySelector(CONTROLS);
  if (verb === "remove") document.getElementById(`${name}:adders`)?.querySelector("button").focus();
  else if (verb !== "add") (document.getElementById(`${name}:${verb}`) ?? first)?.focus();
  // After a button for one plain choice there is nothing to fill in, and the next press is likely near.
  else if (!choice || row?.querySelector(".line-body")) first?.focus();
}

export function focusFirstFault() {
  const faults = [...body.querySelectorAll(".fault")];
  faults.forEach(reveal);
  const place = faults[0]?.closest(".line, .field, fieldset, .editor-fields");
  (place?.querySelector("[aria-invalid]") ?? place?.querySelector(`${CONTROLS}, .add`))?.focus({ preventScroll: true });
  faults[0]?.scrollIntoView({ block: "center" });
}

export function showFaceInHand({ target }) {
  if (!target.closest("#editor-fields")) return;
  inHand = target.id || target.closest("[id]").id;
  showFace();
}

// A hero's form also holds their action cards. The preview shows the one that is being worked on.
function showFace() {
  const faces = [...body.querySelectorAll("[data-face]")];
  const wanted = faces.findLast((face) => inHand.startsWith(face.dataset.face)) ?? faces[0];
  for (const face of faces) face.hidden = face !== wanted;
}
