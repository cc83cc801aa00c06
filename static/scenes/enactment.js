// The cards play one at a time while the prices move.

import { chip, heldPrices, payoutParts, priceMoves } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { runNumber } from "../lib/motion.js";
import { badge, heading, name, note, policyCard, struck } from "../lib/parts.js";
import { language, t } from "../lib/words.js";

const STEPS_IN_SIGHT = 10;

export const facts = ({ board }, { part }) => ({ term: board.term, part, paperless: Boolean(board.party) });

function draws(each, backers, paperless) {
  if (paperless) return h(".outcome", t("drawn_chips", { each }), h("p.quiet", t("drawn_chips_where")));
  return h(".outcome", t(backers === null ? "draws" : "draws_count", { people: backers, each }));
}

function effects(step, { backers }, paperless) {
  const told = [
    step.drawn && h(".outcome.payout", t("colour_drawn"), chip(step.drawn)),
    priceMoves(step),
    step.made && h(".outcome.stamp", t(step.renews ? "stays_law" : "now_law")),
    heldPrices(step),
    step.payouts.map((payout) => h(".outcome.payout", payout.crowd && h("b.crowd", t(`crowd_${payout.crowd}`)), payout.players.map((player) => badge({ player })), payoutParts(payout))),
    step.notes.map((words) => h(".outcome.reckoned", words[language()])),
    step.draws > 0 && draws(step.draws, backers, paperless),
    step.annulled && struck("annulled", step.annulled),
    step.abolished.map((law) => struck("abolished", law)),
  ]
    .flat()
    .filter(Boolean);
  return told.length ? told : h(".outcome.quiet", step.idle?.[language()] ?? t("no_change"));
}

export function draw({ term, part, paperless }) {
  const step = term.steps[part];
  const winner = term.candidates.find(({ player }) => player === step.player);
  const first = Math.max(0, Math.min(part - 2, term.steps.length - STEPS_IN_SIGHT));
  const marker = (_, index) => h("i", { class: index < part ? "past" : index === part && "present" });
  const source = winner
    ? h(".source", h("span.tag", t(`elected_${winner.place}`)), badge(winner), name(winner))
    : h(".source", h("span.tag", t("standing_law")));
  return h(
    "section.enactment",
    heading(t("enact_title"), h(".pips", term.steps.map(marker).slice(first, first + STEPS_IN_SIGHT)), note(`${part + 1} / ${term.steps.length}`)),
    h(".playing", source, h(".deal", policyCard(step.card))),
    h(".consequences.fit", h("div", effects(step, term, paperless))),
  );
}

export function settle(root, _, { animate }) {
  for (const price of animate ? root.querySelectorAll(".after") : []) {
    runNumber(price, Number(price.dataset.from), Number(price.dataset.to), { delay: 600 });
  }
}
