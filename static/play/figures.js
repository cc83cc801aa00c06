// The server knows a result before the board has shown it. Until then the phone keeps the figures that it had.

import { now, shotDue } from "../lib/live.js";
import { keep, kept } from "./seat.js";

// The board's bars race, and a place's score runs up, for a little under this.
const SUSPENSE_SECONDS = 3;

/** What the board is about to give away: "count", "enactment", "reveal", or null. */
export function suspense({ term, phase, play }) {
  const { scene, part, at } = shotDue(play.timeline);
  const isNew = now() < at + SUSPENSE_SECONDS;
  if (phase === "finished") return isNew ? "reveal" : null;
  // The bars do not race again for a janken, which the room has just watched.
  const isSettledOnStage = phase !== "janken" && kept("tie shown") === term;
  if (scene === "count" && part === 0 && isNew && !isSettledOnStage) return "count";
  return ["count", "enactment"].includes(scene) && ["between", "tally"].includes(phase) ? "enactment" : null;
}

/** Null if they must be kept back, and this phone has none from earlier in the term. */
export function figuresOf(state) {
  const { term, phase, me, prices, laws, frozen } = state;
  const earlier = kept("figures");
  const held = earlier?.term === term ? earlier : null;
  // Figures from before the last cards would pass for final ones.
  const isOutdated = phase === "finished" && !["tally", "finished"].includes(held?.phase);
  if (suspense(state)) return isOutdated ? null : held;
  if (["campaign", "janken"].includes(phase)) keep("tie shown", phase === "janken" ? term : null);
  const isEnacted = ["between", "tally", "finished"].includes(phase);
  // Until the first cards come true everyone is level, and a rank would be only the tiebreak.
  const rank = isEnacted || term > 1 ? me.rank : null;
  const figures = { term, phase, me: { ...me, rank, advice: null, outlook: null }, prices, laws, frozen, scoreBefore: isEnacted ? (held?.scoreBefore ?? null) : me.score };
  keep("figures", figures);
  return figures;
}
