// The lower places, a page at a time from the bottom up.

import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { now } from "../lib/live.js";
import { caveat, heading, note } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { tallest, withMembers } from "./members.js";
import { standingRow } from "./rows.js";

const PAGE_MS = 5000;
const MOST_ON_A_PAGE = 16;

export const facts = ({ board }, { at }) => ({ rows: withMembers(board.reveal.rows, board), at });

export const draw = ({ rows }) => h("section.sweep", heading(t("results"), caveat(rows), note("", "strong")), h("ol.rows"));

export function settle(root, { rows, at }) {
  // From the MC's cue, so that a page opened late joins the sweep where it is.
  const since = Date.now() - (now() - at) * 1000;
  const onPage = (due, pages) => {
    const ranks = pages[due].map((line) => line.querySelector(".rank").textContent);
    root.querySelector(".note.strong").textContent = t("places", { first: ranks[0], last: ranks.at(-1) });
    root.querySelector(".rows").style.setProperty("--down", Math.ceil(ranks.length / 2));
    pages[due].forEach((line, index) => line.style.setProperty("--order", ranks.length - 1 - index));
  };
  const [list, lines] = [root.querySelector(".rows"), rows.map((row) => standingRow(row))];
  const most = rows[0].team ? Math.min(MOST_ON_A_PAGE, 2 * Math.max(1, Math.floor(list.clientHeight / tallest(list, lines)))) : MOST_ON_A_PAGE;
  page(list, lines, { since, upwards: true, most, ms: PAGE_MS, onPage });
}
