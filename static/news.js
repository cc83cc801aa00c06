// A strip for what has changed without a card being played: corrected prices and laws, and new slips.

import { COLOURS, priceMoves } from "./lib/chips.js";
import { h, refill } from "./lib/dom.js";
import { page } from "./lib/layout.js";
import { badge, name, pageNumber } from "./lib/parts.js";
import { t } from "./lib/words.js";

const strip = h("div", { id: "news", role: "status" });
document.querySelector("footer").prepend(strip);

/** @param {{ player: number, name: string, terms: number[] }} person */
function slips(person) {
  const key = ["news_no_slips", "news_slip"][person.terms.length] ?? "news_slips";
  return h(".person", badge(person), name(person), h("b", t(key, { terms: person.terms.join(t("list_separator")) })));
}

/** Draw the strip, and say whether it takes any room from the stage. @returns {boolean} */
export function drawNews({ board }, { scene }, setting) {
  const news = scene === "slips" ? { ...board.news, slips: [], many_slips: false } : board.news;
  const hasMarket = COLOURS.some((colour) => colour in news.after) || news.laws_gone.length + news.laws_new.length > 0;
  const hasNews = hasMarket || news.terms !== null || news.slips.length > 0;
  const [list, pages] = [h(".news-list"), h("small")];
  const label = h(".strip-label", h("h2", t(hasMarket && news.corrected ? "news_corrected" : "news_changed")));
  if (refill(strip, [setting, news], () => hasNews && [label, list, pages]) && hasNews) {
    const items = [
      ...priceMoves(news),
      ...news.laws_gone.map((id) => h("b", t("news_law_gone", { id }))),
      ...news.laws_new.map((id) => h("b", t("news_law_new", { id }))),
      ...(news.terms === null ? [] : [h("b", t("news_terms", news))]),
      ...(news.many_slips ? [h("b", t("news_many_slips", { count: news.slips.length }))] : []),
      ...news.slips.map(slips),
    ];
    page(list, items, { alike: false, since: Date.now(), onPage: pageNumber(pages) });
  }
  return hasNews;
}
