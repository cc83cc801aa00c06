// Each colour has a shape of its own, for the colour-blind and for washed-out projectors.

import { h, svg } from "./dom.js";
import { figure, signed, t } from "./words.js";

export const SHAPES = {
  red: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
  yellow: "M12 2.5 22.5 21H1.5z",
  green: "M3 3h18v18H3z",
  blue: "M12 1 23 12 12 23 1 12z",
  white: "M6.7 2.8h10.6L22.6 12l-5.3 9.2H6.7L1.4 12z",
  pink: "M12 21.5C5 16 2 12.5 2 8.5a5.4 5.4 0 0 1 10-2.7 5.4 5.4 0 0 1 10 2.7c0 4-3 7.5-10 13z",
};
export const COLOURS = Object.keys(SHAPES);

export const chip = (colour) =>
  svg(`svg.chip.${colour}`, { viewBox: "0 0 24 24", role: "img", "aria-label": t(colour) }, svg("path", { d: SHAPES[colour] }));

export const trend = (change) => (change > 0 ? "up" : change < 0 ? "down" : "level");

/** One line for each price that a step changes: `● Red 10 → 12`. */
export function priceMoves({ before, after }) {
  return COLOURS.filter((colour) => before[colour] !== after[colour]).map((colour) =>
    h(
      ".move",
      { class: trend(after[colour] - before[colour]) },
      chip(colour),
      h("span.colour", { "aria-hidden": "true" }, t(colour)),
      h("span.before", figure(before[colour])),
      h("span.arrow", "→"),
      h("b.after", { "data-from": before[colour], "data-to": after[colour] }, figure(after[colour])),
    ),
  );
}

/** A tag for each price that a floor, cap or freeze kept back. */
export const heldPrices = ({ held }) => held.length > 0 && h(".move.kept", held.map(chip), h("span.colour", t("held")));

export const payoutParts = ({ cash, chips }) =>
  cash ? t("cash_change", { amount: signed(cash) }) : COLOURS.filter((colour) => chips[colour]).map((colour) => [chip(colour), signed(chips[colour])]);
