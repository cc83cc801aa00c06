// Everyone's chips and cash, from which a trade starts.

import { h } from "../lib/dom.js";
import { loose } from "../lib/loose.js";
import { t } from "../lib/words.js";
import { panel } from "../phone/shell.js";
import { noteHoldings, openOfferSheet } from "./offer_sheet.js";
import { billboard, button, goods, person } from "./parts.js";
import { fetcher, seat } from "./seat.js";
import { openOffers, pastOffers } from "./trades.js";

const SHORT_LIST = 12;
// Others' trades bring this phone no snapshot.
const FRESH_MS = 5000;
const fetchHoldings = fetcher(FRESH_MS);
let latest = null;

export function roomView() {
  const { me, play, frozen, term, phase } = seat.state;
  const holdings = fetchHoldings("/api/holdings", [me.chips, me.cash, frozen, term, phase]);
  const mayOffer = play.trading && !me.unranked;
  const heading = billboard("slim", frozen ? "lock" : mayOffer ? "trade" : "people", t(mayOffer ? "trading" : "room"), t(mayOffer ? "trading_text" : "room_text"), frozen && t("room_frozen"));
  if (!holdings) return { body: [heading, h("p.waiting", t("loading"))] };
  noteHoldings((latest = holdings));

  function row(each) {
    const isOwn = each.player === me.player;
    const held = isOwn ? (seat.figures?.me ?? me) : each;
    const parts = [{ "data-player": each.player, class: isOwn && "own" }, person(each), " ", held.chips ? goods(held) : h("small", t("rank_hidden"))];
    const start = () => openOfferSheet(each, latest);
    return h("li", mayOffer && !isOwn ? button(".holder", `offer ${each.player}`, start, parts, " ", h("b.go", t("make_offer"))) : h(".holder", parts));
  }
  const isLong = holdings.players.length > SHORT_LIST;
  const typed = isLong ? loose(panel("search").value) : "";
  const found = holdings.players.filter(({ player, name }) => String(player) === typed || loose(name).includes(typed));
  return {
    body: [heading, openOffers(), found.length ? h("ol.holders", found.map(row)) : h("p.waiting", t("count_nobody")), pastOffers()],
    isSearchable: isLong,
  };
}
