// The live table.

import "./chat.js";
import "./playback.js";
import { refreshDecisions } from "./decisions.js";
import { measureDock } from "./drawer.js";
import { refreshHandover } from "./handover.js";
import { refreshLesson } from "./lessons.js";
import { refreshPointer } from "./pointing.js";
import { refreshTurn } from "./turns.js";

function refresh() {
  refreshHandover();
  refreshLesson();
  measureDock(); // Before anything is scrolled into view.
  refreshDecisions();
  refreshTurn();
  refreshPointer();
}

document.addEventListener("live:shown", ({ detail }) => {
  refresh();
  if (detail.regions.result?.trim()) document.getElementById("result").scrollIntoView({ block: "start" });
});
refresh();
if (document.getElementById("field")) import("./field/aiming.js");
