// Pieces that several of the player's views use.

import { chip, COLOURS, trend } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { badge } from "../lib/parts.js";
import { figure, signed, t } from "../lib/words.js";
import { icon } from "./icons.js";

/** @typedef {[worst: number, best: number, eachTerm: number]} Advice */
/** @typedef {{ body: unknown, dock?: unknown }} View What fills the page, and what lies under the thumb. */

/** The one thing that the page has to say. `look` is classes: a tone, and `slim` where a list follows. */
export const billboard = (look, picture, title, ...lines) =>
  h(
    ".billboard",
    { class: look.split(" ") },
    h(".emblem", typeof picture === "string" ? icon(picture) : picture),
    h(".words", h("h2", { tabindex: -1 }, title), lines.map((line) => line && h("p", line))),
  );

/** @param {"good" | "bad" | "neutral"} tone */
export const receipt = (tone, picture, title, line) => h(`.receipt.${tone}`, icon(picture), h("p", h("b", title), line && h("small", line)));

export const onItsWay = (status, failure = "unsent") =>
  status === "unsent" ? receipt("bad", "clock", t(failure), t("unsent_text")) : receipt("neutral", "clock", t("sending"), t("keep_open"));

/** `meaning` tells it from the others when the page is redrawn. */
export const button = (look, meaning, onclick, ...content) => h(`button${look}`, { type: "button", "data-meaning": meaning, onclick }, content);

export const pressed = (isPressed) => ({ "aria-pressed": String(isPressed) });

export const person = (who) => h("span.person", badge(who), h("span.who", who.name));

export const change = (points) => (points ? signed(points) : "±0");

/** @param {Advice} advice @param {boolean} [isManual] Whether it leaves out a card that staff carry out. */
export const gain = ([worst, best, eachTerm], isManual = false) =>
  h(
    "b.gain",
    { class: trend(worst * best < 0 ? 0 : worst + best) },
    h("span.unseen", t("for_you"), " "),
    worst === best ? change(best) : h("span.range", t("advice_range", { worst: change(worst), best: change(best) })),
    eachTerm !== 0 && h("small", { class: trend(eachTerm) }, t("advice_each_term", { points: signed(eachTerm) })),
    isManual && h("small.level", t("advice_manual")),
  );

export function goods({ chips, cash }) {
  const held = COLOURS.map((colour, index) => chips[index] > 0 && h("span", chip(colour), h("b", chips[index]))).filter(Boolean);
  return h("span.handful", held, cash !== 0 && h("span.cash", t("cash_amount", { amount: figure(cash) })), !held.length && !cash && t("nothing"));
}

/** At these prices, leaving out any law that scores at the end. */
export const worthOf = ({ chips, cash }, prices) => chips.reduce((sum, count, index) => sum + count * prices[index], cash);
