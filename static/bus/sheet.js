// What the close-ups share: the panel beside the town, and choosing a figure from supply.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "../side/controls.js";
import { piece } from "./figures.js";

export const sheet = (kind, title, ...children) => h(`section.sheet.${kind}`, h("header", title), children);

export const inSupply = (state, player, destination) => piece(state, destination ? { player, destination } : "grey");

export function figureChooser(state, { player, label, figures, chosen, onChoose }) {
  const button = (figure) => control(`figure ${figure}`, ".choice", () => onChoose(figure), { "aria-pressed": String(figure === chosen) }, inSupply(state, player, figure));
  return figures.length > 1 && h(".chooser", h("span", t(label)), figures.map(button));
}
