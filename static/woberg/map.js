// The town: an island for each region, a bridge for each border, and Woberg itself.

import { chip } from "../lib/chips.js";
import { h, svg } from "../lib/dom.js";
import { signed, t } from "../lib/words.js";
import { membersIn } from "./members.js";
import { target } from "./targets.js";

const HOUSE = "M12 2 23 12h-3v10H4V12H1z";
const STAR = "m12 1 3.2 7.4 8 .7-6.1 5.3 1.8 7.8L12 18.1l-6.9 4.1 1.8-7.8L.8 9.1l8-.7z";

const icon = (name, outline, label) => svg(`svg.${name}`, { viewBox: "0 0 24 24", role: "img", "aria-label": label }, svg("path", { d: outline }));

export const bonusIcon = (why) => icon("bonus-icon", why === "home" ? HOUSE : STAR, t(`legend_${why}`));

const values = (paid) => h(".values", paid.map((value) => h("b", value)));

/** The one who has most members there, unless that is shared. */
function leaderOf(players, area) {
  const most = Math.max(...players.map((player) => membersIn(player, area)));
  const best = players.filter((player) => membersIn(player, area) === most);
  return best.length === 1 ? best[0] : null;
}

/** A house stands round the shape of a player whose home it is. Beside it is what a move would change. */
function parties({ players, before }, area) {
  const first = leaderOf(players, area);
  function party(player, seat) {
    const [count, isHome] = [membersIn(player, area), player.home === area];
    const delta = before ? count - membersIn(before[seat], area) : 0;
    if (!count && !isHome && !delta) return null;
    return h(
      `.party.${player.colour}`,
      { class: player === first && "leads" },
      h(".emblem", { class: isHome && "at-home" }, isHome && icon("house", HOUSE, t("home")), chip(player.colour)),
      h("b", { title: player === first && t("leads") }, count),
      delta !== 0 && h("span.delta", signed(delta)),
    );
  }
  return h(".parties.fit", players.map(party));
}

export function drawMap(state, move) {
  const { leader, board, count } = state;
  const { columns, rows, islands, bridges } = board.map;
  const mood = (region) => (region === leader ? "campaign" : board.placeable.includes(region) && "placeable");
  const aim = (region) => (count?.area?.area === region ? "counted" : move.picked?.includes(region) ? "picked" : move.areas && (move.areas[region] ? "target" : "barred"));
  const picture = svg(
    "svg.town",
    { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    bridges.map((points) => svg("polyline", { points: points.join(" "), class: points.length > 2 && "ferry" })),
    islands.map(({ region, shore }) => svg("polygon", { points: shore.join(" "), class: [mood(region), aim(region)] })),
  );
  const label = ({ region, column, row }) =>
    target(
      move,
      "areas",
      region,
      ".island",
      { "--column": column + 1, "--row": row + 1, "data-region": region, class: mood(region) },
      h(".island-top", h("h2.name.fit", h("span", region)), values(board.values[region])),
      parties(state, region),
      region === leader && h(".tag.leader", icon("star", STAR, t("leader")), h("span", { "aria-hidden": "true" }, t("leader"))),
    );
  const legend = h("p.map-legend", board.placeable.length > 0 && h("span", h("i.may-place"), t("legend_place")), h("span", h("i.in-the-lead"), t("leads")));
  return [h(".islands", { "--columns": columns, "--rows": rows, "--across": Math.max(3, columns) }, picture, islands.map(label)), legend];
}

export const drawHall = (state, move) =>
  target(
    move,
    "areas",
    "woberg",
    ".hall",
    { class: state.board.placeable.length > 0 && "placeable", "data-region": "woberg" },
    h("div", h("h2", t("woberg")), values(state.board.values.woberg)),
    parties(state, "woberg"),
  );
