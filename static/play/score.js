// The player's score: in brief under the masthead, and in full on its tab.

import { h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import * as panels from "../phone/panels.js";
import { icon } from "./icons.js";
import { howToPlay } from "./opening.js";
import { billboard, person } from "./parts.js";
import { seat } from "./seat.js";

export function purse() {
  const { state, figures } = seat;
  if (state.play.in_lobby) return null;
  const { score = null, rank, provisional } = figures?.me ?? {};
  const place = rank ? t("place_of", rank) : figures?.frozen && [icon("lock"), h("span.unseen", t("rank_hidden"))];
  const stat = (label, value) => h("p.stat", h("small", t(label)), " ", h("b", value));
  return [person(state.me), place && stat("my_rank", place), stat("score", score === null ? "…" : (provisional ? "≈" : "") + figure(score))];
}

export function scoreView() {
  if (!seat.figures) return { body: billboard("calm", "screen", t("eyes_screen"), t("score_later")) };
  const { me, laws, prices, frozen } = seat.figures;
  const part = (id, content) => h("section", { id }, content);
  return {
    body: [
      part("lines", panels.lines(me, laws)),
      frozen && h("p.tile", icon("lock"), t(me.provisional ? "frozen_rivals" : "frozen")),
      part("prices", panels.prices(prices)),
      part("laws", panels.laws(laws)),
      me.terms.length > 0 && part("terms", panels.terms(me.terms)),
      howToPlay(),
    ],
  };
}
