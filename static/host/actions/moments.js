// When an action is on offer, and to whom it can apply. The server has the last word on both.

import { person, questionsOf, session } from "../session.js";

export const isPaperless = () => session.game.seats !== null;
export const inLobby = () => isPaperless() && session.game.seats.in_lobby;
export const needsAPlan = () => questionsOf("plan").length > 0;

/** A lobby comes before them all. */
export const during = (...phases) => () => !inLobby() && phases.includes(session.game.phase);

export const inTerm = during("campaign", "janken", "elected");
export const inPlay = during("between", "campaign", "janken", "elected");
export const unfinished = during("between", "campaign", "janken", "elected", "tally");
export const inPlayOnPaper = () => inPlay() && !isPaperless();

export const whoAre = (...presences) => () => session.game.players.filter(({ presence }) => presences.includes(presence));

export const remaining = whoAre("here", "away");
export const onStage = () => session.game.terms.at(-1).candidates.map(person);
