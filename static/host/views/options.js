// A button for each option.

import { chip, COLOURS } from "../../lib/chips.js";
import { h, refill } from "../../lib/dom.js";
import { button, cardFace, hint, mainButton, newMeaning, warningLines } from "../parts.js";
import { redraw } from "../session.js";

/** @param {{ value: unknown, label: unknown, outcome?: unknown, card?: object }} item */
const optionFace = ({ value, label, outcome, card }) =>
  card ? cardFace(card, [outcome]) : [COLOURS.includes(value) && chip(value), h("span.what", label, outcome && h("small", outcome))];

/**
 * `then` gets the value tapped, or with `places` a list of that many, in the order of their taps.
 * With `confirm` there is a main button with that label.
 * @returns {import("../sheet.js").View}
 */
export function optionsView({ title, hint: advice, items = () => [], warnings = () => [], places, confirm }, then) {
  const [body, meaning] = [h(".stack"), newMeaning()];
  let order = [];
  function tap(value) {
    if (!places) return then(value);
    order = order.includes(value) ? order.filter((each) => each !== value) : [...order, value];
    if (order.length < places) return redraw();
    then(order.splice(0));
  }
  function option(item) {
    const place = order.indexOf(item.value) + 1;
    const settings = { class: ["row", item.card && "paper"], "data-value": String(item.value), "data-meaning": `${meaning} ${item.value}`, "aria-pressed": places > 1 ? String(place > 0) : null };
    return button([optionFace(item), place > 0 && h("b.place", place)], () => tap(item.value), settings);
  }
  function draw() {
    const [now, notes, lead] = [items(), warnings(), typeof advice === "function" ? advice() : advice];
    refill(body, [now, notes, lead, order], () => [lead && hint(lead), warningLines(notes), now.map(option)]);
  }
  return { title, body, draw, action: confirm && mainButton(confirm, () => then()), ...(places > 1 && { typed: () => order, retype: (kept) => (order = kept) }) };
}
