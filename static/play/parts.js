// Pieces that several of the player's views use.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { badge } from "../lib/parts.js";
import { figure, t } from "../lib/words.js";
import { called, gainParts, leaning } from "../phone/worded.js";
import { icon } from "./icons.js";
import { seat } from "./seat.js";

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

/** A member of a team is shown with its number, never their own. */
export const person = (who) => h("span.person", who.team !== 0 && badge({ player: who.team ?? who.player }), h("span.who", who.name));

/** The facts for a sentence that names them. */
export const naming = (who) => called(who, seat.state.namesakes);

/** @param {import("../phone/worded.js").Gain | [number, number]} points */
export const gain = (points, isManual = false) => h("b.gain", { class: leaning(...points) }, h("span.unseen", t("for_you"), " "), gainParts(points, isManual));

/** One figure, with what it is a figure of. */
export const forecast = (word, points, isManual) => points && h("p.forecast", h("span", h("b", t(word)), h("small", t(`${word}_text`))), gain(points, isManual));

export function goods({ chips, cash }) {
  const held = COLOURS.map((colour, index) => chips[index] > 0 && h("span", chip(colour), h("b", chips[index]))).filter(Boolean);
  return h("span.handful", held, cash !== 0 && h("span.cash", t("cash_amount", { amount: figure(cash) })), !held.length && !cash && t("nothing"));
}
