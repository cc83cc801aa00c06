// The bus game's projector page.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawTrack, nowLine, showTable } from "../side/frame.js";
import { drawBuses, drawPlayers } from "./panels.js";
import { drawTown } from "./town.js";

function drawNow(state) {
  const { exchange, buses, cycle, final, board } = state;
  const call = exchange && { bus: t(exchange.upper ? "upper_deck" : "bus", exchange), stop: buses[exchange.bus - 1].at };
  return [nowLine(state, call), !final && h("p.note", exchange ? t("exchange") : t("cycle", { cycle, cycles: board.cycles }))];
}

const track = (state) => drawTrack(state, state.board.figures - 1, 1);

showTable(() => ({ now: drawNow, town: drawTown, side: drawPlayers, buses: drawBuses, track }));
