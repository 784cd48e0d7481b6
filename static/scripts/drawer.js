// On a phone the log and the chat are a drawer over the board.

const side = document.getElementById("side");
const button = document.getElementById("drawer-button");
const dock = document.querySelector(".dock");

function setDrawer(open) {
  side.classList.toggle("open", open);
  button.setAttribute("aria-expanded", open);
  if (open) document.getElementById("unread").hidden = true;
}

document.addEventListener("click", ({ target }) => target.closest("[data-drawer]") && setDrawer(!side.matches(".open")));
document.addEventListener("keydown", ({ key }) => key === "Escape" && setDrawer(false));

// The page leaves this much room below the board.
export const measureDock = () => document.body.style.setProperty("--dock", `${dock.offsetHeight}px`);
new ResizeObserver(measureDock).observe(dock);
