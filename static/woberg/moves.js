// What each open question lets a finger do.

import { chip } from "../lib/chips.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { choose, play, propose, said, send } from "../side/play.js";
import { nameOf } from "../side/wording.js";
import { placing, recruiting, shifting } from "./members.js";
import { proposalWords } from "./proposals.js";

/**
 * @typedef {object} Move The dock's `Step`, and what may be tapped on the board.
 * @property {string} [id] Of its question.
 * @property {Object<string, Function>} [areas] What a tap does, by area. `power` and `cards` are alike, by number.
 * @property {Array} [picked] Those that have been tapped.
 * @property {{ player: number, region: string, members: number }[]} [arrivals] A dial, which the server's picture never shows.
 * @property {Function} [usual] Proposes the answer that needs no tap.
 */

const DECLINE = false;

/** The answer is one of the options. */
function oneOf(question, where, prompt) {
  const options = question.options.filter((value) => value !== DECLINE);
  const taps = options.map((value) => [value === true ? "woberg" : value, () => propose(question, [value])]);
  const [picked] = play.proposal?.answer ?? [];
  return { prompt, [where]: Object.fromEntries(taps), picked: [picked === true ? "woberg" : picked], canStartOver: false };
}

const goOn = (question, prompt, label) => ({ prompt, buttons: [control(`go ${question.id}`, ".go.primary", () => send(question, []), label)] });

/** For a table with printed cards, whose answer is `size` picks in order. */
function pickNext(question, value) {
  const picks = [...(play.draft.picks ?? []), value];
  return picks.length === question.size ? propose(question, picks, { picks }) : choose({ picks });
}

function drawing({ players }, question) {
  const picks = play.draft.picks ?? [];
  const free = picks.length < question.size ? question.options.filter((region) => !picks.includes(region)) : [];
  const prompt = !free.length ? t("ask_confirm") : players[picks.length] ? t("ask_home", players[picks.length]) : t("ask_leader");
  return { prompt, areas: Object.fromEntries(free.map((region) => [region, () => pickNext(question, region)])), picked: picks };
}

function turningUp(question) {
  const stack = (play.draft.picks?.length ?? 0) + 1;
  const cards = question.options.filter((value) => value.startsWith(`${stack}>`));
  const button = (value) => control(`card ${value}`, ".turned-up", () => pickNext(question, value), { "data-value": value }, t(`action_${value.split(">")[1]}`));
  return { prompt: cards.length ? t("ask_turned_up", { stack }) : t("ask_confirm"), buttons: cards.map(button) };
}

function bidding({ board }, question) {
  const [value] = play.proposal?.answer ?? [];
  return { ...oneOf(question, "power", t("ask_bid")), detail: value && t("bid_gives", { value, count: board.power[value - 1] }) };
}

function taking({ cards }, question) {
  const card = cards[play.proposal?.answer[0] - 1];
  const detail = card && t("card_gives", { stack: card.stack, action: t(`action_${card.action}`), effect: t(`effect_${card.action}`) });
  return { ...oneOf(question, "cards", t("ask_take")), detail };
}

function special(state, question, action) {
  if (action === "infiltrate") return placing(state, question, "ask_infiltrate");
  if (action === "recruit") return recruiting(state, question);
  if (["march", "lure", "scandal"].includes(action)) return shifting(state, question, action);
  return oneOf(question, "areas", t(`ask_${action}`));
}

/** The two halves of an action card, in either order. */
function using(state, halves) {
  const question = halves.find(({ kind }) => kind === play.draft.half) ?? halves[0];
  const { action } = state.board;
  const isPlacing = question.kind === "place";
  const move = isPlacing ? placing(state, question, "ask_place") : special(state, question, action);
  const isBegun = play.draft.sent?.length > 0 || Boolean(play.draft.from);
  const other = halves.find((each) => each !== question);
  const switchHalves = () => choose({ half: other.kind, sent: undefined, from: null, owner: null });
  const skip = () => propose(question, isPlacing ? [] : [DECLINE], { sent: [], from: null });
  const buttons = [
    !isBegun && other && control(`half ${other.id}`, ".other-half", switchHalves, isPlacing ? t("action_first", { action: t(`action_${action}`) }) : t("place_first")),
    !isBegun && control(`skip ${question.id}`, ".skip", skip, t(isPlacing ? "place_nobody" : "decline")),
  ];
  return { canStartOver: isBegun, ...move, id: question.id, player: question.player, buttons: [...(move.buttons ?? []), ...buttons] };
}

/** On the tablet, a player first says who they are, and so has time to turn it away. */
function dialling({ players }, questions) {
  const question = play.seat ? questions[0] : questions.find(({ player }) => player === play.draft.dialler);
  if (!question) {
    const button = ({ id, player }) => control(`dialler ${id}`, ".dialler.named", () => choose({ dialler: player }), { "data-player": player }, chip(players[player - 1].colour), players[player - 1].name);
    return { prompt: t("ask_dialler"), player: null, buttons: questions.map(button) };
  }
  const [{ player, id }, [region]] = [question, play.proposal?.answer ?? []];
  const members = players[player - 1].woberg;
  return {
    ...oneOf(question, "areas", t("ask_dial", { members })),
    id,
    player,
    arrivals: region ? [{ player, region, members }] : [],
    detail: t(play.seat ? "dial_is_secret" : "dial_hide_it"),
    canStartOver: !play.seat,
  };
}

function moveOf(state, questions) {
  const [question] = questions;
  const isSeeded = !question.options.length;
  switch (question.kind) {
    case "draw":
      return isSeeded ? goOn(question, said(question.text), t("draw_them")) : drawing(state, question);
    case "round":
      return isSeeded ? goOn(question, t("ask_round"), t("start_round", { round: state.round + 1 })) : turningUp(question);
    case "score":
      return goOn(question, t("ask_score"), t("start_scoring"));
    case "bid":
      return bidding(state, question);
    case "replenish":
      return recruiting(state, question);
    case "take":
      return taking(state, question);
    case "dial":
      return dialling(state, questions);
    default:
      return using(state, questions);
  }
}

/** @returns {Move} Empty while this page has nothing to answer. */
export function moveFor(state) {
  const [first] = play.questions;
  if (!first) return {};
  const move = { id: first.id, player: first.player, ...moveOf(state, play.questions) };
  move.detail ??= play.proposal && proposalWords(state, play.proposal);
  const mover = !play.seat && state.players[move.player - 1];
  return mover ? { ...move, prompt: t("for_player", { name: nameOf(mover), prompt: move.prompt }) } : move;
}
