// Pieces that several of the host's views use.

import { h, svg } from "../lib/dom.js";
import { badge } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { redraw, startAfresh } from "./session.js";

const ICONS = { erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6", next: "M12 4v15M6 13l6 6 6-6" };
const HEADLINE = 80;
let serial = 0;

export const element = (id) => document.getElementById(id);

export const button = (label, onclick, settings = {}) => h("button", { type: "button", onclick }, settings, label);

/** For `data-meaning`: the same label in the same place, but in another view, is a new control to the tap guard. */
export const newMeaning = () => `view ${++serial}`;

export const mainButton = (label, onclick) => button(label, onclick, { class: "primary", "data-meaning": newMeaning() });

export const named = (person, note = person.reading) => h("span.person", badge(person), h("span.who", person.name, note && h("small", note)));

/** A view's title: whom it is about, and what it asks. */
export const titled = (text, person) => (person ? named(person, text) : text);

export const hint = (text) => h("p.hint", text);

// A terminal marks its warnings with "!", quotes its commands, and indents.
export const unmarked = (text) => text.replace(/^!\s*/, "");
const withCommands = (text) => text.split(/`(staff [^`]+)`/).map((part, place) => (place % 2 ? h("code", part) : part));

export const warningLines = (warnings) => warnings.map((text) => h("p.warning", withCommands(unmarked(text))));

export const textLines = (lines) =>
  lines.map((text, place) => h("p.line", { class: [/^\s/.test(text) && "indented", !place && text.length <= HEADLINE && "headline"] }, withCommands(text.trim())));

export const cardFace = ({ id, text }, notes = []) => [h("b.card-id", id), h("span.what", text, notes.map((note) => note && h("small", note)))];

/** `onKey` gets a digit, "erase", or `corner`, which is "next" or "sign"; and whether a keyboard sent it. */
export function numberPad(onKey, corner = "next") {
  const meaning = newMeaning();
  function press(key, isKeyboard = false) {
    startAfresh();
    onKey(key, isKeyboard);
    redraw();
  }
  const face = (key) => (ICONS[key] ? svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[key] })) : key === "sign" ? "+/−" : key);
  const keys = [..."123456789", "erase", "0", corner].map((key) =>
    button(face(key), () => press(key), { "data-key": key, "data-meaning": `${meaning} ${key}`, "aria-label": key.length > 1 ? t(`host_key_${key}`) : null }),
  );
  return { keys: h(".pad", { role: "group", "aria-label": t("host_pad") }, keys), press };
}
