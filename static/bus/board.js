// The bus game's page: on the projector, the tablet or a player's phone.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { dialogButton } from "../side/dialogs.js";
import { drawTrack, nowLine, showTable } from "../side/frame.js";
import { key } from "../side/play.js";
import { deckName } from "./figures.js";
import { drawHelp } from "./help.js";
import { movedCells } from "./last_move.js";
import { drawBuses, drawPlayers } from "./panels.js";
import { playbackStep, replayButton, secondsPlayed, staged } from "./playback.js";
import { pointing } from "./pointing.js";
import { drawScene } from "./scene.js";
import { drawTown } from "./town.js";

function drawNow(state) {
  const { exchange, buses, cycle, final, board, scene } = state;
  if (scene) {
    const heading = t("reaches", { bus: deckName(scene.exchange), stop: scene.exchange.stop });
    return [h(".fit", h("span.prose", heading)), h("p.note", t("exchange"))];
  }
  const call = exchange && { bus: deckName(exchange), stop: buses[exchange.bus - 1].at };
  const isLastRound = state.round === state.rounds || board.delivered_all.length > 0;
  const part = exchange ? t("exchange") : t("cycle", { cycle, cycles: board.cycles });
  const ending = t(board.delivered_all.length ? "ended_by_delivering" : "ended_by_rounds");
  return [nowLine(state, call), h("p.note", final ? ending : isLastRound ? t("in_last_round", { part }) : part)];
}

const track = (state) => drawTrack(state, state.board.figures - 1, 1);

function parts(state) {
  const { shown, targets, panel } = pointing(state);
  const moved = movedCells(state);
  const players = () => [drawPlayers(state), key && !state.scene && h(".extras", dialogButton("how_to", drawHelp), replayButton(state))];
  return {
    now: drawNow,
    town: () => (state.scene ? drawScene(state, state.scene.exchange, secondsPlayed(state)) : drawTown(shown, targets, moved)),
    side: panel ?? players,
    buses: () => drawBuses(shown, targets),
    track,
  };
}

function stepFor(state) {
  if (state.scene) return playbackStep(state);
  const { prompt, player, detail, canStartOver, buttons } = pointing(state);
  return prompt ? { prompt, player, detail, canStartOver, buttons: buttons() } : null;
}

showTable(parts, { stepFor, staged });
