// Which exchange is being played. The latest entry's play by the server's clock, and a private page can go over them again.

import { now } from "../lib/live.js";
import { control } from "../side/controls.js";
import { choose, cueTo, partDue, play } from "../side/play.js";
import { t } from "../lib/words.js";

/** This page's own wish, which lasts until the next entry: the `index` of an exchange, or one past the last. */
let own = null;
let kept = {};

function turnTo({ revision }, index) {
  own = { revision, index, since: now() };
  choose({});
}

function due({ revision, board }) {
  if (own?.revision === revision) return { ...own, isReview: true };
  const { cue, exchanges, fresh, exchange_seconds } = board;
  const part = partDue(board, exchange_seconds);
  return { index: exchanges.length - fresh + part, since: cue && cue.since + (part - cue.part) * exchange_seconds };
}

/** The buses and scores as that exchange leaves them, so that neither runs ahead of the picture. */
function rewound(snapshot, index) {
  const state = structuredClone(snapshot);
  for (const { bus, upper, passengers, leavers } of state.board.exchanges.slice(index + 1)) {
    state.buses[bus - 1].decks[Number(upper)].passengers = passengers;
    for (const { seat, points } of leavers.filter(({ fate }) => fate === "delivered")) {
      const owner = state.players[passengers[seat - 1].player - 1];
      Object.assign(owner, { score: owner.score - points, delivered: owner.delivered - 1 });
    }
  }
  const { bus, upper } = state.board.exchanges[index];
  return { ...state, exchange: { bus, upper }, round: state.board.exchanges_round, final: false, standings: [], waiting_for: [] };
}

/** While one is being played, the state has `scene`. */
export function staged(snapshot) {
  const { index, since, isReview = false } = due(snapshot);
  const exchange = snapshot.board.exchanges[index];
  if (!exchange) return snapshot;
  if (kept.snapshot !== snapshot || kept.index !== index || kept.since !== since) {
    kept = { snapshot, index, since, state: { ...(isReview ? snapshot : rewound(snapshot, index)), scene: { exchange, index, since, isReview } } };
  }
  return kept.state;
}

export const secondsPlayed = ({ scene }) => Math.max(0, now() - scene.since);

export function playbackStep(state) {
  const { scene, board, revision } = state;
  function finish() {
    turnTo(state, board.exchanges.length);
    if (!play.seat && !scene.isReview) cueTo(board, board.fresh);
  }
  const hasMore = scene.isReview && scene.index + 1 < board.exchanges.length;
  return {
    prompt: t("watch"),
    buttons: [
      control(`skip ${revision}`, hasMore ? ".skip" : ".skip.primary", finish, t(scene.isReview ? "close" : "skip")),
      hasMore && control("go on", ".go-on.primary", () => turnTo(state, scene.index + 1), t("go_on")),
    ],
  };
}

export const replayButton = (state) => state.board.exchanges.length > 0 && control("replay", ".replay", () => turnTo(state, 0), t("replay"));
