// One of the top places: the score is built up from its parts, and the tiebreak is named.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { runNumber } from "../lib/motion.js";
import { hasNamesake, numbered } from "../lib/namesakes.js";
import { certainty, name } from "../lib/parts.js";
import { figure, scoreText, signed, t } from "../lib/words.js";
import { memberList, nameAndMembers, tallest, withMembers } from "./members.js";
import { standingRow } from "./rows.js";

const LADDER_ROWS = 7;
const BEAT_MS = 600;

export const facts = ({ prices, board }) => ({ prices, ...board.reveal, rows: withMembers(board.reveal.rows, board) });

function scoreParts(row, prices) {
  if (row.score === null) return ["wins", "votes"].map((key, order) => part(key, row[key], order));
  const held = COLOURS.filter((colour) => row.holding[colour]).map((colour) =>
    h("span", chip(colour), `${row.holding[colour]}×${prices[colour] < 0 ? `(${figure(prices[colour])})` : prices[colour]}`),
  );
  return [
    part("part_chips", figure(row.chip_value), 0, held),
    part("part_cash", signed(row.cash), 1),
    part("part_bonus", signed(row.bonus), 2),
  ];
}

const part = (label, value, order, detail = []) =>
  h(".part.beat", { "--order": order }, h("span", t(label)), h(".held.fit", detail), h("b", value));

function tiebreak({ by, own, theirs }, below) {
  const margin = own === null ? "" : ` ${own}–${theirs}`;
  return t("tiebreak", { over: numbered(below), by: t(`by_${by}_name`) }) + margin;
}

/** The places above are blanks: the page has not been sent them. */
function ladder(rows, top) {
  const { rank } = rows[0];
  const first = Math.max(1, Math.min(rank - 2, top - LADDER_ROWS + 1));
  const blanks = Array.from({ length: rank - first }, (_, index) => h("li.row.blank", h("b.rank", first + index), "?"));
  const known = rows.filter((row) => row.rank <= top).map((row) => standingRow({ ...row, tiebreak: null, team: null }));
  known.forEach((line, index) => line.classList.toggle("present", rows[index].rank === rank));
  known.forEach((line, index) => line.classList.toggle("namesake", hasNamesake(rows[index], rows)));
  return h("ol.ladder", [...blanks, ...known].slice(0, LADDER_ROWS));
}

/** Those who share a rank come up together, a line each. */
function sharer(row) {
  const parts = row.score === null ? [] : [figure(row.chip_value), row.cash && signed(row.cash), row.bonus && signed(row.bonus)];
  return h("li.row", nameAndMembers(row), h("span.number", t("number", row)), h("b.figure", parts.filter(Boolean).join(" ")));
}

const sharing = (rows) => rows.filter(({ rank }) => rank === rows[0].rank);

export function draw({ prices, top, rows }) {
  const [row, other] = sharing(rows);
  const footnote = [row.tiebreak && tiebreak(row.tiebreak, rows[1]), row.certainty !== "exact" && t(certainty([row]))];
  return h(
    "section.place",
    { "--beat": `${BEAT_MS}ms`, class: row.rank === 1 && "champion" },
    h(
      ".hero",
      h(".medal", h("span", t(row.rank === 1 ? "winner" : "place")), h("b", row.rank)),
      h("h2.hero-name", other ? name({ name: t("shared") }) : [name(row), h("span.number", t("number", row))]),
      !other && row.team?.size > 0 && h(".line-up.fit", memberList(row.team)),
      other ? h("ol.rows.sharers") : h(".parts", scoreParts(row, prices)),
      h("p.hero-tiebreak.fit.beat", { "--order": 3 }, h("span.prose", footnote.filter(Boolean).join(" · "))),
      row.score !== null && h(".total.fit", h("b", scoreText(row)), h("span", t("points"))),
    ),
    ladder(rows, top),
  );
}

export function settle(root, { rows }, { animate, since }) {
  const [row, other] = sharing(rows);
  if (other && row.team) tallest(root.querySelector(".sharers"), sharing(rows).map(sharer));
  if (other) page(root.querySelector(".sharers"), sharing(rows).map(sharer), { since });
  if (!animate || row.score === null) return;
  const prefix = row.certainty === "estimate" ? "≈" : "";
  runNumber(root.querySelector(".total b"), 0, row.score, { delay: BEAT_MS, ms: 3 * BEAT_MS, prefix });
}
