// The candidates are called to the stage.

import { h } from "../lib/dom.js";
import { heading, name, note, upNext } from "../lib/parts.js";
import { t } from "../lib/words.js";

const MOST_ACROSS = 6;
const MOST_REFORMS = 2;

export const facts = ({ term, terms, board }) => ({
  term,
  terms,
  candidates: board.term.candidates.map(({ player, name, speaker }) => ({ player, name, speaker })),
  next: board.next,
  reforms: board.term.reforms,
  ready: board.party?.ready,
});

const readiness = (isReady) => h("p.readiness.fit", { class: isReady && "ready" }, h("span", t(isReady ? "pledges_chosen" : "pledges_choosing")));

const sentUp = ({ speaker }) => h(".sent-up", speaker && [h("small", t("speaker_label")), name(speaker)]);

export function draw({ term, terms, candidates, next, reforms, ready }) {
  const across = Math.ceil(candidates.length / Math.ceil(candidates.length / MOST_ACROSS));
  const hasSpeakers = candidates.some(({ speaker }) => speaker);
  const poster = (candidate, order) =>
    h("li.poster.rise", { "--order": order }, h(".poster-number.fit", h("b", candidate.player)), name(candidate), hasSpeakers && sentUp(candidate), ready && readiness(ready.includes(candidate.player)));
  return h(
    "section.call",
    heading(t("term_of", { term, terms }), reforms.length ? reforms.map((reform) => note(t(`reform_${reform}`), "alarm")).slice(0, MOST_REFORMS) : note(t("call_title"))),
    h("ol.posters", { "--across": across }, candidates.map(poster)),
    upNext(next),
  );
}
