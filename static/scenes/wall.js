// Who goes where: a tile for each team, on as few pages as can be read. Only a tile that has changed is drawn again.

import { h } from "../lib/dom.js";
import { fitAll, onPhone } from "../lib/layout.js";
import { name } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { LONGEST_NAME, memberList, shortened, unnamed } from "./members.js";

// Long enough to look through a page for one's name.
const TURN_MS = 8000;
// Sizes of the members' type to try, in rem. The last is the board's least.
const SIZES = [2.6, 2.3, 2, 1.8, 1.65, 1.5];
const MOST_ACROSS = 6;
// Long names are cut to this only where that saves a page.
const CROWDED_NAME = 28;
// A tile's measures in em of that type, as in board_teams.css.
const TILE = { beside: 3.7, narrowest: 8, above: 1.65, line: 1.2, gap: 1 };

const ruler = document.createElement("canvas").getContext("2d");
const walls = new WeakMap();

const placeholder = ({ bot, size }) => size === 0 && t(bot ? "tables_bot" : "tables_empty");

/** Of each of the table's names, in em. Measuring text needs no layout, so a whole hall can arrive at once. */
const widthsOf = (table, longest) => [...table.names.map((each) => shortened(each, longest)), unnamed(table) || placeholder(table)].filter(Boolean).map((each) => ruler.measureText(each).width / 100 + TILE.gap);

function linesOf(widths, room) {
  let [lines, left] = [0, 0];
  for (const width of widths) {
    if (width > left) [lines, left] = [lines + Math.ceil(width / room), room];
    left -= width;
  }
  return lines;
}

/** The grid with the fewest pages, and of those the one with the largest type. */
function gridFor(box, tables, longest) {
  const style = getComputedStyle(box);
  const [rem, gap] = [getComputedStyle(document.documentElement).fontSize, style.rowGap].map(parseFloat);
  ruler.font = `600 100px ${style.fontFamily}`;
  const widths = tables.map((table) => widthsOf(table, longest));
  const narrowest = Math.max(TILE.narrowest, ...widths.flat());
  const grids = SIZES.flatMap((size) =>
    Array.from({ length: MOST_ACROSS }, (_, index) => {
      const [across, em] = [index + 1, size * rem];
      const room = ((box.clientWidth + gap) / across - gap) / em - TILE.beside;
      if (across > 1 && room < narrowest) return [];
      const height = (TILE.above + TILE.line * Math.max(...widths.map((each) => linesOf(each, room)))) * em;
      const down = Math.floor((box.clientHeight + gap) / (height + gap));
      return down ? [{ size, across, pages: Math.ceil(tables.length / (across * down)) }] : [];
    }).flat(),
  );
  const { size, across, pages } = grids.sort((one, other) => one.pages - other.pages)[0] ?? { size: SIZES.at(-1), across: 1, pages: tables.length };
  const down = Math.ceil(tables.length / pages / across);
  return { size, across, down, most: across * down, pages, longest };
}

const arrange = (box, tables) => [LONGEST_NAME, CROWDED_NAME].map((longest) => gridFor(box, tables, longest)).sort((one, other) => one.pages - other.pages)[0];

const tile = (table, newcomers, longest) =>
  h(
    "li.table-tile",
    { "data-player": table.player, class: [table.size === 0 && "vacant", newcomers?.size > 0 && "greeting"] },
    h("b.table-number", table.player),
    name(table),
    h(".seated.fit", placeholder(table) ? h("p.members", placeholder(table)) : memberList(table, newcomers, longest)),
  );

/**
 * Call on every tick. `newcomers` are names by team.
 * @param {HTMLElement} box @param {Map<number, Set<string>>} [newcomers]
 * @returns {{ shown: object[], page: number, pages: number }}
 */
export function drawWall(box, tables, newcomers = new Map()) {
  const wall = walls.get(box) ?? { since: Date.now(), tiles: new Map() };
  walls.set(box, wall);
  const isNew = tables !== wall.tables;
  if (isNew) wall.grid = onPhone() ? { size: 2, across: 1, down: tables.length, most: tables.length } : arrange(box, tables);
  const { size, across, down, most } = wall.grid;
  const pages = Math.ceil(tables.length / most);
  const page = Math.floor((Date.now() - wall.since) / TURN_MS) % pages;
  const shown = tables.slice(page * most, (page + 1) * most);
  if (isNew || page !== wall.page) {
    for (const [property, value] of Object.entries({ "--across": across, "--down": down, "font-size": `${size}rem` })) box.style.setProperty(property, value);
    const keyOf = (table) => JSON.stringify([wall.grid, table]);
    const tiles = new Map(shown.map((table) => [keyOf(table), wall.tiles.get(keyOf(table)) ?? tile(table, newcomers.get(table.player), wall.grid.longest)]));
    for (const [key, old] of wall.tiles) if (!tiles.has(key)) old.remove();
    [...tiles.values()].forEach((each, place) => box.children[place] === each || box.insertBefore(each, box.children[place]));
    for (const [key, each] of tiles) if (!wall.tiles.has(key)) fitAll(each);
    Object.assign(wall, { tables, page, tiles });
  }
  return { shown, page, pages };
}
