// Everyone whose terms have changed, by number, when they are too many for the news strip.

import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { badge, heading, name, note, pageNumber } from "../lib/parts.js";
import { t } from "../lib/words.js";

// Long enough to find one's number and write.
const PAGE_MS = 10000;

export const facts = ({ board }) => ({ people: board.news.slips });

export const draw = () =>
  h("section.slips", heading(t("slips_title"), h("span.pages"), note(t("slips_rest"))), h("ol.new-slips"));

export function settle(root, { people }, { since }) {
  const words = (terms) => t(["slips_none", "slips_term"][terms.length] ?? "slips_terms", { terms: terms.join(t("list_separator")) });
  const tile = (person) => h("li.person", badge(person), name(person), h("b", { class: person.terms.length === 0 && "none" }, words(person.terms)));
  page(root.querySelector(".new-slips"), people.map(tile), { since, ms: PAGE_MS, onPage: pageNumber(root.querySelector(".pages")) });
}
