// Round the town: the players with their supplies, and the buses with their passengers.

import { h } from "../lib/dom.js";
import { name } from "../lib/parts.js";
import { figure, t } from "../lib/words.js";
import { piece, routeName, routeOf, token } from "./figures.js";

const ROOM_BESIDE_LABELS = 4;

export function drawPlayers(state) {
  const { players, waiting_for, standings, final, board } = state;
  const winners = standings.filter((row) => row.winner).map((row) => row.player);
  const sitsOut = (player) => !final && (player.penalised || player.resting);
  const row = (player) =>
    h(
      `.seat.${player.colour}`,
      { class: [waiting_for.includes(player.player) && "due", winners.includes(player.player) && "elected"] },
      h(".person", token(player.colour, player.letter), name(player)),
      h("span.arrived", `${player.delivered}/${board.figures}`),
      h("b.points", figure(player.score)),
      h(
        ".supply.fit",
        (!sitsOut(player) || player.supply.length <= ROOM_BESIDE_LABELS) && h("span", t("supply")),
        player.supply.length ? player.supply.map((each) => piece(state, each)) : h("span", "0"),
        sitsOut(player) && h("b.resting", t("sits_out")),
      ),
    );
  const key = (mood, words) => h("p", h(".cell", { class: mood }, piece(state, "grey")), h("span", t(words)));
  return [
    h(".seats", h(".seat.captions", h("span"), h("span", t("delivered")), h("span", t("points"))), players.map(row)),
    h(".key", key("boards", "boards"), key("no-seat", "no_seat"), key(null, "hidden")),
  ];
}

/** A bus is drawn with its rear on the left, and its upper deck on top. */
export function drawBuses(state) {
  const { buses, exchange } = state;
  return buses.map(({ bus, route, direction, at, next, decks }) => {
    const deck = ({ capacity, passengers }, index) =>
      h(
        ".deck",
        { class: exchange?.bus === bus && exchange.upper === (index === 1) && "calling" },
        Array.from({ length: capacity }, (_, place) => h(".cell", passengers[place] && piece(state, passengers[place]))),
      );
    const line = routeOf(state, route);
    return h(
      `.bus.${line.colour}`,
      { "data-bus": bus },
      h(".about.fit", h("h2", t("bus", { bus })), h("p", [h("span", routeName(line)), " ", h("span", t(direction))]), h("p.leg", `${at} → ${next}`)),
      h(".garage.fit", h(".coach", decks.map(deck).reverse())),
    );
  });
}
