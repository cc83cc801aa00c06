// The one thing that a player should be doing or watching.

import { shotDue } from "../lib/live.js";
import { isSelf } from "../phone/team.js";
import { progressOf, questionOf } from "./answers.js";
import { suspense } from "./figures.js";
import { keep, kept, seat } from "./seat.js";

/**
 * `call` is set when the player is needed, and differs for each occasion. A call that `interrupts` takes them
 * out of another tab.
 * @typedef {{ name: string, call?: string, interrupts?: boolean, question?: object }} Moment
 */

const unanswered = (...kinds) => seat.state.play.questions.find((each) => kinds.includes(each.kind) && progressOf(each).status !== "saved");

export const ownCandidacy = () => seat.state.me.terms.find(({ term }) => term === seat.state.term);

/** The candidacy that cards chosen now are for. */
export const comingCandidacy = () => seat.state.me.terms.find(({ status }) => ["now", "next", "later"].includes(status));

/** From the count to the enactment, their pledge is still that of the term which they have just won or lost. */
export const isPledgeSpent = () => seat.state.candidates.some(({ player }) => player === seat.state.me.player) && ownCandidacy()?.status !== "now";

/** Whether they stand next term, and have no cards for it. */
export const shouldChoose = () => comingCandidacy()?.status === "next" && Boolean(unanswered("pledge"));

export function speaker() {
  const { scene, part } = shotDue(seat.state.play.timeline);
  return seat.state.candidates.find(({ player }) => scene === "speeches" && player === part);
}

/** @returns {Moment | undefined} */
function duty() {
  const { term, phase, me, play, candidates, team } = seat.state;
  // Whoever is sent up in another's place is called afresh.
  const sentUp = isSelf(team?.speaker) && team.speaker.term === term ? " speaker" : "";
  const urgent = (name, question) => ({ name, question, call: `${name} ${name === "decide" ? question.id : term}${sentUp}`, interrupts: true });
  const own = candidates.find(({ player }) => player === me.player);
  if (questionOf("ballot")) return urgent("ballot", questionOf("ballot"));
  if (phase === "campaign" && own && !play.voting) {
    if (unanswered("pledge") && !play.pledge) return urgent("choose");
    if (speaker() === own && own.cards.length) return urgent("speak");
    if (!own.cards.length) return urgent("on_stage");
  }
  if (play.tied.includes(me.player)) return urgent("janken");
  if (unanswered("order", "choice")) return urgent("decide", unanswered("order", "choice"));
}

/** The opening is for someone who has taken no part yet, and only while there is nothing to watch. */
function isOpeningDue() {
  const { phase, me, play, candidates } = seat.state;
  const hasPlayed = play.vote || me.terms.some(({ status }) => status === "won" || status === "lost");
  const isQuiet = phase === "between" || (phase === "campaign" && !play.voting && !speaker() && candidates.every(({ cards }) => !cards.length));
  return isQuiet && !hasPlayed && !kept("knows chips");
}

/** Someone who is new to a team is shown where to go until the next term is called, or they say that they have found it. */
function meetingDue() {
  const { team, term } = seat.state;
  const meeting = team && kept("meeting");
  return meeting && (!term || meeting.term === term) ? meeting : null;
}

/** @returns {Moment} */
export function momentNow() {
  const { state, figures } = seat;
  const { term, phase, me, play } = state;
  if (phase === "finished") {
    const isTold = figures?.phase === "finished" && (figures.me.rank || !figures.frozen);
    return isTold ? { name: "result", call: "result", interrupts: true } : { name: "curtain" };
  }
  if (me.presence !== "here") return { name: "out" };
  if (play.in_lobby) return state.team ? { name: "team_lobby", call: `team ${me.player}` } : { name: "lobby" };
  const meeting = meetingDue() && { name: "meeting", call: `team ${me.player}` };
  if (meeting && (!term || meetingDue().isMoved)) return meeting;
  const due = duty();
  // The MC may put the count up again, but a question that has been put stays.
  const asked = due?.name === "decide" ? due.question.id : undefined;
  if (suspense(state) === "count" && asked !== kept("asked")) return { name: "counting" };
  if (asked) keep("asked", asked);
  if (due) return due;
  const offer = unanswered("trade");
  if (offer) return { name: "offer", question: offer, call: offer.id };
  if (meeting) return meeting;
  if (suspense(state)) return { name: "enacting" };
  if (phase === "tally") return { name: "curtain" };
  if (!term || isOpeningDue()) return { name: "deal", call: "deal" };
  const call = shouldChoose() ? `next ${term}` : undefined;
  if (phase === "campaign") return { name: play.voting ? "voted_on" : "speeches", call };
  return { name: phase === "between" ? "between" : "counted", call };
}
