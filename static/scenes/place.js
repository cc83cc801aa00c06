// One of the top places: the score is built up from its parts, and the tiebreak is named.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { runNumber } from "../lib/motion.js";
import { name } from "../lib/parts.js";
import { figure, scoreText, signed, t } from "../lib/words.js";
import { standingRow } from "./rows.js";

const LADDER_ROWS = 7;
const BEAT_MS = 600;

export const facts = ({ prices, board }) => ({ prices, ...board.reveal });

function scoreParts(row, prices) {
  if (row.score === null) return ["wins", "votes"].map((key, order) => part(key, row[key], order));
  const held = COLOURS.filter((colour) => row.holding[colour]).map((colour) =>
    h("span", chip(colour), `${row.holding[colour]}×${figure(prices[colour])}`),
  );
  return [
    part("part_chips", figure(row.chip_value), 0, held),
    part("part_cash", signed(row.cash), 1),
    part("part_bonus", signed(row.bonus), 2),
  ];
}

const part = (label, value, order, detail = []) =>
  h(".part.beat", { "--order": order }, h("span", t(label)), h(".held.fit", detail), h("b", value));

function tiebreak({ by, over, own, theirs }) {
  const margin = own === null ? "" : ` ${own}–${theirs}`;
  return t("tiebreak", { over, by: t(`by_${by}_name`) }) + margin;
}

export function draw({ prices, finalists, rows }) {
  const [row] = rows;
  // The places still to come are blanks: the page has not been sent them.
  const first = Math.max(1, Math.min(row.place - 2, finalists - LADDER_ROWS + 1));
  const ladder = Array.from({ length: Math.min(LADDER_ROWS, finalists) }, (_, index) => first + index).map((place) =>
    place < row.place ? h("li.row.blank", h("b.rank", place), "?") : standingRow({ ...rows[place - row.place], tiebreak: null }),
  );
  ladder[row.place - first].classList.add("present");
  return h(
    "section.place",
    { "--beat": `${BEAT_MS}ms`, class: row.rank === 1 && "champion" },
    h(
      ".hero",
      h(".medal", h("span", t(row.rank === 1 ? "winner" : "place")), h("b", row.rank)),
      h("h2.hero-name", name(row), h("span.number", t("number", row))),
      h(".parts", scoreParts(row, prices)),
      h("p.hero-tiebreak.fit.beat", { "--order": 3 }, row.tiebreak && tiebreak(row.tiebreak)),
      row.score !== null && h(".total.fit", h("b", scoreText(row)), h("span", t("points"))),
    ),
    h("ol.ladder", ladder),
  );
}

export function settle(root, { rows: [row] }, { animate }) {
  if (!animate || row.score === null) return;
  const prefix = row.certainty === "estimate" ? "≈" : "";
  runNumber(root.querySelector(".total b"), 0, row.score, { delay: BEAT_MS, ms: 3 * BEAT_MS, prefix });
}
