// Putting sentences together, in either language.

import { language } from "../lib/words.js";

export const sentences = (...parts) => parts.filter(Boolean).join(language() === "ja" ? "" : " ");

export const listOf = (items) => items.join(language() === "ja" ? "、" : ", ");

/** Set apart, so that a name from right to left leaves the sentence in order. */
export const nameOf = ({ name }) => `\u2068${name}\u2069`;
