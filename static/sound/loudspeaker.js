// Plays each of the server's sounds once, as its time comes. What was due before the page was listening stays silent.

import { onPhone } from "../lib/layout.js";
import { now } from "../lib/live.js";
import { post } from "../lib/post.js";
import { playTune } from "./tunes.js";

const LATEST_SECONDS = 2;
const NOTICE_MS = 5000;

/** @type {AudioContext | null} */
let context = null;
let wasListening = false;
let nextNotice = 0;
// Occasions that were known before they were due, and those whose time has come.
const [awaited, past] = [new Set(), new Set()];

const isAudible = () => context?.state === "running";

// A browser lets a page sound only once someone has touched it.
for (const touch of ["click", "keydown"]) addEventListener(touch, () => context?.resume());

// A reloaded board may need its click again, and the desk should say so at once.
addEventListener("pagehide", () => {
  if (isAudible()) navigator.sendBeacon("/api/sound", new Blob(['{"audible":false}'], { type: "application/json" }));
});

function tellTheDesk() {
  if (performance.now() < nextNotice) return;
  nextNotice = performance.now() + NOTICE_MS;
  post("/api/sound", { audible: true });
}

/** Call on every draw. @param {string} status @returns {boolean} whether the sound is waiting for a click */
export function sound({ game, board: { sounds } }, status) {
  // A hundred phones must not join in.
  if (sounds === null || onPhone()) {
    // Closing also cuts short whatever is playing.
    context?.close();
    [context, wasListening, nextNotice] = [null, false, 0];
    return false;
  }
  context ??= new AudioContext();
  for (const { at, sound: tune, occasion, is_alarm } of sounds) {
    const key = `${game} ${occasion}`;
    if (at > now()) awaited.add(key);
    else if (!past.has(key)) {
      past.add(key);
      const isNew = awaited.has(key) || (wasListening && !is_alarm);
      if (isNew && now() - at < LATEST_SECONDS && isAudible()) playTune(context, tune);
    }
  }
  wasListening = status === "live";
  if (wasListening && isAudible()) tellTheDesk();
  return !isAudible();
}
