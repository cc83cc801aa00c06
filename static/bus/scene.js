// One exchange as a moving picture. Places are counted in cells from the stop's front left, and it comes to rest on the result.

import { h } from "../lib/dom.js";
import { piece, routeOf } from "./figures.js";
import { coverOf, exchangeLines } from "./reasons.js";
import { cellsOf, figureAt, has, isSame } from "./stops.js";

const SEATS_Y = -2.2;
const ABOVE = 2.9;
const BESIDE = 1.6;

const place = ([x, y], stage = "") => ({ [`--x${stage}`]: x, [`--y${stage}`]: y });
const placeOf = ([row, column]) => [column - 1, row - 1];

function stage(state, exchange) {
  const { grid, side, capacity, passengers, leavers, boarded, no_seat, hidden } = exchange;
  const [rows, columns] = [grid.length, grid[0].length];
  const busLeft = (columns - capacity) / 2;
  const seatAt = (seat) => [busLeft + (side === "left" ? seat - 1 : capacity - seat), SEATS_Y];
  // Those who get off stand aside in a row behind the stop, until the others have boarded.
  const aside = (index) => [(columns - leavers.length) / 2 + index, rows + 0.15];
  const staying = passengers.map((_, index) => index + 1).filter((seat) => !leavers.some((each) => each.seat === seat));
  const actor = (kind, figure, [from, via, to], ...more) => h(`.actor.${kind}`, place(from, 0), place(via, 1), place(to), piece(state, figure), more);
  const waiting = (cell) => {
    const [turn, from] = [boarded.findIndex((each) => isSame(each, cell)), placeOf(cell)];
    if (turn < 0) return actor("stands", figureAt(grid, cell), [from, from, from], coverOf(hidden, side, cell));
    return actor("climbs", figureAt(grid, cell), [from, from, seatAt(staying.length + turn + 1)], { "--turn": turn });
  };
  const leaver = ({ seat, fate, cell, points }, index) =>
    actor("rides", passengers[seat - 1], [seatAt(seat), aside(index), fate === "waits" ? placeOf(cell) : aside(index)], { class: fate }, points > 0 && h("b.gain", `+${points}`));
  const seats = Array.from({ length: capacity }, (_, index) => [h(".cell", place(seatAt(index + 1))), h("i.number", place([seatAt(index + 1)[0], SEATS_Y + 0.72]), index + 1)]);
  return h(
    `.stage.from-${side}`,
    { "--wide": Math.max(columns, capacity) + BESIDE, "--high": rows + ABOVE + (leavers.length ? 1.2 : 0.2), "--columns": columns, "--above": ABOVE },
    h(
      ".origin",
      h(".tarmac"),
      h(`.vehicle.${routeOf(state, exchange.route).colour}`, h(".body", place([busLeft, SEATS_Y]), { "--seats": capacity }), seats),
      grid[0].map((_, index) => h("i.number", place([index, -0.72]), index + 1)),
      grid.map((_, index) => h("i.number", place([-0.72, index]), index + 1)),
      cellsOf(grid).map((cell) => h(".cell", place(placeOf(cell)), { class: has(boarded, cell) ? "boards" : has(no_seat, cell) && "no-seat" }, has(boarded, cell) && !leavers.some((each) => isSame(each.cell, cell)) && piece(state, figureAt(grid, cell)))),
      cellsOf(grid).filter((cell) => figureAt(grid, cell)).map(waiting),
      staying.map((seat, index) => actor("rides", passengers[seat - 1], [seatAt(seat), seatAt(index + 1), seatAt(index + 1)])),
      leavers.map(leaver),
    ),
  );
}

/** A redraw takes up the motion at `elapsed` seconds. */
export const drawScene = (state, exchange, elapsed) =>
  h(".scene", { "--elapsed": `${elapsed}s`, "data-stop": exchange.stop }, h(".theatre", stage(state, exchange)), h(".reasons.fit", exchangeLines(state, exchange)));
