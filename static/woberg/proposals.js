// What Confirm would do, in words. Nothing here has happened yet.

import { t } from "../lib/words.js";
import { foreseen } from "../side/play.js";
import { listOf, nameOf, sentences } from "../side/wording.js";
import { parsed } from "./members.js";
import { areaName, shareReason } from "./reasons.js";

const placeName = (place) => (place === "pool" ? t("the_pool") : areaName(place));

/** The answer is a route and a count for each move. */
function moves({ players }, player, answer) {
  function move(value, count) {
    const { owner, source, target } = parsed(value);
    const words = owner !== player - 1 ? "members_of" : source === "hand" ? "members_to" : target === "hand" ? "members_from" : "members_moved";
    return t(words, { count, source: placeName(source), target: placeName(target), name: nameOf(players[owner]) });
  }
  return listOf(answer.flatMap((value, index) => (index % 2 ? [] : move(value, answer[index + 1]))));
}

/** For a poll or a council, once the server has worked it out. */
function payout({ players, board }, area) {
  const [scored] = foreseen()?.board.scorings[board.scorings.length]?.areas ?? [];
  if (scored?.area !== area) return "";
  const gains = scored.shares.map((share, seat) => share.points > 0 && t("would_gain", { name: nameOf(players[seat]), reason: shareReason(share) }));
  return sentences(...gains) || t("would_pay_nobody");
}

function special(state, player, answer) {
  const [action, [first]] = [t(`action_${state.board.action}`), answer];
  if (first === false) return t("will_decline", { action });
  if (answer.length !== 1) return t("will_act", { action, what: moves(state, player, answer) || t("members_none") });
  const area = first === true ? "woberg" : first;
  return sentences(t("will_act", { action, what: areaName(area) }), payout(state, area));
}

export function proposalWords(state, { question: { kind, player }, answer }) {
  switch (kind) {
    case "draw":
      return t("will_draw", { homes: listOf(state.players.map((each, seat) => `${nameOf(each)} ${answer[seat]}`)), leader: answer.at(-1) });
    case "round":
      return t("will_turn_up", { cards: listOf(answer.map((value) => t(`action_${value.split(">")[1]}`))) });
    case "special":
      return special(state, player, answer);
    default:
      return answer.length ? t(`will_${kind}`, { moves: moves(state, player, answer) }) : t(`will_${kind}_nobody`);
  }
}
