// The last picture: the top three ranks, and everyone else beside them.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { hasNamesake } from "../lib/namesakes.js";
import { caveat, heading, pageNumber } from "../lib/parts.js";
import { scoreText, t } from "../lib/words.js";
import { memberList, tallest, withMembers } from "./members.js";
import { standingRow } from "./rows.js";

const CONFETTI = 30;
const MOST_ON_A_BLOCK = 3;

export const facts = ({ board }) => ({ rows: withMembers(board.reveal.rows, board) });

const isOnPodium = (row, rows) => row.rank <= 3 && rows.indexOf(row) < row.rank - 1 + MOST_ON_A_BLOCK;

/** A block has room for the members of one team. Those who share one are listed beside it too. */
const isToldInFull = (row, rows) => isOnPodium(row, rows) && !(row.team && rows.some((other) => other !== row && other.rank === row.rank));

const merit = (row) => (row.score === null ? [h("small", t("wins")), " ", row.wins] : [scoreText(row), h("small", t("points"))]);

function block(rows, rank) {
  const sharing = rows.filter((row) => row.rank === rank);
  const named = sharing.filter((row) => isOnPodium(row, rows));
  const tiebreak = sharing[0]?.tiebreak;
  return (
    sharing.length > 0 &&
    h(
      `.block.rank-${rank}.rise`,
      { "--order": 3 * (3 - rank), class: tiebreak && "on-a-tiebreak" },
      h(".winners.fit", h("div", named.map((row) => h("p.prose", row.name, hasNamesake(row, rows) && [" ", h("span.number", t("number", row))])), named.length < sharing.length && h("p", t("and_more", { count: sharing.length - named.length })))),
      h(".plinth", h("b", rank), h("p.fit", merit(sharing[0])), tiebreak && h("p.fit.parted", t("tiebreak_short", { by: t(`by_${tiebreak.by}_name`) })), sharing.length === 1 && sharing[0].team && h(".line-up.fit", memberList(sharing[0].team))),
    )
  );
}

export function draw({ rows }) {
  // Irrational steps scatter evenly, and the same way on every redraw.
  const piece = (_, index) =>
    h("span", { "--across": (index * 0.7549) % 1, "--order": (index * 0.5698) % 1 }, chip(COLOURS[index % 6]));
  return h(
    "section.podium",
    { class: rows[0]?.team && "of-teams" },
    h(".confetti", { "aria-hidden": "true" }, Array.from({ length: CONFETTI }, piece)),
    heading(t("results"), caveat(rows), h("span.pages")),
    h(".blocks", [2, 1, 3].map((rank) => block(rows, rank))),
    h("ol.rows"),
  );
}

export function settle(root, { rows }, { since }) {
  const rest = rows.filter((row) => !isToldInFull(row, rows)).map((row, order) => standingRow({ ...row, tiebreak: null }, { order: order % 10 }));
  if (rows[0]?.team) tallest(root.querySelector(".rows"), rest);
  page(root.querySelector(".rows"), rest, { since, onPage: pageNumber(root.querySelector(".pages")) });
}
