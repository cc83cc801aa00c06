import { t } from "../../lib/words.js";
import { titled } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { cardsView } from "../views/cards.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { during, inPlay, inTerm, onStage, whoAre } from "./moments.js";
import { askReason } from "./rulings.js";

const pledged = ({ player }) => session.game.pledges[player];

export const repledge = {
  when: () => inTerm() && onStage().some(pledged),
  view: (title) =>
    peopleView({ title, people: () => onStage().filter(pledged), note: (each) => pledged(each).join(" · ") }, (player) => {
      const shown = { title: titled(t("host_two_cards"), person(player)), size: 2, start: pledged({ player }), label: t("next") };
      open(cardsView(shown, (cards) => propose(title, { type: "pledge", player, cards })));
    }),
};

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
