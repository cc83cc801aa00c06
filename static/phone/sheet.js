// Six steppers for one player's chips, over the whole screen.

import { chip, COLOURS } from "../lib/chips.js";
import { h, setText } from "../lib/dom.js";
import { badge } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { panel } from "./shell.js";

const MOST = 9999;
export const NO_CHIPS = COLOURS.map(() => 0);

const total = (chips) => chips.reduce((sum, count) => sum + count, 0);

export const handful = (chips) =>
  h("p.handful", COLOURS.map((colour, index) => chips[index] > 0 && h("span", chip(colour), h("b", chips[index]))));

function stepper(colour, start, onChange) {
  const input = h("input", { value: start, inputmode: "numeric", "aria-label": t(colour), autocomplete: "off" });
  // Null for anything but a whole number: "1.5" and "-3" are never guessed at.
  function count() {
    const typed = input.value.normalize("NFKC").trim();
    return /^\d*$/.test(typed) && Number(typed) <= MOST ? Number(typed) : null;
  }
  function set(wanted) {
    input.value = Math.min(MOST, Math.max(0, wanted));
    onChange();
  }
  Object.assign(input, { onfocus: () => input.select(), oninput: onChange, onchange: () => count() !== null && set(count()) });
  const step = (by, sign, label) =>
    h("button", { type: "button", "aria-label": t(label, { colour: t(colour) }), onclick: () => set((count() ?? start) + by) }, sign);
  const name = h("span.colour", { "aria-hidden": "true" }, chip(colour), t(colour));
  return { count, input, row: h(`.stepper.${colour}`, name, step(-1, "−", "one_fewer"), input, step(1, "+", "one_more")) };
}

export function openSheet(person, start, hint, send) {
  const sheet = panel("sheet");
  const steppers = COLOURS.map((colour, index) => stepper(colour, start[index], update));
  const chips = () => steppers.map(({ count }) => count());
  const sum = h("small");
  const problem = h("p.problem", { role: "alert" });
  function submit() {
    send(chips());
    sheet.close();
  }
  const button = h("button.primary", { type: "button", "data-meaning": `send ${person.player}`, onclick: submit }, t("send"), sum);
  function update() {
    const unread = COLOURS[chips().indexOf(null)];
    for (const { count, input } of steppers) input.setAttribute("aria-invalid", count() === null);
    setText(problem, unread ? t("not_a_count", { colour: t(unread), most: MOST }) : "");
    setText(sum, t("chips_in_all", { count: unread ? "?" : total(chips()) }));
    button.disabled = Boolean(unread) || total(chips()) === 0;
  }
  sheet.replaceChildren(
    h("h2.person", { id: "sheet-title", tabindex: -1, autofocus: true }, badge(person), h("span.who", person.name)),
    h(".hint", problem, h("p", hint)),
    h(".steppers", steppers.map(({ row }) => row)),
    h(".actions", h("button", { type: "button", onclick: () => sheet.close() }, t("cancel")), button),
  );
  update();
  sheet.showModal();
}
