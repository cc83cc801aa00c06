// Which exchange is being played. The latest entry's play by the server's clock, and a private page can go over them again.

import { now } from "../lib/live.js";
import { control } from "../side/controls.js";
import { choose, cueTo, partDue, play } from "../side/play.js";
import { t } from "../lib/words.js";

/** The revision whose exchanges this page has skipped. */
let skipped = null;
/** What this page is going over again, whatever is played meanwhile: `{ round, exchanges, index, since }`. */
let review = null;
let kept = {};

function turnTo(index, { round, exchanges } = review) {
  review = { round, exchanges, index, since: now() };
  choose({});
}

/** An undo can take back what is being reviewed. A later round leaves it as it was. */
function followReview({ exchanges, exchanges_round }) {
  if (review?.round === exchanges_round) review.exchanges = exchanges;
  if (review && (review.round > exchanges_round || !review.exchanges[review.index])) review = null;
}

function due({ revision, board }) {
  followReview(board);
  if (review) return { ...review, isReview: true };
  const { cue, exchanges, fresh, exchange_seconds } = board;
  const part = skipped === revision ? Infinity : partDue(board, exchange_seconds);
  return { exchanges, index: exchanges.length - fresh + part, since: cue && cue.since + (part - cue.part) * exchange_seconds };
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
  const { exchanges, index, since, isReview = false } = due(snapshot);
  const exchange = exchanges[index];
  if (!exchange) return snapshot;
  if (kept.snapshot !== snapshot || kept.index !== index || kept.since !== since) {
    kept = { snapshot, index, since, state: { ...(isReview ? snapshot : rewound(snapshot, index)), scene: { exchange, index, since, isReview } } };
  }
  return kept.state;
}

export const secondsPlayed = ({ scene }) => Math.max(0, now() - scene.since);

function reviewStep() {
  const { round, exchanges, index } = review;
  const hasMore = index + 1 < exchanges.length;
  function close() {
    review = null;
    choose({});
  }
  return {
    prompt: t("reviewing", { round, number: index + 1, count: exchanges.length }),
    detail: play.questions.length > 0 && t("you_are_due"),
    canStartOver: false,
    buttons: [control("close review", hasMore ? "" : ".primary.way-on", close, t("table_close")), hasMore && control("go on", ".go-on.primary.way-on", () => turnTo(index + 1), t("go_on"))],
  };
}

export function playbackStep({ scene, board, revision }) {
  if (scene.isReview) return reviewStep();
  function skip() {
    skipped = revision;
    choose({});
    if (!play.seat) cueTo(board, board.fresh);
  }
  return { prompt: t("watch"), buttons: [control(`skip ${revision}`, ".skip.primary.way-on", skip, t("skip"))] };
}

export const replayButton = ({ board: { exchanges, exchanges_round } }) =>
  exchanges.length > 0 && control("replay", ".replay", () => turnTo(0, { round: exchanges_round, exchanges }), t("replay"));
