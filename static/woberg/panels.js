// Round the map: the players, the last scoring and the action cards.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { name } from "../lib/parts.js";
import { figure, signed, t } from "../lib/words.js";
import { areaName, paidAreas } from "./count.js";
import { target } from "./targets.js";

const scoringTitle = ({ kind, round }) => t(`scoring_${kind}`, { round });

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
        h(".gains.fit", players.map(({ colour }, seat) => h("span", chip(colour), signed(scoring.points[seat])))),
      ),
  ];
}

export function drawScoring({ players, count, board: { scoring } }) {
  const [paid, part] = [paidAreas(scoring), count?.part ?? Infinity];
  const line = (kind, label, cells) => h(`.line.${kind}`, label, cells);
  const soFar = (_, seat) => paid.slice(0, part + 1).reduce((sum, { shares }) => sum + shares[seat].points, 0);
  const share = ({ members, points, campaign, home }) => h("span", { class: campaign + home > 0 && "bonus" }, members ? points : "");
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
    h("p.legend", h("span", t("legend_dials")), h("span.bonus", t("legend_bonus"))),
  );
}

export function drawCards({ cards, players, standings, final, board }, move) {
  if (!cards.length) {
    return standings.map((row) => h(`.standing.${row.colour}`, { class: final && row.winner && "elected" }, chip(row.colour), h("b", figure(row.score)), name(row)));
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
