// A figure, wherever it is: its owner's shape with their letter, or with its own destination.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

export const token = (colour, label) => h(`.token.${colour}`, chip(colour), h("b", label));

export function piece({ players, board }, figure) {
  if (figure === "grey" || figure === "obstacle") return h(`.token.${figure}`, { role: "img", "aria-label": t(figure) });
  const { colour, letter } = players[figure.player - 1];
  return token(colour, board.by_figure ? figure.destination : letter);
}

export const routeOf = ({ board }, name) => board.routes.find((route) => route.name === name);

export const routeName = ({ name, colour, is_colour }) => (is_colour ? t(colour) : name);

export const deckName = ({ bus, upper }) => t(upper ? "upper_deck" : "bus", { bus });
