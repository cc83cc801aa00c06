// Whom a candidate's cards would please, alike with paper and without.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

export function talkingPoints(points) {
  if (!points) return null;
  const { headline, tip, notes, colours, share } = points;
  return h(
    ".talking-points",
    { role: "note", "aria-label": t("something_to_say"), "--share": share },
    h("p", h("b", headline[language()]), " ", h("span", tip[language()]), " ", notes.en && h("small", notes[language()])),
    h("span", { "aria-hidden": "true" }, colours.map(chip)),
  );
}
