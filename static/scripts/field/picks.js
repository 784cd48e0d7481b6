// The board is the same for everybody, so a seat's hand names its secret picks and this marks them there.

import { standingFor } from "../cards.js";

const board = document.getElementById("main");

function mark() {
  for (const element of board.querySelectorAll("[data-picked]")) element.removeAttribute("data-picked");
  for (const { dataset } of board.querySelectorAll("[data-picks]")) {
    for (const element of standingFor(dataset.picks)) element.setAttribute("data-picked", "");
  }
}

document.addEventListener("live:shown", mark);
mark();
