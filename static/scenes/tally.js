// Who has been counted. No score is in sight, or on this page at all.

import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { badge, heading, name, note, pageNumber } from "../lib/parts.js";
import { t } from "../lib/words.js";

export const facts = ({ board }) => ({ people: board.tally });

export function draw({ people }) {
  const counted = people.filter((person) => person.counted).length;
  return h(
    "section.tally",
    heading(t("tally_title"), note(t("counted", { counted, total: people.length }), "strong")),
    h(".progress", { "--share": counted / people.length }, h("i")),
    h(".columns", h("span.certainty.fit", t("tally_text")), h("span.pages")),
    h("ol.tiles"),
  );
}

export function settle(root, { people }, { since }) {
  const waitingFirst = [...people].sort((a, b) => a.counted - b.counted);
  const tile = (person) => h("li.person", { class: person.counted && "counted" }, badge(person), name(person), h("b", person.counted && "✓"));
  page(root.querySelector(".tiles"), waitingFirst.map(tile), { since, onPage: pageNumber(root.querySelector(".pages")) });
}
