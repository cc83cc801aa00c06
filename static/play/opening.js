// Before a player's first term: the lobby, and the deal.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { pledgeReceipt } from "./hand.js";
import { icon } from "./icons.js";
import { billboard, button, person, receipt } from "./parts.js";
import { renameButton } from "./rename.js";
import { openTab, seat } from "./seat.js";

const RULES = ["chips", "ballot", "microphone"];

export const howToPlay = () =>
  h("section.rules", h("h2.title", t("how_to_play")), h("ol", RULES.map((rule) => h("li", icon(rule), h("span", t(`how_${rule}`))))));

export const lobby = () => ({
  body: [billboard("good", "check", t("you_are_in"), person(seat.state.me)), renameButton(), howToPlay()],
  dock: receipt("neutral", "screen", t("lobby_wait"), t("lobby_wait_text")),
});

/** The deal without its headline. */
export function dealt() {
  const { me, prices } = seat.state;
  const pile = (colour, index) =>
    h("li", { class: [colour, !me.chips[index] && "empty"], "--order": index }, chip(colour), h("b", `×${me.chips[index]}`), h("small", t("each_worth", { price: figure(prices[index]) })));
  const terms = me.terms.map(({ term }) => term);
  return {
    body: [
      me.chips && h("ol.piles", COLOURS.map(pile)),
      terms.length > 0 && h("p.tile", icon("microphone"), t(terms.length > 1 ? "you_stand_many" : "you_stand", { terms: terms.join(t("list_separator")) })),
    ],
    dock: pledgeReceipt() || button(".primary", "see cards", () => openTab("cards"), t("see_cards")),
  };
}

export function deal() {
  const { body, dock } = dealt();
  return { body: [billboard("slim golden", "chips", t("deal"), t("deal_text")), body], dock };
}

export const out = () => ({ body: billboard("calm", "door", t(`out_${seat.state.me.presence}`), t(`out_${seat.state.me.presence}_text`)) });
