// Who has been counted, and who has reported by phone. No score is in sight, or on this page at all.

import { h } from "../lib/dom.js";
import { page } from "../lib/layout.js";
import { badge, heading, name, note, pageNumber, qrCode, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";

// In the order in which they are listed.
const MARKS = { missing: "", reported: "…", counted: "✓" };

const status = ({ counted, reported }) => (counted ? "counted" : reported ? "reported" : "missing");
const having = (people, wanted) => people.filter((person) => status(person) === wanted);

export const facts = ({ board }) => ({ people: board.tally, join: board.join, laws: board.end_laws });

/** All at once and never turning, for those who are adding up on paper. */
const endLaws = (laws) =>
  h(
    ".end-laws",
    h("h3", t("end_laws")),
    h(".fit", h("div", laws.map((law) => h("p.about", h("b", law.id), h("span.prose", wording(law)), law.copies > 1 && h("b", `×${law.copies}`))))),
  );

export function draw({ people, join, laws }) {
  const [missing, reported, counted] = Object.keys(MARKS).map((each) => having(people, each).length);
  const key = (each, count) => h("span", { class: each }, h("i"), t(`tally_${each}`, { count }));
  const asking = join ? "tally_text_phones" : "tally_text";
  return h(
    "section.tally",
    { class: laws.length > 0 && "with-laws" },
    h(
      ".tally-top",
      h(
        "div",
        heading(t("tally_title"), note(t("counted", { counted, total: people.length }), "strong")),
        h(".progress", h("i", { "--share": counted / people.length }), h("i.reported", { "--share": reported / people.length })),
        h(".legend", key("missing", missing), (join || reported > 0) && key("reported", reported), key("counted", counted)),
      ),
      join && missing > 0 && qrCode(join, t("tally_join")),
    ),
    h(".columns", h("span.certainty.fit", t(missing ? asking : reported ? "tally_text_reported" : "tally_text_done")), h("span.pages")),
    h("ol.tiles"),
    laws.length > 0 && endLaws(laws),
  );
}

export function settle(root, { people }, { since }) {
  const tile = (person) => h("li.person", { class: status(person) }, badge(person), name(person), h("b", MARKS[status(person)]));
  const tiles = Object.keys(MARKS).flatMap((each) => having(people, each).map(tile));
  page(root.querySelector(".tiles"), tiles, { since, onPage: pageNumber(root.querySelector(".pages")) });
}
