// Who boards and who does not, a line for each reason.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { nameOf } from "../side/wording.js";
import { piece } from "./figures.js";
import { figureAt, has, isSame } from "./stops.js";

const COVERS = ["figure", "obstacle", "column"];

/** It points at whatever hides the figure. */
const sign = (by, side) => h("b.cover", by !== "column" ? "↑" : side === "left" ? "←" : "→");

export function coverOf(hidden, side, cell) {
  const cover = hidden?.find((each) => isSame(each.cell, cell));
  return cover && sign(cover.by, side);
}

const line = (state, kind, words, figures, mark) =>
  figures.length > 0 && h(`.reason.${kind}`, h(".who", figures.map((figure) => piece(state, figure))), h("p", mark, h("span.prose", words)));

function hiddenLines(state, grid, hidden, side) {
  const figures = (by) => hidden.filter((each) => each.by === by).map(({ cell }) => figureAt(grid, cell));
  return COVERS.map((by) => line(state, "unseen", t(`by_${by}`), figures(by), sign(by, side)));
}

export const boardingLines = (state, { stop, grid }, words) =>
  state.board.pickups[stop].map(({ bus, boarding }) => line(state, "boarding", t(words, { bus }), boarding.map((cell) => figureAt(grid, cell))));

/** For the buses that next call at the stop. */
export function forecastLines(state, { stop, grid, next }) {
  if (!next) return [];
  const figures = (cells) => cells.map((cell) => figureAt(grid, cell));
  return [
    boardingLines(state, { stop, grid }, "would_board"),
    line(state, "waiting", t("no_seat"), figures(next.visible.filter((cell) => !has(next.boarding, cell)))),
    hiddenLines(state, grid, state.board.hidden[stop], next.side),
  ];
}

export function exchangeLines(state, { grid, side, passengers, leavers, refused, forced, is_full, boarded, no_seat, hidden }) {
  const figures = (cells) => cells.map((cell) => figureAt(grid, cell));
  const seated = (some) => some.map(({ seat }) => passengers[seat - 1]);
  const fated = (wanted) => leavers.filter(({ fate }) => fate === wanted);
  const arrivals = state.players.map((player) => {
    const own = fated("delivered").filter(({ seat }) => passengers[seat - 1].player === player.player);
    return line(state, "scoring", t("scores", { name: nameOf(player), points: own.reduce((sum, { points }) => sum + points, 0) }), seated(own));
  });
  return [
    arrivals,
    line(state, "leaving", t(forced ? "forced_off" : "gets_off"), seated(fated("waits"))),
    line(state, "leaving", t("leaves"), seated(fated("left"))),
    line(state, "leaving", t("no_room"), refused.map((seat) => passengers[seat - 1])),
    line(state, "leaving", t("stop_full"), is_full ? passengers : []),
    line(state, "boarding", t("boarded"), figures(boarded)),
    line(state, "waiting", t("bus_full"), figures(no_seat)),
    hiddenLines(state, grid, hidden, side),
  ];
}
