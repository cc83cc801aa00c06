// What the page knows, and its one way to write: a request is sent until it is answered, and the server records it once.

import { isLost, postUntilAnswered } from "../lib/post.js";
import { t } from "../lib/words.js";
import { keepUnsaved } from "./unsaved.js";

const FETCH_MS = 6000;
export const key = new URLSearchParams(location.search).get("key");

export const session = {
  /** The latest `HostSnapshot`. */
  game: null,
  /** @type {null | "saving" | "retrying"} */
  sending: null,
  /** Of this page's latest entry. It is set only by the server's word that the entry is on disk. */
  receipt: null,
  /** Whether the host has done nothing since. "Saved" must not stand over what is still being typed. */
  isJustSaved: false,
  /** Whether the snapshot with that entry is still on its way. */
  isBehind: false,
  problem: "",
  /** Whether the page is pressing one of its own buttons, which must then record nothing. See trail.js. */
  isRetracing: false,
};

let listener = () => {};
export const onChange = (draw) => (listener = draw);
export const redraw = () => session.game && listener();

export function setGame(game) {
  // A scribe's entry may come first. A revision that falls is a restore, after which ours will never come.
  session.isBehind &&= session.game.revision <= game.revision && game.revision < session.receipt.revision;
  session.game = game;
  redraw();
}

/** The host has turned to something new, so what was said of the last thing goes. */
export const startAfresh = () => Object.assign(session, { problem: "", isJustSaved: false });

export function setProblem(problem) {
  session.problem = problem;
  redraw();
}

export const person = (number) => session.game.players.find(({ player }) => player === number) ?? { player: number, name: "" };

export const questionsOf = (name) => session.game.questions.filter(({ kind }) => kind === name);

export const card = (id) => session.game.cards.find((each) => each.id === id);

/** The question as it is now: its warnings and numbers may change while its id holds. */
export const current = (question) => session.game.questions.find(({ id }) => id === question.id) ?? question;

export const failure = ({ status, error }) => (status === 403 ? t("link_dead") : (error ?? t(isLost(status) ? "not_sent" : "host_not_taken")));

/** Null if it failed, having said why. @param {string} path */
export async function get(path) {
  const options = { headers: { Authorization: `Bearer ${key}` }, signal: AbortSignal.timeout(FETCH_MS) };
  const response = await fetch(path, options).catch(() => ({ status: 0 }));
  if (response.ok) return response;
  setProblem(failure({ status: response.status, error: response.status === 409 ? (await response.json()).error : null }));
  return null;
}

/** False if it was refused. `about` adds to the receipt: whether it `mustBeRead`, and the view to show `then`. */
export async function save(path, body, about) {
  if (session.sending || session.isBehind || session.isRetracing) return false;
  Object.assign(session, { sending: "saving", problem: "", isJustSaved: false });
  keepUnsaved({ request: { path, body } });
  redraw();
  const reply = await postUntilAnswered(path, body, key, () => {
    session.sending = "retrying";
    redraw();
  });
  session.sending = null;
  keepUnsaved({ request: null });
  if (reply.status === 200) {
    session.receipt = { ...reply.data, ...about(reply.data) };
    session.isJustSaved = true;
    session.isBehind = session.game.revision < reply.data.revision;
  } else session.problem = failure(reply);
  redraw();
  return reply.status === 200;
}

/** Only a warning that the question did not show stops the host. `then` makes the view to go on to. */
export function answer(question, values, { accept = false, then } = {}) {
  const known = current(question).warnings;
  // The lines after the first repeat what the question showed.
  const about = ({ lines, warnings }) => ({ kind: question.kind, then, lines: lines.slice(0, 1), mustBeRead: warnings.some((warning) => !known.includes(warning)) });
  return save("/api/answer", { question: question.id, answer: values, accept }, about);
}
