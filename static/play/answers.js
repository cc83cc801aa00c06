// Answers on their way to the server: the latest on each matter, kept across reloads, and sent until it says yes or no.
// A question's id changes with each answer that is saved, so an old answer cannot replace a newer one.

import { retrying } from "../lib/post.js";
import { t } from "../lib/words.js";
import { hasOwnLink, isSelf } from "../phone/team.js";
import { buzz, changed, keep, kept, notify, onMoving, seat, send } from "./seat.js";

const RETRY_SECONDS = 1.5;
const REFUSED = [400, 409, 413];

/**
 * `earlier` are this phone's own answers that this one replaces, any of which the server may have taken meanwhile.
 * @typedef {{ question: string, answer: unknown[], earlier: unknown[][], isSaved?: boolean }} Sending
 */

/** @type {Record<string, Sending>} By matter. One that is saved stays until the snapshot has caught up. */
let sendings = {};
/** @type {Sending | null} */
let inFlight = null;
let isFailing = false;
/** @type {{ matter: string, question: string } | null} The latest ballot that was refused. */
let late = null;
let wasVoting = false;
/** @type {Record<string, unknown[]>} By matter, the latest answer that the server has said it took from this phone. */
let taken = {};
/** @type {{ matter: string, question: string } | null} A refusal that the next snapshot may put down to a team-mate. */
let unexplained = null;

onMoving(() => ([sendings, taken, late, unexplained, isFailing] = [{}, {}, null, null, false]));

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const questionOf = (kind) => seat.state.play.questions.find((each) => each.kind === kind);

/** What stays the same when a question is asked again under a new id. */
function matterOf({ kind, id }) {
  const { term, me } = seat.state;
  const stood = me.terms.filter(({ status }) => status === "won" || status === "lost").length;
  return { ballot: `ballot ${term}`, pledge: `pledge ${stood}` }[kind] ?? id;
}

function onRecord({ kind }) {
  const { vote, pledge } = seat.state.play;
  return (kind === "ballot" ? vote?.candidate && [vote.candidate] : kind === "pledge" && pledge?.cards) || null;
}

const giverOf = ({ kind }) => seat.state.play[kind === "ballot" ? "vote" : "pledge"]?.by;

/** A team-mate may have given the very answer that this phone once sent. A shared link signs nothing. */
function isFromThisPhone(question, { earlier }) {
  const saved = onRecord(question);
  if (!earlier.some((each) => isSame(each, saved))) return false;
  if (!seat.state.team) return true;
  return hasOwnLink() ? isSelf(giverOf(question)) : !giverOf(question) && isSame(taken[matterOf(question)], saved);
}

function tellOfTheirs(question) {
  const by = giverOf(question);
  notify("neutral", t(by && !isSelf(by) ? "team_stale_mate" : "team_stale", by), matterOf(question));
  buzz();
}

const askedAbout = (matter) => seat.state.play.questions.find((each) => matterOf(each) === matter);

function put(matter, sending) {
  sendings = Object.fromEntries(Object.entries({ ...sendings, [matter]: sending }).filter(([, each]) => each));
  keep("answers", Object.fromEntries(Object.entries(sendings).filter(([, each]) => !each.isSaved)));
}

/** @returns {{ answer: unknown[] | null, status: "none" | "sending" | "unsent" | "saved" }} */
export function progressOf(question) {
  const sending = sendings[matterOf(question)];
  if (sending) return { answer: sending.answer, status: sending.isSaved ? "saved" : isFailing ? "unsent" : "sending" };
  const saved = onRecord(question);
  return { answer: saved, status: saved ? "saved" : "none" };
}

/** Whether this term's vote closed before the last tap got through. */
export const wasTooLate = () => late?.matter === matterOf({ kind: "ballot" });

export const hasUnsent = () => isFailing && Object.values(sendings).some(({ isSaved }) => !isSaved);

/** `shown` is the question as it was drawn, which may since have been given a new id. */
export function answer(shown, values) {
  const matter = matterOf(shown);
  const [question, last] = [askedAbout(matter) ?? shown, sendings[matter]];
  if (isSame(progressOf(question).answer, values)) return;
  put(matter, { question: question.id, answer: values, earlier: last ? [...last.earlier, last.answer] : [] });
  changed();
  flush();
}

/** Call with each snapshot. */
export function reconcile() {
  const ballot = questionOf("ballot");
  // A refusal can come before the snapshot that closes the vote, so only a ballot that is asked afresh clears it.
  if (ballot && (!wasVoting || ballot.id !== late?.question)) late = null;
  wasVoting = Boolean(ballot);
  for (const [matter, sending] of Object.entries(sendings)) {
    const question = askedAbout(matter);
    if (question?.id === sending.question) continue;
    if (!sending.isSaved && question && isFromThisPhone(question, sending)) {
      put(matter, { ...sending, question: question.id, earlier: [] });
      flush();
    } else if (seat.state.team && question && onRecord(question)) {
      // Under a shared link, only the reply that is on its way can show that the answer on record is this phone's.
      if (!hasOwnLink() && !giverOf(question) && isSame(inFlight?.answer, onRecord(question)) && inFlight !== sending) continue;
      // It is stale, or else it has arrived. Either way the page shows what stands.
      put(matter, null);
      if (!isSame(onRecord(question), sending.answer)) tellOfTheirs(question);
    } else if (sending.isSaved) put(matter, null);
  }
  const again = unexplained && askedAbout(unexplained.matter);
  if (again && again.id === unexplained.question) return;
  if (again && onRecord(again)) tellOfTheirs(again);
  unexplained = null;
}

/** The refusal may be only for the id, used up by an earlier answer of ours. The next snapshot brings the new one. */
function mayYetBeTaken(matter, { question: id, answer: values, earlier }) {
  const question = askedAbout(matter);
  return earlier.length > 0 && question?.id === id && values.every((value) => question.options.includes(value));
}

const flush = retrying(async () => {
  const [matter, sending] = Object.entries(sendings).find(([, each]) => !each.isSaved) ?? [];
  if (!sending) return null;
  const since = taken;
  inFlight = sending;
  const { status, wait, error } = await send("/api/answer", { question: sending.question, answer: sending.answer });
  inFlight = null;
  // They have been moved meanwhile.
  if (since !== taken) return 0;
  if (status === 200) taken[matter] = sending.answer;
  isFailing = status !== 200 && !REFUSED.includes(status);
  const isLatest = sendings[matter] === sending;
  const mustWait = isLatest && (isFailing || (status !== 200 && mayYetBeTaken(matter, sending)));
  if (isLatest && !mustWait) {
    put(matter, status === 200 ? { ...sending, isSaved: true } : null);
    if (status === 200) buzz(30);
    else refuse(matter, sending, error);
    reconcile();
  }
  if (!isLatest) reconcile();
  changed();
  return mustWait ? wait || RETRY_SECONDS : 0;
});

function refuse(matter, { question }, error) {
  const [, term] = matter.match(/^ballot (\d+)$/) ?? [];
  const isLate = term && !askedAbout(matter);
  if (term) late = { matter, question };
  // Any other question is asked only once.
  const isAnswered = seat.state.team && !term && !matter.startsWith("pledge ") && !askedAbout(matter);
  if (seat.state.team) unexplained = { matter, question };
  notify("bad", isLate ? t("late_for_term", { term }) : isAnswered ? t("team_settled") : (error ?? t("not_sent")), matter);
  buzz();
}

export function resumeAnswers() {
  sendings = kept("answers") ?? {};
  addEventListener("online", flush);
  flush();
}
