// Telling the reader that it is their turn: by the tab's title, a chime and a notice.

import { recall, remember } from "./preferences.js";

const title = document.title;
const soundSwitch = document.getElementById("sound");
const noticeSwitch = document.getElementById("notify");
const noticeHint = document.getElementById("notify-hint");
const canNotify = isSecureContext && "Notification" in window;
const turnText = () => document.getElementById("bar-body").dataset.turn;
let wasMine = !!turnText();
let audio = null;
let notice = null;

function chime() {
  if (audio?.state !== "running") return;
  [587.33, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency, type: "sine" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.015).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  });
}

function notify() {
  try {
    const body = document.querySelector("#bar .prompt").textContent;
    notice = new Notification(document.title, { body, tag: location.pathname });
    notice.onclick = () => focus();
  } catch {
    noticeHint.textContent = noticeHint.dataset.missing; // Phones allow them only to installed apps.
  }
}

export function refreshTurn() {
  const text = turnText();
  document.title = text ? `${text} · ${title}` : title;
  if (text && !wasMine) {
    if (soundSwitch.checked) chime();
    if (noticeSwitch.checked && (document.hidden || !document.hasFocus())) notify();
  }
  if (!text) notice?.close();
  wasMine = !!text;
}

// Browsers let a page make sounds only once it has been touched.
function allowSound() {
  if (soundSwitch.checked) (audio ??= new AudioContext()).resume();
}

soundSwitch.checked = recall("sound") !== "false";
soundSwitch.addEventListener("change", () => {
  remember("sound", soundSwitch.checked);
  allowSound();
  if (soundSwitch.checked) chime();
});
document.addEventListener("click", allowSound);
document.addEventListener("keyup", () => navigator.userActivation?.hasBeenActive && allowSound());

noticeSwitch.disabled = !canNotify;
noticeSwitch.checked = canNotify && recall("notify") === "true" && Notification.permission === "granted";
if (!canNotify) noticeHint.textContent = noticeHint.dataset.missing;
noticeSwitch.addEventListener("change", async () => {
  const refused = noticeSwitch.checked && (await Notification.requestPermission()) !== "granted";
  if (refused) noticeSwitch.checked = false;
  noticeHint.textContent = refused ? noticeHint.dataset.denied : "";
  remember("notify", noticeSwitch.checked);
});
