// One speaker's two pledges, large, with the timer; or everyone's at once.

import { heldPrices, priceMoves } from "../lib/chips.js";
import { h, setText } from "../lib/dom.js";
import { clockFace, secondsLeft } from "../lib/live.js";
import { badge, heading, name, policyCard, struck, warnings } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { settleSlate, slate } from "./slate.js";

const HURRY_SECONDS = 10;

export const facts = ({ board }, { part }) => ({ candidates: board.term.candidates, speaker: part, ready: board.party?.ready });

const timer = () => h(".timer", { role: "timer" }, h("b"), h("i"));

const prospects = (step) => [priceMoves(step), heldPrices(step), step.abolished.map((law) => struck("would_abolish", law)), warnings(step)];

const billing = (candidate) =>
  candidate.speaker
    ? [h("p.for-team.fit", h("span.prose", t("speaking_for", candidate))), h("h2", name(candidate.speaker))]
    : [h("p", t("speaking")), h("h2", name(candidate))];

export function draw({ candidates, speaker, ready }) {
  const speaking = candidates.find(({ player }) => player === speaker);
  if (!speaking) return h("section.all-pledges", heading(t("speeches_title"), h("span.pages"), timer()), slate(candidates));
  const cards = speaking.pledges.map((step, order) =>
    h(".rise", { "--order": order }, policyCard(step.card, h(".effects", prospects(step)))),
  );
  const mark = ({ player }) => ready && h("b.mark", { class: ready.includes(player) && "ready" }, ready.includes(player) ? "✓" : "…");
  const turn = (candidate) => h("li.person", { class: candidate === speaking && "present" }, badge(candidate), name(candidate), mark(candidate));
  return h(
    "section.speech",
    { class: speaking.bot && "silent" },
    h(".speaker", badge(speaking), h(".speaker-name", billing(speaking)), timer()),
    h(".hand", cards.length ? cards : [0, 1].map(() => h(".card-back", t(ready && !ready.includes(speaker) ? "pledges_choosing" : "pledges_to_come")))),
    h("ol.turns", candidates.map(turn)),
  );
}

export const settle = (root, _, { since }) => root.querySelector(".slate") && settleSlate(root, since);

export function tick(root, { board }) {
  const clock = root.querySelector(".timer");
  const left = secondsLeft(board.timer);
  const unused = board.timer.ends ? left === 0 : left === board.timer.seconds;
  setText(clock.firstChild, clockFace(left));
  clock.style.setProperty("--share", Math.min(1, left / board.timer.seconds).toFixed(3));
  clock.classList.toggle("hurry", left <= Math.min(HURRY_SECONDS, board.timer.seconds / 4));
  clock.classList.toggle("idle", unused && !root.querySelector(".speech:not(.silent)"));
}
