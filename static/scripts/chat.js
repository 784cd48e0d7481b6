// Each chat shows its newest message, and says when there is one behind a closed drawer.

import { keepAtEnd } from "./scrolling.js";

const unread = document.getElementById("unread");
const newest = new WeakMap();

// A side's chat comes and goes with the seat that is shown.
function look() {
  for (const chat of document.querySelectorAll(".chat .messages")) {
    const last = chat.lastElementChild?.id;
    if (!newest.has(chat)) keepAtEnd(chat);
    else if (unread && last !== newest.get(chat) && !chat.offsetParent) unread.hidden = false;
    newest.set(chat, last);
  }
}

look();
document.addEventListener("live:shown", look);
