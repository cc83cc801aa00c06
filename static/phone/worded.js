// Figures and ranks in words, alike with paper and without.

import { trend } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { numbered } from "../lib/namesakes.js";
import { signed, t } from "../lib/words.js";

/** @typedef {[worst: number, best: number, eachTermWorst: number, eachTermBest: number, dueWorst?: number, dueBest?: number]} Gain */

export const change = (points) => (points ? signed(points) : "±0");

export const leaning = (worst, best) => trend(worst * best < 0 ? 0 : worst + best);

export const span = (worst, best, worded = change) => (worst === best ? worded(best) : t("advice_range", { worst: worded(worst), best: worded(best) }));

/** @param {Gain} gain @param {boolean} [isManual] Whether it leaves out a card that staff carry out. */
export const gainParts = ([worst, best, eachWorst, eachBest, ...due], isManual = false) => [
  worst === best ? change(best) : h("span.range", span(worst, best)),
  Boolean(eachWorst || eachBest) && h("small", { class: leaning(eachWorst, eachBest) }, t("advice_each_term", { points: span(eachWorst, eachBest) })),
  due.some(Boolean) && h("small", { class: leaning(...due) }, t("advice_when_due", { points: span(...due) })),
  isManual && h("small.level", t("advice_manual")),
];

/** For a sentence, which has no badge. `namesakes` are the numbers of those who share a name. */
export const called = (person, namesakes) => ({ name: namesakes.includes(person.player) ? numbered(person) : person.name });

/** Why a player is above or below those who have the same score. */
export const tiebreaks = (rank, namesakes) =>
  (rank?.level ?? []).map(({ other, side, by, own, theirs }) => {
    const facts = { ...called(other, namesakes), by: by && t(`by_${by}_name`), own, theirs };
    return h("p.parted", t(side === "level" ? "parted_level" : own === null ? `parted_${side}_janken` : `parted_${side}`, facts));
  });
