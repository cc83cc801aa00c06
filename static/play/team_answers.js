// A team's latest answers, with who gave each.

import { h } from "../lib/dom.js";
import { badge, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { isSelf } from "../phone/team.js";
import { progressOf } from "./answers.js";
import { titleOf } from "./cards.js";
import { icon } from "./icons.js";
import { receipt } from "./parts.js";
import { seat } from "./seat.js";

/** `word` has a form for this member, for a team-mate, and for an answer with no name. */
export const givenBy = (word, by, facts) => t(`team_${word}_${isSelf(by) ? "own" : by ? "mate" : "team"}`, { ...facts, name: by?.name });

export function withWhoVoted(view, question) {
  const { team, play, candidates } = seat.state;
  const chosen = candidates.find(({ player }) => player === play.vote?.candidate);
  const { status, answer } = progressOf(question);
  if (!team || status !== "saved" || answer[0] !== chosen?.player) return view;
  const line = [h("span.chosen", badge(chosen), h("span.who", chosen.name)), " ", t("vote_changeable")];
  return { ...view, dock: receipt("good", "check", givenBy("voted", play.vote.by), line) };
}

function decision({ card, value, wording: words, by }) {
  const chosen = words ? wording({ wording: words }) : t(value);
  return h(".tile.decision", icon("check"), h("p", h("small", givenBy(card ? "chose" : "put_first", by), card && ` · ${titleOf(card)}`), h("b", chosen)));
}

export const decisions = () => seat.state.play.decisions.map(decision);
