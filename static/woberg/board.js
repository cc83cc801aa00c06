// Woberg's page: for a projector, a tablet on the table, and each player's phone.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { onPhone } from "../lib/layout.js";
import { signed, t } from "../lib/words.js";
import { dialogButton } from "../side/dialogs.js";
import { drawTrack, nowLine, showTable } from "../side/frame.js";
import { foreseen, key, play } from "../side/play.js";
import { counted, countStep, justScored } from "./count.js";
import { drawHelp } from "./help.js";
import { drawHall, drawMap } from "./map.js";
import { moveFor } from "./moves.js";
import { drawCards, drawPlayers, drawScoring } from "./panels.js";
import { drawPower } from "./power.js";
import { areaName, drawLedgers } from "./reasons.js";

let scrolledFor;

const drawNow = (state) => [
  nowLine(state, { round: state.round + 1 }),
  state.board.next_scoring && h("p.note", t("next_scoring", { round: state.board.next_scoring })),
];

const drawExtras = () => [dialogButton("how_to", drawHelp), dialogButton("why_points", (state) => drawLedgers(state, play.seat))];

function drawCounting({ players, count: { area, part, areas } }) {
  if (!area) return h(".fit", h("span", t("count_done")));
  const gains = area.shares.map(({ points }, seat) => points > 0 && h("span.gain", chip(players[seat].colour), signed(points)));
  return [h(".fit.counting", h("span.polled", areaName(area.area)), gains.some(Boolean) ? gains : h("span", t("count_nobody"))), h("p.note", t("count_of", { number: part + 1, areas }))];
}

/** The board as the proposed move would leave it. `before` has the players as they are. */
function withProposal(state, move) {
  const after = foreseen();
  if (!after) return state;
  const arrive = (player) => {
    const dial = move.arrivals?.find((each) => each.player === player.player);
    return dial ? { ...player, dialled: false, woberg: 0, regions: { ...player.regions, [dial.region]: player.regions[dial.region] + dial.members } } : player;
  };
  const placeable = after.leader === state.leader ? state.board.placeable : after.board.placeable;
  const cards = state.cards.length ? state.cards : after.cards;
  return { ...state, before: state.players, players: after.players.map(arrive), leader: after.leader, cards, board: { ...state.board, placeable } };
}

function partsFor(state) {
  const move = state.count ? {} : moveFor(state);
  const [shown, isScored] = [withProposal(state, move), justScored(state)];
  const isClosing = state.final || Boolean(state.count);
  document.body.classList.toggle("scored", isScored);
  document.body.classList.toggle("picking-a-card", Boolean(move.power || move.cards));
  const { players, before, leader, cards, count, board } = shown;
  const part = (draw, ...facts) => ({ facts: [state.game, facts], draw: () => draw(shown, move) });
  const taps = (kind) => kind in move && [move.id, Object.keys(move[kind] ?? {}), move.picked, play.draft];
  const members = (each) => [each.home, each.regions, each.woberg];
  const town = [players.map(members), (before ?? players).map(members), leader, board.placeable, count?.part, taps("areas")];
  const hands = players.map(({ bid, power_cards }) => [bid, power_cards]);
  const scores = players.map(({ score }) => score);
  const nothing = part(() => null);
  return {
    now: count ? part(drawCounting, state) : part(drawNow, state.phase, state.round, state.waiting_for, board.next_scoring, state.final && scores),
    ...(key && { extras: part(drawExtras) }),
    map: part(drawMap, town),
    hall: part(drawHall, town),
    side: part(isScored ? drawScoring : drawPlayers, isScored, players, before, state.waiting_for, board.played, board.scoring, count?.part),
    cards: isClosing || cards.length ? part(drawCards, cards, board.played, isClosing && [scores, state.final, count?.part, board.points_by_reason], taps("cards")) : nothing,
    power: isClosing || state.phase === "dial" ? nothing : part(drawPower, hands, cards.length, taps("power")),
    track: isClosing || cards.length ? nothing : part(() => drawTrack(shown, 40, 10), scores),
  };
}

function stepFor(state) {
  if (state.count) return countStep(state);
  const move = moveFor(state);
  if (move.usual && !play.proposal && !play.problem && !play.sending) queueMicrotask(move.usual);
  // Once the dock is drawn, since that changes the page's height.
  if (move.id !== scrolledFor && onPhone()) queueMicrotask(() => document.querySelector(move.power ? "#power" : move.cards ? "#cards" : "#masthead").scrollIntoView({ block: "end" }));
  scrolledFor = move.id;
  return move.id ? move : null;
}

if (key) document.querySelector("main").append(h(".extras", { id: "extras" }));
showTable(partsFor, { stepFor, staged: counted });
