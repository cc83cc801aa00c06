// Who has been counted, and who has reported by phone. No score is in sight, or on this page at all.

import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { badge, heading, name, note, pageNumber, qrCode } from "../lib/parts.js";
import { t } from "../lib/words.js";

// In the order in which they are listed.
const MARKS = { missing: "", reported: "…", counted: "✓" };

const status = ({ counted, reported }) => (counted ? "counted" : reported ? "reported" : "missing");
const having = (people, wanted) => people.filter((person) => status(person) === wanted);

export const facts = ({ board }) => ({ people: board.tally, join: board.join });

export function draw({ people, join }) {
  const [missing, reported, counted] = Object.keys(MARKS).map((each) => having(people, each).length);
  const key = (each, count) => h("span", { class: each }, h("i"), t(`tally_${each}`, { count }));
  return h(
    "section.tally",
    h(
      ".tally-top",
      h(
        "div",
        heading(t("tally_title"), note(t("counted", { counted, total: people.length }), "strong")),
        h(".progress", h("i", { "--share": counted / people.length }), h("i.reported", { "--share": reported / people.length })),
        h(".legend", key("missing", missing), (join || reported > 0) && key("reported", reported), key("counted", counted)),
      ),
      join && qrCode(join, t("tally_join")),
    ),
    h(".columns", h("span.certainty.fit", t(join ? "tally_text_phones" : "tally_text")), h("span.pages")),
    h("ol.tiles"),
  );
}

export function settle(root, { people }, { since }) {
  const tile = (person) => h("li.person", { class: status(person) }, badge(person), name(person), h("b", MARKS[status(person)]));
  const tiles = Object.keys(MARKS).flatMap((each) => having(people, each).map(tile));
  page(root.querySelector(".tiles"), tiles, { since, onPage: pageNumber(root.querySelector(".pages")) });
}
