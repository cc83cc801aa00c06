// Each colour has a shape of its own, for the colour-blind and for washed-out projectors.

import SHAPES from "./chip_shapes.js";
import { h, svg } from "./dom.js";
import { figure, signed, t } from "./words.js";

export { SHAPES };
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
export const heldPrices = ({ held }) => held.length > 0 && h(".move.kept", held.map(chip), h("span.why", t("held")));

export const payoutParts = ({ cash, chips, draws }) =>
  draws ? t("payout_draws", { each: draws }) :
  !cash && !COLOURS.some((colour) => chips[colour]) ? t("payout_nothing") :
  cash ? t("cash_change", { amount: signed(cash) }) : COLOURS.filter((colour) => chips[colour]).map((colour) => [chip(colour), t("chips_change", { amount: signed(chips[colour]) })]);
