// Every candidate with their two pledges, for the speeches and the ballots.

import { heldPrices, priceMoves } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { fitAll, onPhone, page } from "../lib/layout.js";
import { badge, name, pageNumber, warnings, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";

const FEWEST_ON_A_PAGE = 3;

const isCramped = (box) => box.querySelector(".cut") !== null;

const pledge = (step) =>
  h(
    ".pledge.fit",
    { class: step.card.lasting && "lasting" },
    h(
      "div",
      h("span.words", step.card.lasting && h("span.tag", t("law")), h("span.prose", wording(step.card))),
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

/** Everyone at once if the pledges can be read whole, and otherwise in as few pages as help. */
export function settleSlate(root, since) {
  const list = root.querySelector(".slate");
  const rows = [...list.children];
  const cutWith = (most) => {
    let cut = 0;
    list.style.setProperty("--down", most);
    for (let first = 0; first < rows.length; first += most) {
      list.replaceChildren(...rows.slice(first, first + most));
      fitAll(list);
      cut += [...list.querySelectorAll(".pledge")].filter(isCramped).length;
    }
    return cut;
  };
  if (onPhone() || ![...list.querySelectorAll(".pledge")].some(isCramped)) return;
  const sizes = [1, 2, 3, 4].map((pages) => Math.ceil(rows.length / pages)).filter((most, index) => !index || most >= FEWEST_ON_A_PAGE);
  const cuts = [];
  for (const size of sizes) {
    cuts.push(cutWith(size));
    // Each try lays the slate out again, and nothing can beat no cuts.
    if (cuts.at(-1) === 0) break;
  }
  const most = sizes[cuts.indexOf(Math.min(...cuts))];
  list.style.setProperty("--down", most);
  page(list, rows, { since, most, onPage: pageNumber(root.querySelector(".pages")) });
}
