// What is always in sight: the term, the laws and the prices.

import { chip, COLOURS, trend } from "./lib/chips.js";
import { h, refill } from "./lib/dom.js";
import { fitAll, page } from "./lib/layout.js";
import { fillMasthead } from "./lib/masthead.js";
import { runNumber } from "./lib/motion.js";
import { pageNumber, wording } from "./lib/parts.js";
import { figure, t } from "./lib/words.js";
import { headCount } from "./scenes/tables.js";

const [laws, ticker] = ["#laws", "#ticker"].map((id) => document.querySelector(id));

const lobbyCaption = ({ teams }) => (teams ? headCount(teams.tables) : t("lobby_caption"));

export function drawMasthead({ phase, term, terms, stalled, board }, { scene }, status, setting, awaitsClick) {
  const finished = phase === "finished";
  const ahead = board.party?.lobby ? lobbyCaption(board) : t("terms_ahead", { players: board.house.players, terms });
  const underWay = term ? t("term_of", { term, terms }) : ahead;
  // The lobby has the event's title as its headline, unless teams take its place.
  const [title, request] = [scene === "lobby" && !board.teams?.tables.length ? "" : board.title, awaitsClick && "sound_click"];
  fillMasthead({ caption: finished ? t("final") : underWay, step: term, steps: terms, finished, stalled, title, request }, status, setting);
}

/** While a term's cards play, the frame shows the market as of the card that is up. */
function market({ prices, phase, board }, { scene, part }) {
  const steps = board.term?.steps ?? [];
  if (scene === "enactment") return { ...steps[part], prices: steps[part].after, opening: steps[0].before };
  if (scene === "count" && steps.length) {
    return { prices: steps[0].before, opening: steps[0].before, laws: board.term.laws_before };
  }
  return { prices, opening: phase === "between" && steps.length ? steps[0].before : prices, laws: board.laws };
}

export function drawLaws(state, shot, setting) {
  if (shot.scene === "tally") {
    // The scene has the laws that still matter, all at once. Here they would turn pages.
    const sum = t(state.board.end_laws.length ? "sum_with_laws" : "sum_without_laws");
    if (refill(laws, [setting, sum], () => [h(".strip-label.final", h("h2", t("final_prices"))), h("p.sum.fit", h("span", sum))])) fitAll(laws);
    return;
  }
  const inForce = market(state, shot).laws;
  const [list, pages] = [h(".law-list"), h("small")];
  if (!refill(laws, [setting, inForce], () => [h(".strip-label", h("h2", t("laws")), pages), list])) return;
  const pill = (law) =>
    h(".law", h("b", law.id), h(".fit", h("span.prose", wording(law))), law.copies > 1 && h("b", `×${law.copies}`));
  page(list, inForce.length ? inForce.map(pill) : [h("p.no-laws", t("no_laws"))], { alike: false, onPage: pageNumber(pages) });
}

export function drawTicker(state, shot, setting, animate) {
  const { prices, opening, before = prices } = market(state, shot);
  const quote = (colour) => {
    const change = prices[colour] - opening[colour];
    return h(
      `.quote.${colour}`,
      { "data-colour": colour, class: before[colour] !== prices[colour] && "moving" },
      h(".quote-name", chip(colour), h("span", { "aria-hidden": "true" }, t(colour))),
      h(
        ".quote-figures.fit",
        { class: change !== 0 && figure(prices[colour]).length > 2 && "long" },
        h("b.price", figure(prices[colour])),
        change !== 0 && h("span.change", { class: trend(change) }, change > 0 ? "▲" : "▼", Math.abs(change)),
      ),
    );
  };
  if (!refill(ticker, [setting, prices, opening, before], () => COLOURS.map(quote))) return;
  // A price that runs down from a longer one needs the longer one's room.
  const longer = (colour) => [before[colour], prices[colour]].map(figure).sort((a, b) => b.length - a.length)[0];
  const price = (colour) => ticker.querySelector(`.quote.${colour} .price`);
  for (const colour of animate ? COLOURS : []) price(colour).textContent = longer(colour);
  fitAll(ticker);
  for (const colour of animate ? COLOURS : []) {
    price(colour).textContent = figure(prices[colour]);
    runNumber(price(colour), before[colour], prices[colour], { delay: 600 });
  }
}
