// A page's view of the server: the latest state, the server's clock, and the picture that is due.

import { noteNames } from "./names.js";
import { drawDoor } from "../phone/door.js";
import { borrowedKey, forgetRoomCode, roomCode } from "./room.js";
import { listen } from "./socket.js";
import { language } from "./words.js";

const TICK_MS = 100;
const VERSION = import.meta.url.match(/\/v\/(\w+)\/static\//)?.[1];
let skew = 0;

/** For loading/notice.js, which covers the page until it has drawn, and reloads it. */
const announce = (name) => document.dispatchEvent(new Event(name));

/** The server's time in seconds. A phone's own clock may be minutes out. */
export const now = () => Date.now() / 1000 + skew;

export const shotDue = (timeline) => timeline.findLast(({ at }) => at <= now()) ?? timeline[0];

export const secondsLeft = (timer) => Math.max(0, timer.ends ? timer.ends - now() : timer.left);

export function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const timeOfDay = (seconds) => new Date(seconds * 1000).toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" });

/**
 * Call `draw(state, status)` on every change, and as time passes. It must be cheap when nothing is new.
 * `drawRefusal`, if given, takes its place once the server has turned the page's key away. The room's own page
 * then asks for the room code.
 */
export function follow(connection, draw, drawRefusal) {
  let state = null;
  let status = "live";
  let hasDrawn = false;
  if (!connection.namespace) drawRefusal = drawDoor;
  function redraw() {
    if (status === "refused" && drawRefusal) drawRefusal();
    else if (state) draw(state, status);
    // With nothing to draw, the server's own page for a wrong key says what to do.
    else return status === "refused" && announce("page-outdated");
    if (!hasDrawn) announce("page-drawn");
    hasDrawn = true;
  }
  listen({
    ...connection,
    auth: { ...(connection.auth ?? { room: roomCode(), key: borrowedKey() }), version: VERSION },
    onEvent(name, data) {
      if (name === "clock") skew = data - Date.now() / 1000;
      if (name === "outdated") announce("page-outdated");
      if (name === "state") noteNames((state = data));
      if (name === "waiting") {
        noteNames(data);
        connection.onWaiting?.(data);
      }
    },
    onStatus(latest) {
      status = latest;
      if (status === "refused" && !connection.namespace) forgetRoomCode();
      redraw();
    },
  });
  setInterval(redraw, TICK_MS);
}
