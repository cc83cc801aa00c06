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

export function road(state, next) {
  if (!next) return h(".road.fit", h("span", state.final ? "" : t("no_bus")));
  const when = ["here", "next"][next.moves_away] ?? "later";
  const { colour } = routeOf(state, state.buses[next.bus - 1].route);
  return h(`.road.fit.from-${next.side}.${when}`, h(`b.pointer.${colour}`, next.bus), h("span", t(when, { moves: next.moves_away })));
}

export const plainCell = (state, { grid, next }, cell, ...more) =>
  h(".cell", { class: moodOf(next, cell) }, figureAt(grid, cell) && piece(state, figureAt(grid, cell)), more);

/** With `arrows`, there is a margin all round, for whatever `arrows(way, line)` gives. */
export function ground(grid, drawCell, arrows) {
  const [rows, columns, margin] = [grid.length, grid[0].length, arrows ? 1 : 0];
  const at = (row, column, child) => child && h(".spot", { "--row": row, "--column": column }, child);
  const [top, left] = [1 + margin, 1 + margin];
  return h(
    ".ground",
    { "--rows": rows + 2 * margin, "--columns": columns + 2 * margin },
    h(
      ".cells",
      grid[0].map((_, index) => [at(1, left + index + 1, h("i.number", index + 1)), at(top, left + index + 1, arrows?.("forward", index + 1)), at(top + rows + 1, left + index + 1, arrows?.("back", index + 1))]),
      grid.map((_, index) => [at(top + index + 1, 1, h("i.number", index + 1)), at(top + index + 1, left, arrows?.("left", index + 1)), at(top + index + 1, left + columns + 1, arrows?.("right", index + 1))]),
      cellsOf(grid).map((cell) => at(top + cell[0], left + cell[1], drawCell(cell))),
    ),
  );
}
