// Buttons that outlast a redraw, so that quick taps on one of them all count.

import { h } from "../lib/dom.js";

const kept = new Map();

/**
 * Like `h("button" + classes, …)`. `meaning` says what a tap does, and is unique on the page: the tap guard lets a
 * button be tapped again at once for as long as that and its place stay the same.
 */
export function control(meaning, classes, onTap, ...children) {
  const fresh = h(`button${classes}`, { type: "button", "data-meaning": meaning }, ...children);
  const button = kept.get(meaning);
  if (!button?.isConnected) {
    kept.set(meaning, fresh);
    return Object.assign(fresh, { onclick: onTap });
  }
  for (const name of button.getAttributeNames()) if (name !== "style" && !fresh.hasAttribute(name)) button.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (name !== "style") button.setAttribute(name, value);
  for (const name of fresh.style) button.style.setProperty(name, fresh.style.getPropertyValue(name));
  button.replaceChildren(...fresh.childNodes);
  return Object.assign(button, { onclick: onTap });
}

/** Moving a button takes the keyboard's focus from it. */
export function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
  for (const [meaning, button] of kept) if (!button.isConnected) kept.delete(meaning);
}
