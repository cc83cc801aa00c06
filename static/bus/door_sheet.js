// At the door: who gets off, or which greys are put off. Those who have arrived are chosen to begin with.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { play, propose, startOver } from "../side/play.js";
import { listOf, nameOf } from "../side/wording.js";
import { itinerary } from "./bus_sheet.js";
import { deckName, piece, routeOf } from "./figures.js";
import { boardingLines, exchangeLines } from "./reasons.js";
import { sheet } from "./sheet.js";
import { ground, plainCell, stopIn } from "./stops.js";

const isIdle = () => !play.proposal && !play.problem && !play.sending;

/** `state` is the game as it stands, and `shown` as the proposal would leave it. */
export function doorSheet(state, shown, question) {
  const { exchange, buses, players, board, waiting_for } = state;
  const bus = buses[exchange.bus - 1];
  const { passengers } = bus.decks[Number(exchange.upper)];
  const arrived = question.options.filter((seat) => passengers[seat - 1].destination === bus.at);
  const chosen = play.proposal?.answer ?? arrived;
  if (isIdle()) queueMicrotask(() => isIdle() && propose(question, arrived));

  function seatButton(figure, index) {
    const seat = index + 1;
    const isOff = chosen.includes(seat) || board.call.asking.includes(seat);
    const content = [h("i.number", seat), piece(state, figure), h("span.bound", figure !== "grey" && t("bound_for", { stop: figure.destination }))];
    if (!question.options.includes(seat)) return h(".passenger", content, h("span", isOff && t("off")));
    // Once no more greys fit, the one that was chosen first makes way.
    const toggled = isOff ? chosen.filter((each) => each !== seat) : [...chosen, seat].slice(-question.size);
    const facts = { "aria-pressed": String(isOff), "aria-label": t("seat", { seat }) };
    return control(`seat ${seat} ${question.id}`, ".passenger", () => propose(question, toggled), facts, content, h("span", t(isOff ? "off" : "stays")));
  }

  const result = shown.board.exchanges.find((each) => each.bus === exchange.bus && each.upper === exchange.upper);
  const view = { grid: stopIn(state, bus.at).grid, next: result && { boarding: result.boarded, visible: result.no_seat } };
  const after = stopIn(shown, bus.at);
  const later = () => result && after.next?.moves_away === 0 && boardingLines(shown, after, "then_boards");
  const names = (question.player ? [question.player] : waiting_for).map((seat) => nameOf(players[seat - 1]));
  const tip = question.kind === "greys" ? "greys_tip" : arrived.every((seat) => chosen.includes(seat)) ? "off_tip" : "off_missed";
  return {
    panel: () =>
      sheet(
        "at-door",
        [h("h2", deckName(exchange)), itinerary(state, bus)],
        h(`.passengers.${routeOf(state, bus.route).colour}`, passengers.map(seatButton)),
        h("h3", t("stop", { stop: bus.at })),
        ground(view.grid, (cell) => plainCell(state, view, cell)),
        h(".reasons", h("p.proviso", t(names.length < waiting_for.length ? "others_first" : "if_confirmed")), result && exchangeLines(state, result), later()),
      ),
    prompt: t(`ask_${question.kind}`, { name: listOf(names), most: question.size }),
    detail: t(tip),
    canStartOver: false,
    buttons: () => [play.problem && !play.proposal && control("again", ".primary", startOver, t("choose_again"))],
  };
}
