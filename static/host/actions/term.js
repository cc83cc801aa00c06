import { t } from "../../lib/words.js";
import { button, titled } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { cardsView } from "../views/cards.js";
import { handView } from "../views/hand.js";
import { handsView } from "../views/numbers.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { during, inPlay, inTerm, isPaperless, onStage, whoAre } from "./moments.js";
import { askReason } from "./rulings.js";

const pledged = ({ player }) => session.game.pledges[player];

// Cards chosen on a phone are not among the pledges until the vote opens.
const replaceable = () => onStage().filter((each) => isPaperless() || pledged(each));

export const repledge = {
  when: () => inTerm() && replaceable().length > 0,
  view: (title) =>
    peopleView({ title, people: replaceable, note: (each) => pledged(each)?.join(" · ") }, (player) => {
      const shown = { title: titled(t("host_two_cards"), person(player)), size: 2, start: pledged({ player }), label: t("next") };
      const replace = (cards) => propose(title, { type: "pledge", player, cards });
      open(session.game.hands[player] ? handView({ player, label: t("next") }, replace) : cardsView(shown, replace));
    }),
};

export const byHands = {
  when: () => isPaperless() && session.game.phase === "campaign",
  view(title) {
    const { term, candidates } = session.game.terms.at(-1);
    const voters = () => session.game.terms.at(-1).voters;
    const view = handsView({ title: t("host_hands_title"), candidates, voters, label: t("next") }, (votes) => propose(title, { type: "count_hands", votes }));
    const now = () => session.game.terms[term - 1];
    const vote = session.game.questions.find(({ kind }) => kind === "open_vote" || kind === "close_vote");
    return { ...view, about: vote && { question: vote.id, form: "by_hands" }, isOver: () => !now() || now().votes !== null || String(now().candidates) !== String(candidates) };
  },
};

export const byHandsButton = () => button(t("host_by_hands"), () => open(byHands.view(t("host_by_hands"))), { class: "quiet" });

export const dropOut = {
  when: during("campaign"),
  view: (title) => peopleView({ title, people: onStage }, (player) => propose(title, { type: "drop_out", player })),
};

export const winners = {
  when: inTerm,
  view: (title) =>
    peopleView({ title, hint: t("host_winners_hint"), people: onStage, many: "ordered" }, (players) => askReason(title, { type: "winners", players })),
};

export const lineup = {
  when: during("between", "tally"),
  view: (title) =>
    peopleView({ title, hint: t("host_lineup_hint"), people: whoAre("here"), many: "ordered" }, (players) => propose(title, { type: "lineup", players })),
};

export const evenOut = { when: inPlay, view: (title) => previewView(title, { type: "even_out" }) };
