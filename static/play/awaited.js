// A quiet line, under every tab, that says whom the game is waiting for.

import { setText } from "../lib/dom.js";
import { waitingLine } from "../lib/waiting.js";
import { t } from "../lib/words.js";
import { panel } from "../phone/shell.js";
import { suspense } from "./figures.js";
import { seat } from "./seat.js";

let waiting = null;

/** It comes apart from the snapshots, and redraws nothing else. See phones/waiting.py. */
export function onWaiting(latest) {
  waiting = latest;
  seat.redraw();
}

/** A screen that asks for this player's own answer needs all the room. */
function isAsking(screen) {
  const { candidate, sealed } = seat.state.play.vote ?? {};
  return screen === "ballot" ? !candidate && !sealed : ["choose", "decide"].includes(screen);
}

/** The lobby has its own words for it, and during the count it would give the winners away. */
export function drawAwaited(screen) {
  const isSaid = waiting?.kind && !screen.endsWith("lobby") && !isAsking(screen) && suspense(seat.state) !== "count";
  setText(panel("awaited"), isSaid ? (waitingLine(waiting) ?? t("waiting_for_host")) : "");
}
