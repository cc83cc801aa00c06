// A winner's own questions: which card goes first, which colour, which law.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { wording } from "../lib/parts.js";
import { figure, language, t } from "../lib/words.js";
import { answer, progressOf } from "./answers.js";
import { pledgedCard } from "./cards.js";
import { billboard, button, onItsWay, pressed } from "./parts.js";
import { changed, seat } from "./seat.js";

// An answer cannot be changed, so it takes a second tap.
let draft = { id: null, value: null };

function colourOption({ value }) {
  const { me, prices } = seat.state;
  const index = COLOURS.indexOf(value);
  return [chip(value), h("b", { "aria-hidden": "true" }, t(value)), " ", h("small", t("colour_facts", { count: me.chips[index], price: figure(prices[index]) }))];
}

/** The title, what comes before the options, and each option's value and face. */
function asked(shown) {
  if (shown.kind === "order") {
    const outcome = (index) => shown.outcomes[index] && h("small", `→ ${shown.outcomes[index][language()]}`);
    const options = shown.cards.map((card, index) => [card.id, [h("b", wording(card)), " ", outcome(index)]]);
    return [t("which_first"), shown.supposed.map((line) => h("small", line[language()])), options];
  }
  const face = shown.kind === "colour" ? colourOption : (option) => h("b", wording(option));
  return [shown.text[language()], pledgedCard(shown.card), shown.options.map((option) => [option.value, face(option)])];
}

export function decide({ question }) {
  const { answer: sent, status } = progressOf(question);
  const chosen = sent?.[0] ?? (draft.id === question.id ? draft.value : null);
  const [title, preface, options] = asked(question.shown);
  function choose(value) {
    draft = { id: question.id, value };
    changed();
  }
  const option = ([value, face]) => button(".option", `${question.id} ${value}`, () => choose(value), pressed(value === chosen), { "data-value": value, disabled: Boolean(sent) }, face);
  return {
    body: [billboard("slim golden", "trophy", title, t("decide_text")), preface, h(".options", { class: question.shown.kind === "colour" && "palette" }, options.map(option))],
    dock: sent
      ? onItsWay(status)
      : button(".primary", `confirm ${question.id}`, () => answer(question, [chosen]), { disabled: chosen === null }, t(chosen === null ? "pick_one" : "confirm")),
  };
}
