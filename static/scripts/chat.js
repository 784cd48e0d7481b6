// The chat shows its newest message, and says when there is one behind a closed drawer.

import { keepAtEnd } from "./scrolling.js";

const chat = document.getElementById("chat");
const unread = document.getElementById("unread");

keepAtEnd(chat);
document.addEventListener("live:shown", ({ detail }) => {
  if (unread && "chat" in detail.regions && !chat.offsetParent) unread.hidden = false;
});
