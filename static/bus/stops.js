// One stop, at any size: its next bus, and its cells with their numbers. A cell is `[row, column]`, counted from 1.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { piece, routeOf } from "./figures.js";

export const isSame = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];

export const has = (cells, cell) => Boolean(cells?.some((each) => isSame(each, cell)));

export const figureAt = (grid, [row, column]) => grid[row - 1][column - 1];

export const stopIn = ({ stops }, number) => stops.find(({ stop }) => stop === number);

export const cellsOf = (grid) => grid.flatMap((line, row) => line.map((_, column) => [row + 1, column + 1]));

/** Where a figure that is placed in the column would stand. */
export const frontmostFree = (grid, column) => [grid.findIndex((line) => !line[column - 1]) + 1, column];

export const moodOf = (next, cell) => (has(next?.boarding, cell) ? "boards" : has(next?.visible, cell) && "no-seat");

const colourOfBus = (state, bus) => routeOf(state, state.buses[bus - 1].route).colour;

export function road(state, { stop, next }) {
  if (!state.board.pickups[stop]?.length) return h(".road.fit", h("span", state.final ? "" : t("no_bus")));
  const when = ["here", "next"][next.moves_away] ?? "later";
  const pointer = ({ bus, side }) => h(`b.pointer.${colourOfBus(state, bus)}`, { class: side === "right" && "backwards" }, bus);
  return h(`.road.fit.from-${next.side}.${when}`, state.board.pickups[stop].map(pointer), h("span", t(when, { moves: next.moves_away })));
}

/** It marks a figure that would be left by the first bus, and taken by another. */
export function laterBus(state, stop, cell) {
  const pickup = state.board.pickups[stop]?.slice(1).find(({ boarding }) => has(boarding, cell));
  return pickup && h(`b.later-bus.${colourOfBus(state, pickup.bus)}`, pickup.bus);
}

export const plainCell = (state, { grid, next }, cell, ...more) =>
  h(".cell", { class: moodOf(next, cell) }, figureAt(grid, cell) && piece(state, figureAt(grid, cell)), more);

/** With `arrows`, there is a margin all round, for whatever `arrows(way, line)` gives. */
export function ground(grid, drawCell, arrows) {
  const [rows, columns, edge] = [grid.length, grid[0].length, arrows ? 2 : 1];
  // The numbers are in row 0 and column 0.
  const at = (row, column, child) => child && h(".spot", { "--row": row + edge, "--column": column + edge }, child);
  const lines = (count, draw) => Array.from({ length: count }, (_, index) => draw(index + 1));
  return h(
    ".ground",
    { "--rows": rows, "--columns": columns, class: arrows && "with-arrows" },
    h(
      ".cells",
      lines(columns, (column) => [at(0, column, h("i.number", column)), at(-1, column, arrows?.("forward", column)), at(rows + 1, column, arrows?.("back", column))]),
      lines(rows, (row) => [at(row, 0, h("i.number", row)), at(row, -1, arrows?.("left", row)), at(row, columns + 1, arrows?.("right", row))]),
      cellsOf(grid).map((cell) => at(...cell, drawCell(cell))),
    ),
  );
}
