// Offers to and from the player, and what became of them.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isSelf } from "../phone/team.js";
import { answer, progressOf } from "./answers.js";
import { billboard, button, gain, goods, naming, onItsWay, person } from "./parts.js";
import { buzz, changed, notify, seat, send } from "./seat.js";

function exchange({ gives, gets, gain: points }) {
  const line = (label, value) => h("p", h("span", t(label)), " ", value);
  return h(".exchange", line("you_get", goods(gets)), line("you_give", goods(gives)), points !== null && line("trade_adds", gain([points, points])));
}

function verdicts(question, offer) {
  const { status } = progressOf(question);
  if (status !== "none") return onItsWay(status);
  return h(
    ".pair",
    button("", `decline ${offer.id}`, () => answer(question, [false]), t("decline")),
    button(".primary", `accept ${offer.id}`, () => answer(question, [true]), { disabled: !offer.can_pay }, t(offer.can_pay ? "accept" : "cannot_pay")),
  );
}

async function withdraw({ id }) {
  const { data, error } = await send("/api/withdraw", { id: id.split("/")[1] });
  if (!data) notify("bad", error ?? t("not_sent"));
  changed();
}

export function incomingOffer({ question }) {
  const offer = seat.state.play.offers.find(({ id }) => id === question.offer);
  return { body: [billboard("golden", "trade", t("offer_title"), person(offer.other)), h("section", exchange(offer))], dock: verdicts(question, offer) };
}

export function openOffers() {
  const { offers, questions } = seat.state.play;
  function card(offer) {
    const question = questions.find((each) => each.offer === offer.id);
    return h(
      "section.offer",
      h("h3", h("small", t(offer.mine ? "offer_to" : "offer_from")), person(offer.other)),
      offer.by && h("p.by", t(isSelf(offer.by) ? "team_offered_own" : "team_offered_mate", offer.by)),
      exchange(offer),
      offer.mine ? button("", `withdraw ${offer.id}`, () => withdraw(offer), t("withdraw")) : question && verdicts(question, offer),
    );
  }
  return offers.filter(({ status }) => status === "open").map(card);
}

function fate({ status, mine, other, by }) {
  const word = status === "undone" ? "offer_undone" : `offer_${status}_${mine ? "mine" : "theirs"}`;
  const isSigned = by && ["offer_accepted_theirs", "offer_declined_theirs", "offer_withdrawn_mine"].includes(word);
  return t(isSigned ? `team_${word}` : word, { ...naming(other), member: by?.name });
}

export function pastOffers() {
  const past = seat.state.play.offers.filter(({ status }) => status !== "open").reverse();
  return past.length > 0 && h("section.past", h("h3.title", t("past_offers")), h("ol", past.map((offer) => h("li", fate(offer)))));
}

/** Say so when an offer has closed between two snapshots, or staff have undone its trade or put it back. */
export function announceOffers(before, after) {
  const earlier = ({ id }) => before.find((each) => each.id === id)?.status;
  const moved = after.filter((offer) => offer.status !== "open" && offer.status !== earlier(offer));
  // A trade that is made, undone or put back lapses other offers, which matters less.
  const news = moved.findLast(({ status }) => status === "accepted" || status === "undone") ?? moved.at(-1);
  if (!news) return;
  const isBack = earlier(news) === "undone";
  notify({ accepted: "good", undone: "bad" }[news.status] ?? "neutral", isBack ? t("offer_back", naming(news.other)) : fate(news));
  if (isBack || news.status === "undone" || (news.mine && news.status !== "withdrawn")) buzz();
}
