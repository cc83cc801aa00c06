// A winner's own questions: which card goes first, which colour, which law.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { wording } from "../lib/parts.js";
import { figure, language, t } from "../lib/words.js";
import { span } from "../phone/worded.js";
import { answer, progressOf } from "./answers.js";
import { pledgedCard } from "./cards.js";
import { billboard, button, gain, onItsWay, pressed } from "./parts.js";
import { changed, seat } from "./seat.js";
import { decisions } from "./team_answers.js";

// An answer cannot be changed, so it takes a second tap.
let draft = { id: null, value: null };

/** `prices` are those at which the card will find each colour, after all that acts before it. */
function colourOption({ value }, prices) {
  const index = COLOURS.indexOf(value);
  const facts = { count: seat.state.me.chips[index], price: prices ? span(...prices[index], figure) : "?" };
  return [chip(value), h("b", { "aria-hidden": "true" }, t(value)), " ", h("small", t("colour_facts", facts))];
}

/** The title, what comes before the options, and each option's value and face. */
function asked({ shown, prices }) {
  if (shown.kind === "order") {
    const outcome = (index) => shown.outcomes[index] && h("small", `→ ${shown.outcomes[index][language()]}`);
    const options = shown.cards.map((card, index) => [card.id, [h("b", wording(card)), " ", outcome(index)]]);
    return [t("which_first"), shown.supposed.map((line) => h("small", line[language()])), options];
  }
  const face = shown.kind === "colour" ? colourOption : (option) => h("b", wording(option));
  return [shown.text[language()], pledgedCard(shown.card), shown.options.map((option) => [option.value, face(option, prices)])];
}

export function decide({ question }) {
  const { answer: sent, status } = progressOf(question);
  const chosen = sent?.[0] ?? (draft.id === question.id ? draft.value : null);
  const [title, preface, options] = asked(question);
  function choose(value) {
    draft = { id: question.id, value };
    changed();
  }
  const { gains } = question;
  const option = ([value, face]) =>
    button(".option", `${question.id} ${value}`, () => choose(value), pressed(value === chosen), { "data-value": value, disabled: Boolean(sent) }, h("span.face", face), " ", gains[value] && gain(gains[value]));
  return {
    body: [
      billboard("slim golden", "trophy", title, t("decide_text")),
      decisions(),
      preface,
      h(".options", { class: question.shown.kind === "colour" && "palette" }, options.map(option)),
      h("small.footnote", question.prices && t("prices_then"), " ", Object.values(gains).some(Boolean) && t("options_note")),
    ],
    dock: sent
      ? onItsWay(status)
      : button(".primary", `confirm ${question.id}`, () => answer(question, [chosen]), { disabled: chosen === null }, t(chosen === null ? "pick_one" : "confirm")),
  };
}
