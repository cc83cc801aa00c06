// Every candidate with their two pledges, for the speeches and the ballots.

import { h } from "../lib/dom.js";
import { badge, name, prospects, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";

const pledge = (step) =>
  h(
    ".pledge.fit",
    { class: step.card.lasting && "lasting" },
    h("p", wording(step.card)),
    h(".effects", step.card.lasting && h(".tag", t("becomes_law")), prospects({ ...step, cash: 0 })),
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
