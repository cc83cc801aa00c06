// What a voter needs beside the pledges to work out their worth, alike with paper and without.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";

// A pledge that names more colours is read against the whole strip.
const MOST_BESIDE = 3;

/** Each colour's chips and price. `chips` is null until they have been counted. */
export function holdings(chips, prices) {
  const pile = (colour, index) =>
    h(`li.${colour}`, { class: chips?.[index] === 0 && "none" }, h("span", chip(colour), h("b", chips ? chips[index] : "?")), " ", h("small", t("at_price", { price: figure(prices[index]) })));
  return h(".holdings", h("h3", t("holdings_title")), h("ol", COLOURS.map(pile)));
}

/** The voter's chips of the colours that one pledge names. */
export function heldOf(named, chips) {
  if (!chips || !named.length || named.length > MOST_BESIDE) return null;
  const pile = (index) => h("span", { class: !chips[index] && "none" }, chip(COLOURS[index]), h("b", chips[index]));
  return h("span.held-of", { role: "group", "aria-label": t("you_hold") }, named.map(pile));
}
