// The face of a policy card.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { wording } from "../lib/parts.js";
import { language, t } from "../lib/words.js";
import { icon } from "./icons.js";
import { gain } from "./parts.js";

// A longer wording takes the page's whole width.
const SHORT_WORDING = { en: 90, ja: 50 };

export const titleOf = (card) => card.title[language()] || wording(card);

export const cardLook = (card) => ({ class: ["policy", card.colours?.[0], card.lasting && "lasting", wording(card).length > SHORT_WORDING[language()] && "wide"] });

function picture({ colours, motif }) {
  const shown = colours.length ? colours : motif === "choice" ? COLOURS : [];
  return h("span.picture", { "aria-hidden": "true", class: shown.length > 3 && "many" }, shown.length ? shown.map(chip) : icon(motif));
}

const words = (card) => [card.title.en && h("b.card-name", card.title[language()]), " ", h("span.card-text", wording(card)), " "];

const kind = (card) => h("span.card-kind", t(card.lasting ? "lasting" : "instant"));

/** A card of the player's own hand, with what it would do to their score. */
export const heldFace = (card) => [
  picture(card),
  words(card),
  card.abolishes.map((law) => h("small.card-note", t("would_end", { law: titleOf(law) }))),
  card.draws && h("small.card-note", t("plus_draws")),
  h("span.card-foot", kind(card), " ", card.worth ? gain(card.worth) : h("small", t("advice_open"))),
];

/** A card to read out or listen to. */
export const pledgedCard = (card) => h(".policy.pledged", { class: card.lasting && "lasting" }, kind(card), " ", words(card));
