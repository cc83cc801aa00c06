// Round the town: the players with their supplies, and the buses with their passengers.

import { h } from "../lib/dom.js";
import { name } from "../lib/parts.js";
import { figure, t } from "../lib/words.js";
import { piece, routeName, routeOf, token } from "./figures.js";

const ROOM_BESIDE_LABELS = 4;

export function drawPlayers(state) {
  const { players, waiting_for, standings, final, board } = state;
  const winners = standings.filter((row) => row.winner).map((row) => row.player);
  const sitsOut = (player) => !final && (player.penalised || player.resting || state.passing.includes(player.player));
  const row = (player) =>
    h(
      `.seat.${player.colour}`,
      { class: [waiting_for.includes(player.player) && "due", winners.includes(player.player) && "elected"] },
      h(".person", token(player.colour, player.letter), name(player)),
      h("span.arrived", `${player.delivered}/${board.to_deliver[player.player - 1]}`),
      h("b.points", figure(player.score)),
      h(
        ".supply.fit",
        (!sitsOut(player) || player.supply.length <= ROOM_BESIDE_LABELS) && h("span", t("supply")),
        player.supply.length ? player.supply.map((each) => piece(state, each)) : h("span", "0"),
        sitsOut(player) && h("b.resting", t(player.penalised || player.resting ? "sits_out" : "passing")),
      ),
    );
  const key = (mood, words) => h("p", h(".cell", { class: mood }, piece(state, "grey")), h("span", t(words)));
  return [
    h(".seats", h(".seat.captions", h("span"), h("span", t("delivered")), h("span", t("points"))), players.map(row)),
    h(".key", key("boards", "boards"), key("no-seat", "no_seat"), key(null, "hidden"), h("p", h("span", t("grey_is")))),
  ];
}

/** A bus is drawn with its rear on the left, and its upper deck on top. */
export function coach(state, { bus, route, decks }) {
  const { exchange } = state;
  const seats = (capacity, draw) => Array.from({ length: capacity }, (_, place) => draw(place));
  const deck = ({ capacity, passengers }, index) =>
    h(
      ".deck",
      { class: exchange?.bus === bus && exchange.upper === (index === 1) && "calling" },
      seats(capacity, (place) => h(".cell", passengers[place] && piece(state, passengers[place]))),
    );
  const numbers = seats(Math.max(...decks.map(({ capacity }) => capacity)), (place) => h("span", h("i.number", place + 1)));
  return h(".garage.fit", h(`.coach.${routeOf(state, route).colour}`, decks.map(deck).reverse(), h(".seat-numbers", numbers)));
}

export function drawBuses(state, targets) {
  return state.buses.map((each) => {
    const { bus, route, direction, at, next } = each;
    return h(
      ".bus",
      { "data-bus": bus },
      targets?.bus(bus),
      h(".about.fit", h("h2", t("bus", { bus })), h("p", [h("span", routeName(routeOf(state, route))), " ", h("span", t(direction))]), h("p.leg", `${at} → ${next}`)),
      coach(state, each),
    );
  });
}
