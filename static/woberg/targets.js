// A piece of the board that is a button for as long as a move may use it.

import { h } from "../lib/dom.js";
import { control } from "../side/controls.js";

/** @param {import("./moves.js").Move} move @param {"areas" | "power" | "cards"} kind */
export function target(move, kind, value, classes, ...children) {
  const [onTap, isPicked] = [move[kind]?.[value], kind in move && Boolean(move.picked?.includes(value))];
  if (!onTap) return h(classes, { class: [isPicked && "picked", move[kind] && !isPicked && "barred"] }, children);
  return control(`${kind} ${value} ${move.id}`, `${classes}.target`, onTap, { class: isPicked && "picked", "aria-pressed": String(isPicked) }, children);
}
