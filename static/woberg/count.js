// A general scoring, counted area by area. It is recorded already, so each part is the result less what is still to come.

import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { cueTo, partDue, play } from "../side/play.js";
import { shareReason } from "./reasons.js";

const SECONDS_A_PART = 4;
let kept = {};

export const paidAreas = (scoring) => scoring.areas.filter(({ shares }) => shares.some(({ members }) => members));

/** A general scoring has the side of the screen until the next round opens. */
export const justScored = ({ phase, round, board: { scoring } }) => ["round", "over", "count"].includes(phase) && scoring?.kind === "general" && scoring.round === round;

/** A part for each area, and one for the totals. */
function atPart(state, part) {
  const { scoring } = state.board;
  const areas = paidAreas(scoring);
  const area = areas[part];
  const toCome = (seat) => areas.slice(part + 1).reduce((sum, { shares }) => sum + shares[seat].points, 0);
  function soFar(player, seat) {
    const dial = area?.area === "woberg" && scoring.dials.find((each) => each.player === player.player);
    const regions = dial ? { ...player.regions, [dial.region]: player.regions[dial.region] - dial.members } : player.regions;
    return { ...player, regions, score: player.score - toCome(seat) };
  }
  const players = state.players.map(soFar);
  return { ...state, phase: "count", final: false, players, standings: players, count: { part, area, areas: areas.length } };
}

export function counted(state) {
  const part = justScored(state) ? partDue(state.board, SECONDS_A_PART) : Infinity;
  if (part === Infinity || part > paidAreas(state.board.scoring).length) return state;
  if (kept.state !== state || kept.part !== part) kept = { state, part, staged: atPart(state, part) };
  return kept.staged;
}

export function countStep({ board, count }) {
  const button = (name, classes, part) => control(`${name} ${board.cue.row}`, classes, () => cueTo(board, part), t(name));
  const own = count.area?.shares[play.seat - 1];
  return { prompt: t("counting"), detail: own?.members > 0 && t("your_share", { reason: shareReason(own) }), buttons: !play.seat && [button("count_skip", ".skip-count", count.areas + 1), button("count_next", ".next-area.primary", count.part + 1)] };
}
