// What each winner has still to decide, with the options, so that the room can shout its advice.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { badge, heading, name, note, pageNumber, wording } from "../lib/parts.js";
import { language, t } from "../lib/words.js";

const OPTIONS_IN_A_BLOCK = 5;

export const facts = ({ board: { term, questions, party } }) => ({
  winners: term.candidates
    .filter(({ place }) => place)
    .map(({ player, name, place }) => ({ player, name, place }))
    .sort((one, other) => one.place - other.place),
  questions,
  paperless: Boolean(party),
});

const card = (each) => h("p.about", h("b", each.id), h("span.prose", wording(each)));

/** @param {string} title */
const block = (title, ...parts) => h("li.question", h(".fit", h("div", h("h3", title), parts)));

function order({ cards, outcomes, supposed }) {
  const option = (each, index) => h(".option", card(each), outcomes.length > 0 && h("p.result.prose", `→ ${outcomes[index][language()]}`));
  return block(t("which_first"), supposed.map((line) => h("p.aside.prose", line[language()])), cards.map(option));
}

/** @returns {Element[]} */
function blocks(question) {
  if (question.kind === "order") return [order(question)];
  const { kind, options } = question;
  const asking = (...parts) => block(question.text[language()], card(question.card), parts);
  if (kind === "colour") return [asking(h(".palette", options.map(({ value }) => h("span", chip(value), h("span", { "aria-hidden": "true" }, t(value))))))];
  if (!options.length) return [asking(h("p.aside", t("options_later")))];
  return Array.from({ length: Math.ceil(options.length / OPTIONS_IN_A_BLOCK) }, (_, index) =>
    asking(options.slice(index * OPTIONS_IN_A_BLOCK, (index + 1) * OPTIONS_IN_A_BLOCK).map((each) => h("p.option.prose", wording(each)))),
  );
}

const asked = ({ winners, questions }) => winners.filter(({ player }) => questions.some((each) => each.player === player));

export function draw(shown) {
  const column = (winner) =>
    h(".decider", h(".source", h("span.tag", t(`elected_${winner.place}`)), badge(winner), name(winner), h("span.pages")), h("ol.asked"));
  return h("section.questions", heading(t("questions_title"), shown.paperless && note(t("on_their_phones"))), h(".deciders", { class: asked(shown).length > 2 && "three" }, asked(shown).map(column)));
}

export function settle(root, shown, { since }) {
  asked(shown).forEach(({ player }, index) => {
    const column = root.querySelectorAll(".decider")[index];
    const own = shown.questions.filter((each) => each.player === player).flatMap(blocks);
    page(column.querySelector(".asked"), own, { since, alike: false, onPage: pageNumber(column.querySelector(".pages")) });
  });
}
