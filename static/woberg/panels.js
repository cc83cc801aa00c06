// Round the map: the players, the last scoring and the action cards.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { name } from "../lib/parts.js";
import { figure, signed, t } from "../lib/words.js";
import { paidAreas } from "./count.js";
import { bonusIcon } from "./map.js";
import { areaName, scoreReason, scoringTitle, shareReason } from "./reasons.js";
import { target } from "./targets.js";

/** Players who tie share a line. */
function paidShares(players, { shares }) {
  const paid = shares.filter(({ points }) => points > 0).sort((one, other) => one.rank - other.rank);
  const chips = (why) => players.map(({ colour }, seat) => paid.includes(shares[seat]) && shareReason(shares[seat]) === why && chip(colour));
  return paid.length ? [...new Set(paid.map(shareReason))].map((why) => h("p.paid", chips(why), h("span", why))) : h("p.paid", t("count_nobody"));
}

export function drawPlayers({ players, before, waiting_for, board: { played, scoring } }) {
  const changed = (player, key) => ({ class: before && before[player.player - 1][key] !== player[key] && "changed" });
  const row = (player) =>
    h(
      `.seat.${player.colour}`,
      { class: [waiting_for.includes(player.player) && "due", played.includes(player.player) && "played"] },
      h(".person", chip(player.colour), name(player)),
      player.dialled ? h(".dialled.fit", h("span", t("dial_set"))) : [h("span", player.bid && h("b.badge", player.bid)), h("span", changed(player, "hand"), player.hand), h("span", changed(player, "pool"), player.pool)],
      h("b.points", changed(player, "score"), figure(player.score)),
    );
  const place = scoring && scoring.kind === "poll" && h("span.polled", ` · ${scoring.areas[0].area}`);
  return [
    h(".seats", h(".seat.captions", h("span"), ["bid", "hand", "pool", "points"].map((key) => h("span", t(key)))), players.map(row)),
    scoring &&
      h(
        ".last-scoring",
        h(".fit", h("span", scoringTitle(scoring), place)),
        scoring.kind === "general"
          ? h(".gains.fit", players.map(({ colour }, seat) => h("span", chip(colour), signed(scoring.points[seat]))))
          : paidShares(players, scoring.areas[0]),
      ),
  ];
}

export function drawScoring({ players, count, board: { scoring, bonus } }) {
  const [paid, part] = [paidAreas(scoring), count?.part ?? Infinity];
  const line = (kind, label, cells) => h(`.line.${kind}`, label, cells);
  const soFar = (_, seat) => paid.slice(0, part + 1).reduce((sum, { shares }) => sum + shares[seat].points, 0);
  const share = ({ members, points, tied, campaign, home }) =>
    h("span.share", { class: campaign + home > 0 && "bonus" }, members > 0 && [points, tied && h("i.tie", "="), h("span.bonuses", home > 0 && bonusIcon("home"), campaign > 0 && bonusIcon("campaign"))]);
  const arrivals = (area) => scoring.dials.filter(({ region }) => region === area).map(({ player }) => chip(players[player - 1].colour));
  return h(
    ".scoring",
    { "--players": players.length },
    h("h2", scoringTitle(scoring)),
    h(
      ".lines.fit",
      line("heads", h("span"), players.map(({ colour }) => h("span", chip(colour)))),
      paid.map(({ area, shares }, index) => line(index === part ? "area.counted" : index > part ? "area.to-come" : "area", h(".label", h(".name.fit", h("span", areaName(area))), arrivals(area)), index <= part && shares.map(share))),
      line("total", h(".label", t("total")), players.map(soFar).map((points) => h("span", signed(points)))),
    ),
    h("p.legend", h("span", h("i.tie", "="), t("legend_tie")), ["home", "campaign"].map((why) => h("span", bonusIcon(why), t(`legend_${why}`))), h("span", t("legend_bonus", { bonus })), h("span", t("legend_dials"))),
  );
}

export function drawCards({ cards, players, standings, final, count, board }, move) {
  if (!cards.length) {
    const share = (row) => count.area.shares[row.player - 1];
    const why = (row) => (count?.area ? share(row).members > 0 && shareReason(share(row)) : scoreReason(board, row.player));
    return standings.map((row) => h(`.standing.${row.colour}`, { class: final && row.winner && "elected" }, chip(row.colour), h("b", figure(row.score)), name(row), h(".why.fit", h("p", why(row)))));
  }
  return cards.map(({ stack, action, taken_by }) =>
    target(
      move,
      "cards",
      stack,
      ".action",
      { "data-stack": stack, class: taken_by && (board.played.includes(taken_by) ? "taken" : "in-use") },
      h(".action-top", h("b.badge", stack), h("h2.name.fit", h("span", t(`action_${action}`))), taken_by && chip(players[taken_by - 1].colour)),
      h(".fit", h("p", t(`effect_${action}`))),
    ),
  );
}
