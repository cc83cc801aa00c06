// A line of the standings or the results.

import { trend } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { scoreText, t } from "../lib/words.js";
import { nameAndMembers } from "./members.js";

/** `climb` is how many places the player has risen. With `byWins` no score is shown, known or not. */
export function standingRow(row, { climb = null, byWins = row.score === null, order = 0 } = {}) {
  const figures = byWins ? [h("b.figure", row.wins), h("b.figure", row.votes)] : h("b.figure.score", scoreText(row));
  return h(
    "li.row.rise",
    { "--order": order, "data-player": row.player, class: row.rank === 1 && "leader" },
    h("b.rank", row.rank),
    climb !== null && h("span.climb", { class: trend(climb) }, climb !== 0 && [climb > 0 ? "▲" : "▼", Math.abs(climb)]),
    nameAndMembers(row),
    row.tiebreak && h("span.tiebreak", t("tiebreak_short", { by: t(`by_${row.tiebreak.by}_name`) })),
    h("span.number", t("number", row)),
    figures,
  );
}
