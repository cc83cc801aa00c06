// What a private page offers: the targets in the town, the close-up that is open, and the dock's words and buttons.

import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { choose, foreseen, play, propose, send } from "../side/play.js";
import { nameOf } from "../side/wording.js";
import { busSheet } from "./bus_sheet.js";
import { doorSheet } from "./door_sheet.js";
import { figuresIn, moveOf, ofKind } from "./moves.js";
import { stopSheet } from "./stop_sheet.js";
import { frontmostFree, isSame, stopIn } from "./stops.js";

const BLANK = { stop: null, bus: null, figure: null, held: null, swaps: [] };

/** Bots answer for their own passengers first. Then the tablet is asked for all who are left. */
function openQuestion({ waiting_for, players }) {
  const [question] = play.questions;
  return question?.player || !waiting_for.some((seat) => players[seat - 1].bot) ? question : undefined;
}

function targets(state, question, moves) {
  const opener = (kind) => (number) =>
    moves.some((move) => move[kind] === number) &&
    control(`${kind} ${number}`, ".target", () => choose({ ...BLANK, [kind]: number }), { "aria-label": t(kind, { [kind]: number }), "aria-pressed": String(play.draft[kind] === number) });
  function cell(stop, cell) {
    const { grid } = stopIn(state, stop);
    const placings = ofKind(moves, "place").filter((move) => move.stop === stop && isSame(frontmostFree(grid, move.column), cell));
    const move = !play.proposal && placings.find(({ figure }) => figure === figuresIn(placings)[0]);
    return move && control(move.value, ".vacancy", () => propose(question, [move.value], { ...BLANK, stop, figure: move.figure }), { "aria-label": t("will_place", move) }, "+");
  }
  return { stop: opener("stop"), bus: opener("bus"), cell };
}

function opening(state, question, moves) {
  const player = state.players[question.player - 1];
  const pass = (value, words) => control(`${value} ${question.id}`, `.${words}`, () => send(question, [value]), t(words));
  return {
    prompt: t(ofKind(moves, "place").length ? "ask_action" : "ask_action_no_placing", { name: nameOf(player) }),
    detail: t(state.board.by_figure ? "aim_figure" : "aim_home", { stop: player.home }),
    // A pass counts at once, so it keeps clear of the place where Skip and Confirm are tapped.
    buttons: () => [pass("pass", "pass"), state.cycle < state.board.cycles && pass("pass round", "pass_round"), control("nothing chosen", ".primary.way-on", null, { disabled: true }, t("table_confirm"))],
  };
}

/** `shown` is the state to draw. The rest is there only while this page has something to answer. */
export function pointing(state) {
  const question = openQuestion(state);
  if (!question || state.scene) return { shown: state };
  const shown = foreseen() ?? state;
  if (question.kind !== "action") return { shown: state, player: question.player, ...doorSheet(state, shown, question) };
  const moves = question.options.map(moveOf);
  const view = play.draft.stop ? stopSheet(state, shown, question, moves) : play.draft.bus ? busSheet(state, shown, question, moves) : opening(state, question, moves);
  return { shown, player: question.player, targets: targets(state, question, moves), ...view };
}
