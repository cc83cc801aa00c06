// The power cards: what each replenishes, and who still holds it.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { target } from "./targets.js";

const MOST_IN_A_ROW = 14;

export function drawPower({ players, board, cards }, move) {
  function card(count, index) {
    const value = index + 1;
    const bidder = cards.length > 0 && players.find(({ bid }) => bid === value);
    const holders = players.map(({ colour, power_cards }) => (power_cards.includes(value) ? chip(colour) : h("i.spent")));
    return target(move, "power", value, ".power", { "data-value": value, class: bidder && ["bid", bidder.colour] }, h(".power-top", h("b", value), h("span", `+${count}`)), h(".holders", holders));
  }
  const across = Math.ceil(board.power.length / Math.ceil(board.power.length / MOST_IN_A_ROW));
  return [h(".strip-label", h("h2", t("power")), h("small", t("power_legend"))), h(".powers", { "--across": across }, board.power.map(card))];
}
