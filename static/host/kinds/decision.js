// What stands between the count and the enactment: an order, a choice, or whether two cards contradict.

import { COLOURS } from "../../lib/chips.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { isPaperless } from "../actions/moments.js";
import { cardFace, hint, titled } from "../parts.js";
import { answer, card, current, person } from "../session.js";
import { teamwise } from "../teams.js";
import { optionsView } from "../views/options.js";

export const contradiction = { label: () => t("host_decide"), inTurn: () => true, followsOn: () => true };

/** In a paperless game the winner answers, and the host only if they cannot. */
export const onTheirPhone = { label: () => t("host_answer_for"), followsOn: () => false };

const advice = () => isPaperless() && hint(teamwise("host_on_their_phone"));

// A colour's label starts with the number that a terminal takes for it.
const pictured = (item) => (COLOURS.includes(item.value) ? { ...item, label: item.label.replace(/^\[\d\] /, "") } : { ...item, card: card(item.value) });

function winnersView(question, asked) {
  const shown = { title: titled(asked, person(question.player)), items: () => current(question).items.map(pictured) };
  return optionsView(shown, (value) => answer(question, [value]));
}

export const order = {
  ...contradiction,
  form(question) {
    const view = winnersView(question, t("host_which_first"));
    return { ...view, body: [advice(), view.body] };
  },
};

export const choice = {
  ...contradiction,
  form(question) {
    const view = winnersView(question, t("host_which_choice"));
    view.body.classList.toggle("colours", COLOURS.includes(question.items[0].value));
    return { ...view, body: [advice(), h(".row.subject", cardFace(card(question.card))), view.body] };
  },
};
