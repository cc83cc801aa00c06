// Between terms: the standings with their changes, the price chart, and who is next.

import { h } from "../lib/dom.js";
import { onPhone, page } from "../lib/layout.js";
import { certainty, heading, note, pageNumber, upNext } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { priceChart } from "./chart.js";
import { tallest, withMembers } from "./members.js";
import { standingRow } from "./rows.js";

// Members give way sooner than the table takes more pages than this.
const MOST_PAGES_WITH_MEMBERS = 3;

export const facts = ({ standings, ranked_by, frozen, board }) => ({
  rows: withMembers(standings, board).filter(({ rank }) => rank !== null),
  byWins: ranked_by === "wins",
  frozen,
  frozenIn: board.frozen_in,
  levy: board.levy,
  earlier: board.earlier_ranks,
  history: board.history,
  next: board.next,
});

export function draw({ rows, byWins, frozen, frozenIn, levy, next }) {
  const basis = certainty(rows, byWins);
  const columns = (byWins ? ["wins", "votes"] : ["score"]).map((key) => h("span.figure", t(key)));
  return h(
    "section.standings",
    h(
      ".table",
      heading(t("standings_title"), frozen && rows.length > 0 && note(t(frozenIn ? "frozen_in" : "frozen_at_start", { term: frozenIn }), "alarm")),
      rows.length
        ? [h(".columns", h("span.certainty.fit", { class: basis }, t(basis)), h("span.pages"), columns), h("ol.rows")]
        : h("p.wraps", t("frozen")),
    ),
    h(".chart-panel", levy ? h("h3.levy.fit", t("levy", { each: levy })) : h("h3", t("chart_title")), h(".chart")),
    next.length > 0 && upNext(next),
  );
}

export function settle(root, { rows, byWins, earlier, history }, { since }) {
  priceChart(root.querySelector(".chart"), history);
  if (!rows.length) return;
  const line = (row, order) =>
    standingRow(row, { climb: (earlier[row.player] ?? row.rank) - row.rank, byWins, order: order % 10 });
  const list = root.querySelector(".rows");
  const hasRoom = rows[0].team && (Math.floor(list.clientHeight / tallest(list, rows.map(line))) * MOST_PAGES_WITH_MEMBERS >= rows.length || onPhone());
  page(list, (hasRoom ? rows : rows.map(({ team, ...row }) => row)).map(line), { since, onPage: pageNumber(root.querySelector(".pages")) });
}
