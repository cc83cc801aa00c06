// Pieces that several scenes use.

import { priceMoves } from "./chips.js";
import { h } from "./dom.js";
import { language, signed, t } from "./words.js";

export const wording = (card) => card.wording[language()];

export const badge = (person) => h("span.badge", person.player);

export const name = (person) => h(".name.fit", h("span", person.name));

export const heading = (title, ...extras) => h(".heading", h("h2", title), extras);

export const note = (text, tone) => h("p.note", { class: tone }, text);

/** A policy card as it looks on paper, with anything that it would do underneath. */
export const policyCard = (card, ...effects) =>
  h(
    "article.card",
    { class: card.lasting && "lasting" },
    h(".card-top", h("b", card.id), h("span", t(card.lasting ? "lasting" : "instant"))),
    h(".card-body.fit", card.title && h("p.card-title", card.title), h("p.card-wording", wording(card)), effects),
  );

export const struck = (label, card) => h(".struck", h("b", t(label)), h("span", wording(card)));

/** What a pledge would do if it were enacted alone. */
export const prospects = (step) => [
  priceMoves(step),
  step.cash !== 0 && h(".outcome", t("cash_change", { amount: signed(step.cash) })),
  step.abolished.map((law) => struck("would_abolish", law)),
];

export const upNext = (people) =>
  h(
    ".up-next",
    h("h3", t(people.length ? "up_next" : "last_term")),
    people.map((person) => h(".person", badge(person), name(person))),
  );

export const pageDots = (box) => (due, pages) =>
  box.replaceChildren(pages.length > 1 ? `${due + 1} / ${pages.length}` : "");
