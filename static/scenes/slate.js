// Every candidate with their two pledges, for the speeches and the ballots.

import { heldPrices, priceMoves } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { badge, name, warnings, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";

const pledge = (step) =>
  h(
    ".pledge.fit",
    { class: step.card.lasting && "lasting" },
    h(
      "div",
      h("span.words", step.card.lasting && h("span.tag", t("law")), wording(step.card)),
      " ",
      h(".effects", priceMoves(step), heldPrices(step), warnings(step, step.abolished.map(({ id }) => t("abolishes_law", { id })))),
    ),
  );

export const slate = (candidates) =>
  h(
    "ol.slate",
    candidates.map((candidate, order) =>
      h(
        "li.rise",
        { "--order": order },
        h(".person", badge(candidate), name(candidate)),
        candidate.pledges.length ? candidate.pledges.map(pledge) : h(".to-come.fit", t("pledges_to_come")),
      ),
    ),
  );
