// The vote by phone: the pledges, and who has yet to vote. A ballot changes only what `tick` draws.

import { h, setText } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { t } from "../lib/words.js";
import { drawRoll } from "./roll.js";
import { settleSlate, slate } from "./slate.js";

export const facts = ({ board }) => ({ candidates: board.term.candidates });

export const draw = ({ candidates }) =>
  h(
    "section.vote",
    h(".instruction", h("h2.fit", h("b", t("vote_now")), " ", h("span", t("vote_how"))), h("span.pages"), h(".turnout", h("b"), h(".progress", h("i")))),
    slate(candidates),
    h(".awaited", h("h3", h("span", t("yet_to_vote")), h("b")), h("ol.roll"), h("p")),
  );

/** Voters need everyone in sight, so a crowded pledge gives up its prices before the slate takes a second page. */
export function settle(root, _, { since }) {
  for (const pledge of root.querySelectorAll(".pledge:has(.cut)")) pledge.classList.add("brief");
  fitAll(root.querySelector(".slate"));
  settleSlate(root, since);
}

export function tick(root, { board: { party } }) {
  const { voting, waiting } = party;
  setText(root.querySelector(".turnout b"), t("voted_of", voting));
  root.querySelector(".turnout").style.setProperty("--share", voting.voted / Math.max(1, voting.voters));
  setText(root.querySelector(".awaited b"), String(waiting.players.length));
  setText(root.querySelector(".awaited > p"), t(voting.voted < voting.voters ? "only_bots" : "all_voted"));
  root.querySelector(".awaited").classList.toggle("complete", waiting.players.length === 0);
  drawRoll(root.querySelector(".roll"), waiting.players);
}
