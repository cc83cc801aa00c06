// A bus close up: reverse it, change its route, or leave a package. The draft has `bus`, and perhaps `figure` to discard.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { choose, play, propose } from "../side/play.js";
import { nameOf, sentences } from "../side/wording.js";
import { routeName, routeOf } from "./figures.js";
import { figuresIn, moveOf, ofKind } from "./moves.js";
import { coach } from "./panels.js";
import { figureChooser, sheet } from "./sheet.js";
import { ground, plainCell, stopIn } from "./stops.js";

/** The stops that it will call at, once round. */
export function itinerary(state, { route, direction, at }) {
  const { colour, stops } = routeOf(state, route);
  const inOrder = direction === "up" ? stops : [...stops].reverse();
  const from = inOrder.indexOf(at);
  return h(`.itinerary.fit.${colour}`, [...inOrder.slice(from), ...inOrder.slice(0, from)].map((stop) => h("b", stop)));
}

/** `state` is the game as it stands, and `shown` as the proposal would leave it. */
export function busSheet(state, shown, question, all) {
  const { bus } = play.draft;
  const [moves, player] = [all.filter((move) => move.bus === bus), state.players[question.player - 1]];
  const [before, after, chosen] = [state.buses[bus - 1], shown.buses[bus - 1], play.proposal && moveOf(play.proposal.answer[0])];
  const stop = stopIn(shown, before.at);
  const reroutings = moves.filter(({ kind }) => kind !== "package");
  const figures = figuresIn(reroutings);
  const figure = figures.includes(play.draft.figure) ? play.draft.figure : figures[0];
  const cost = t(`cost_${state.board.penalty}`);
  const button = (move, ...content) => control(move.value, ".option", () => propose(question, [move.value]), { "aria-pressed": String(move.value === chosen?.value) }, content);

  function rerouting(move) {
    const changed = move.route ? { route: move.route } : { direction: before.direction === "up" ? "down" : "up" };
    const words = move.route ? t("to_route", { route: routeName(routeOf(state, move.route)) }) : t("reverse");
    return button(move, h("span", words), itinerary(state, { ...before, ...changed }));
  }

  function chooseFigure(figure) {
    const move = reroutings.find((each) => each.figure === figure && each.kind === chosen?.kind && each.route === chosen.route);
    return move ? propose(question, [move.value], { figure }) : choose({ figure });
  }

  const outcome = () => (chosen.kind === "package" ? t("package_cost") : sentences(t("will_reroute", { bus, next: after.next, route: routeName(routeOf(state, after.route)) }), cost));
  return {
    panel: () =>
      sheet(
        "at-bus",
        [h("h2", t("bus", { bus })), itinerary(shown, after)],
        coach(shown, after),
        chosen?.kind !== "package" && figureChooser(state, { player: player.player, label: "figure_to_discard", figures, chosen: figure, onChoose: chooseFigure }),
        chosen?.kind === "package" && [h("h3", t("stop", stop)), ground(stop.grid, (cell) => plainCell(shown, { grid: stop.grid }, cell))],
        chosen?.kind !== "package" && h(".options", reroutings.filter((move) => move.figure === figure).map(rerouting)),
      ),
    prompt: t(chosen ? "ask_confirm" : "ask_bus", { name: nameOf(player), bus }),
    detail: chosen && shown !== state ? outcome() : sentences(cost, ofKind(moves, "package").length > 0 && t("tip_package_bus")),
    buttons: () =>
      chosen?.kind === "package"
        ? control("other move", "", () => choose({}), t("back"))
        : ofKind(moves, "package").map((move) => button(move, t(move.upper ? "package_upper" : "package"))),
  };
}
