import { COLOURS } from "../../lib/chips.js";
import { figure, t } from "../../lib/words.js";
import { card, session } from "../session.js";
import { open } from "../sheet.js";
import { teamwise } from "../teams.js";
import { cardsView } from "../views/cards.js";
import { numberView } from "../views/numbers.js";
import { optionsView } from "../views/options.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { textView } from "../views/text.js";
import { inPlay, inPlayOnPaper, remaining, unfinished } from "./moments.js";

/** It comes filled in, so that a ruling needs no keyboard. */
export const askReason = (title, action) =>
  open(textView({ title, fields: [[t("host_reason"), t("host_usual_reason")]] }, (reason) => propose(title, { ...action, reason })));

const adjusting = (what) => ({
  when: unfinished,
  view: (title) =>
    peopleView({ title, people: remaining, many: "all" }, (players) =>
      open(numberView({ title, hint: teamwise("host_adjust_hint"), isSigned: true }, (amount) => askReason(title, { type: "adjust", players, [what]: amount }))),
    ),
});

export const cash = adjusting("cash");
export const points = adjusting("points");

export const price = {
  when: unfinished,
  view(title) {
    const now = (colour) => t("host_price_now", { price: figure(session.game.prices[COLOURS.indexOf(colour)]) });
    const items = () => COLOURS.map((value) => ({ value, label: t(value), outcome: now(value) }));
    return optionsView({ title, items }, (colour) =>
      open(numberView({ title: t("host_new_price", { colour: t(colour) }), hint: now(colour), isSigned: true }, (to) => askReason(title, { type: "price", colour, price: to }))),
    );
  },
};

export const abolish = {
  when: () => unfinished() && session.game.laws.length > 0,
  view(title) {
    const items = () => [...new Set(session.game.laws)].map((id) => ({ value: id, card: card(id) }));
    return optionsView({ title, items }, (id) => askReason(title, { type: "abolish", card: id }));
  },
};

export const judge = { when: () => unfinished() && session.game.can_judge, view: (title) => previewView(title, { type: "judge" }) };

export const allow = {
  when: inPlay,
  view: (title) => cardsView({ title, size: 1, label: t("next") }, ([id]) => askReason(title, { type: "allow", card: id })),
};

export const levy = {
  when: inPlayOnPaper,
  view: (title) => numberView({ title, hint: teamwise("host_levy_hint") }, (each) => propose(title, { type: "levy", each })),
};
