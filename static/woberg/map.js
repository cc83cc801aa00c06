// The town: an island for each region, a bridge for each border, and Woberg itself.

import { chip } from "../lib/chips.js";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/words.js";

const HOUSE = "M12 2 23 12h-3v10H4V12H1z";
const STAR = "m12 1 3.2 7.4 8 .7-6.1 5.3 1.8 7.8L12 18.1l-6.9 4.1 1.8-7.8L.8 9.1l8-.7z";

const icon = (name, outline, label) => svg(`svg.${name}`, { viewBox: "0 0 24 24", role: "img", "aria-label": label }, svg("path", { d: outline }));

const values = (paid) => h(".values", paid.map((value) => h("b", value)));

/** A house stands round the shape of a player whose home it is. */
function party({ colour }, count, isHome) {
  if (!count && !isHome) return null;
  return h(`.party.${colour}`, h(".emblem", { class: isHome && "at-home" }, isHome && icon("house", HOUSE, t("home")), chip(colour)), h("b", count));
}

export function drawMap({ players, leader, board }) {
  const { columns, rows, islands, bridges } = board.map;
  const mood = (region) => (region === leader ? "campaign" : board.placeable.includes(region) && "placeable");
  const picture = svg(
    "svg.town",
    { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    bridges.map((points) => svg("polyline", { points: points.join(" "), class: points.length > 2 && "ferry" })),
    islands.map(({ region, shore }) => svg("polygon", { points: shore.join(" "), class: mood(region) })),
  );
  const label = ({ region, column, row }) =>
    h(
      ".island",
      { "--column": column + 1, "--row": row + 1, "data-region": region, class: mood(region) },
      h(".island-top", h("h2.name.fit", h("span", region)), values(board.values[region])),
      h(".parties.fit", players.map((player) => party(player, player.regions[region], player.home === region))),
      region === leader && h(".tag.leader", icon("star", STAR, t("leader")), h("span", { "aria-hidden": "true" }, t("leader"))),
    );
  return h(".islands", { "--columns": columns, "--rows": rows, "--across": Math.max(3, columns) }, picture, islands.map(label));
}

export const drawHall = ({ players, board }) =>
  h(
    ".hall",
    { class: board.placeable.length > 0 && "placeable" },
    h("div", h("h2", t("woberg")), values(board.values.woberg)),
    h(".parties.fit", players.map((player) => party(player, player.woberg, false))),
  );
