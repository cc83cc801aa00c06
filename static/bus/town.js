// The town: the stops in two rows, and between them a loop for each route, with the buses on it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { piece, routeOf, token } from "./figures.js";

const has = (cells, row, column) => cells?.some(([r, c]) => r === row + 1 && c === column + 1);

function road(state, next) {
  if (!next) return h(".road.fit", h("span", state.final ? "" : t("no_bus")));
  const when = ["here", "next"][next.moves_away] ?? "later";
  const { colour } = routeOf(state, state.buses[next.bus - 1].route);
  return h(`.road.fit.from-${next.side}.${when}`, h(`b.pointer.${colour}`, next.bus), h("span", t(when, { moves: next.moves_away })));
}

function stopCard(state, { stop, grid, next }) {
  const { board, players } = state;
  const [along, side] = board.places[stop];
  const mood = (row, column) => (has(next?.boarding, row, column) ? "boards" : has(next?.visible, row, column) && "no-seat");
  const cells = grid.map((line, row) => line.map((figure, column) => h(".cell", { class: mood(row, column) }, figure && piece(state, figure))));
  const homes = players.filter(({ home }) => home === stop && !board.by_figure).map(({ colour, letter }) => token(colour, letter));
  if (board.grey_stops.includes(stop)) homes.push(piece(state, "grey"));
  return h(
    `.stop.side-${side}`,
    { "--along": along + 1, "--rows": grid.length, "--columns": grid[0].length, "data-stop": stop, class: next?.moves_away === 0 && "calling" },
    h(".stop-top", h("h2.badge", stop), homes.length > 0 && h(".homes.fit", h("span", t("home")), homes)),
    road(state, next),
    h(".ground", h(".cells", cells)),
  );
}

function loops(state) {
  const { board, buses } = state;
  const at = (stop, lane) => ({ "--along": (board.places[stop][0] + 0.5) / board.columns, "--lane": lane, class: `side-${board.places[stop][1]}` });
  const laneOf = (name) => board.routes.indexOf(routeOf(state, name));
  const stems = state.stops.map(({ stop }) => h(".stem", at(stop, board.routes.findLastIndex(({ stops }) => stops.includes(stop)))));
  const marker = ({ bus, route, direction, at: stop }) =>
    h(`b.pointer.${routeOf(state, route).colour}`, { class: (direction === "up") === (board.places[stop][1] === 1) && "backwards" }, bus);
  const halt = ({ name, colour }, stop) => {
    const here = buses.filter((bus) => bus.route === name && bus.at === stop);
    return h(`.halt.${colour}`, at(stop, laneOf(name)), here.length ? here.map(marker) : h("i"));
  };
  return h(
    ".loops",
    board.routes.map(({ colour }, lane) => h(`.loop.${colour}`, { "--lane": lane })),
    stems,
    board.routes.map((route) => route.stops.map((stop) => halt(route, stop))),
  );
}

export function drawTown(state) {
  const { columns, routes } = state.board;
  return h(".ring", { "--across": columns, "--lanes": routes.length, class: columns <= 5 && "roomy" }, loops(state), state.stops.map((stop) => stopCard(state, stop)));
}
