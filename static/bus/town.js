// The town: the stops in reading order, each under its stretch of road. So a bus going up always drives to the right.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { piece, routeOf, token } from "./figures.js";
import { ground, plainCell, road } from "./stops.js";

function stopCard(state, each, targets, moved) {
  const { board, players } = state;
  const { stop, grid } = each;
  const homes = players.filter(({ home }) => home === stop && !board.by_figure).map(({ colour, letter }) => token(colour, letter));
  if (board.grey_stops.includes(stop)) homes.push(piece(state, "grey"));
  return h(
    ".stop",
    { "data-stop": stop, class: state.buses[state.exchange?.bus - 1]?.at === stop && "calling" },
    targets?.stop(stop),
    h(".stop-top", h("h2.badge", stop), homes.length > 0 && h(".homes.fit", h("span", t("home")), homes)),
    road(state, each),
    ground(grid, (cell) => plainCell(state, each, cell, { class: moved(stop, cell) && "moved" }, targets?.cell(stop, cell))),
  );
}

function street(state, stop) {
  const { board, buses } = state;
  const marker = ({ bus, route, direction }) => h(`b.pointer.${routeOf(state, route).colour}`, { class: direction === "down" && "backwards" }, bus);
  const lane = ({ name, colour, stops }) => {
    const here = buses.filter((bus) => bus.route === name && bus.at === stop);
    return h(`.loop.${colour}`, stops.includes(stop) && h(".halt", here.length ? here.map(marker) : h("i")));
  };
  return h(".street", { "--first": board.routes.findIndex(({ stops }) => stops.includes(stop)) }, board.routes.map(lane));
}

/** `targets` gives what can be tapped, if anything can, and `moved` says which cells the latest action changed. */
export function drawTown(state, targets, moved) {
  const { columns, routes } = state.board;
  const block = (each) => h(".block", street(state, each.stop), stopCard(state, each, targets, moved));
  return h(".ring", { "--across": columns, "--lanes": routes.length, class: columns <= 5 && "roomy" }, state.stops.map(block));
}
