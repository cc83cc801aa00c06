// What a page on a private link knows, and its one way to write: a request is sent until it is answered.

import { now } from "../lib/live.js";
import { isLost, post, postUntilAnswered } from "../lib/post.js";
import { language, t } from "../lib/words.js";

/** Null on the board, which only watches. */
export const key = location.pathname === "/" ? null : new URLSearchParams(location.search).get("key");

export const play = {
  /** This phone's seat, counted from 1. Null on the tablet and the board. */
  seat: null,
  /** Those that this page may answer now. @type {{ id: string, kind: string, player: ?number, text: object, options: Array, size: number }[]} */
  questions: [],
  /** The game's own notes on the move being put together. Emptied when the move is sent, its question closes, or the game changes under it. */
  draft: {},
  /** The move that Confirm would send. `outcome` is the server's `{ lines, state }` for it, once that has come. */
  proposal: null,
  /** @type {null | "saving" | "retrying"} */
  sending: null,
  /** Set only by the server's word that this page's entry is on disk. */
  isJustSaved: false,
  /** The revision that it followed. */
  savedAt: 0,
  problem: "",
  /** It rises whenever any of this changes. */
  changes: 0,
};

let [snapshot, listener] = [null, () => {}];
export const onChange = (draw) => (listener = draw);

function change(fields) {
  Object.assign(play, fields, { changes: play.changes + 1 });
  listener();
}

/** Of the server's words, which come in every language. */
export const said = (words) => words[language()];

export const isDrafting = () => Boolean(play.proposal) || Object.keys(play.draft).length > 0;

export function setState(state) {
  if (state === snapshot) return;
  const [before, { seat, questions }] = [snapshot, state.play];
  snapshot = state;
  const isStillOpen = play.questions.some(({ id }) => questions.some((each) => each.id === id));
  const isDraftOpen = play.proposal ? questions.some(({ id }) => id === play.proposal.question.id) : isStillOpen;
  // A question can outlast an undo or a ruling, as the second half of a card does.
  const isOvertaken = before?.play.basis !== state.play.basis;
  if (questions.length > 0 && !isStillOpen) play.problem = "";
  if (isOvertaken && isDraftOpen && isDrafting() && !play.sending) play.problem = t("table_overtaken");
  if (questions.length === 0 && isOvertaken && play.problem === t("table_overtaken")) play.problem = "";
  Object.assign(play, { seat, questions }, isDraftOpen && !isOvertaken ? {} : { draft: {}, proposal: null });
  if (before?.revision === state.revision) return;
  // Another player's answer may have changed what the move would do.
  if (play.proposal) queueMicrotask(() => play.proposal && propose(play.proposal.question, play.proposal.answer));
  if (play.savedAt < state.revision - 1) play.isJustSaved = false;
}

const failure = ({ status, error }) => (status === 403 ? t("table_link_dead") : (error ?? t(isLost(status) ? "not_sent" : "table_not_taken")));
const inLanguage = (path) => `${path}?lang=${language()}`;

/** Note a tap that does not yet make a whole move. Any proposal is withdrawn. */
export const choose = (draft) => play.sending || change({ draft: { ...play.draft, ...draft }, proposal: null, problem: "", isJustSaved: false });

export const startOver = () => play.sending || change({ draft: {}, proposal: null, problem: "" });

/** Show what an answer would do, and offer to confirm it. `draft` is noted with it. */
export async function propose(question, answer, draft = {}) {
  if (play.sending) return;
  const proposal = { question, answer, outcome: null, earlier: play.proposal?.outcome ?? play.proposal?.earlier };
  change({ draft: { ...play.draft, ...draft }, proposal, problem: "", isJustSaved: false });
  const reply = await post(inLanguage("/api/try"), { question: question.id, answer }, key);
  if (play.proposal !== proposal) return;
  change(reply.status === 200 ? { proposal: { ...proposal, outcome: reply.data } } : { draft: {}, proposal: null, problem: failure(reply) });
}

/** The state that the proposal leads to. While that is on its way, the one before it, so that nothing flickers. */
export const foreseen = () => (play.proposal?.outcome ?? play.proposal?.earlier)?.state;

async function save(path, body) {
  if (play.sending) return;
  const savedAt = snapshot.revision;
  change({ sending: "saving", problem: "", isJustSaved: false });
  const reply = await postUntilAnswered(inLanguage(path), body, key, () => change({ sending: "retrying" }));
  const isSaved = reply.status === 200;
  // The snapshot may come after the reply, and the question must not be offered again in between.
  const questions = isSaved ? play.questions.filter(({ id }) => id !== body.question) : play.questions;
  change({ sending: null, questions, draft: {}, proposal: null, savedAt, isJustSaved: isSaved, problem: isSaved ? "" : failure(reply) });
}

/** Record an answer at once. */
export const send = (question, answer) => save("/api/answer", { question: question.id, answer });

export const confirm = () => play.proposal?.outcome && send(play.proposal.question, play.proposal.answer);

/** One of the snapshot's `undo`, `redo` and `resume`. */
export const act = ({ id, action }) => save("/api/act", { id, action });

/** Which part of the latest entry is due, at `seconds` a part. Infinity if there is nothing to play. */
export const partDue = ({ cue }, seconds) => (cue ? cue.part + Math.floor(Math.max(0, now() - cue.since) / seconds) : Infinity);

/** For the tablet: send every page on to that part. */
export async function cueTo({ cue }, part) {
  const reply = await post("/api/cue", { row: cue.row, part }, key);
  if (reply.status !== 200) change({ problem: failure(reply) });
}

/** For the tablet: the players' own links. Null if it failed, having said why. */
export async function seatLinks() {
  const reply = await post(inLanguage("/api/seats"), undefined, key);
  if (reply.status !== 200) change({ problem: failure(reply) });
  return reply.data;
}
