// The player's hand, and the choosing of two cards from it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { talkingPoints } from "../phone/talking_points.js";
import { answer, progressOf, questionOf } from "./answers.js";
import { cardLook, heldFace, titleOf } from "./cards.js";
import { icon } from "./icons.js";
import { comingCandidacy, isPledgeSpent, momentNow } from "./moment.js";
import { billboard, button, gain, onItsWay, pressed, receipt } from "./parts.js";
import { changed, fetcher, keep, onMoving, openTab, seat } from "./seat.js";
import { givenBy } from "./team_answers.js";

const CARDS_PLEDGED = 2;
// In any other moment, only the hand says that the cards are saved.
const SHOWING_THE_PLEDGE = ["deal", "choose", "on_stage", "speeches", "between"];
// Others' trades and rulings can change what a card is worth and whom it pleases, and bring this phone no snapshot.
const FRESH_MS = 10000;
const [fetchHand, fetchAgainAndAgain] = [fetcher(), fetcher(FRESH_MS)];

/** @typedef {{ id: string, copy: number }} Pick */
/** @type {Pick[] | null} Null while the hand shows the cards that were sent. */
let draft = null;

export const dropDraft = () => (draft = null);

onMoving(dropDraft);

const picksOf = (ids) => ids.map((id, index) => ({ id, copy: ids.slice(0, index).filter((other) => other === id).length }));
const isPick = (one) => (other) => one.id === other.id && one.copy === other.copy;
const middle = ({ worth }) => (worth ? worth[0] + worth[1] + worth[2] : 0);

/** The cards with their wording, and once the server has said, what the `asked` are worth and whom they please. Null until it first answers. */
export function heldCards(asked) {
  const { figures, state } = seat;
  const facts = [state.play.hand, state.play.pledge, state.term, state.frozen, figures?.prices, figures?.laws, figures?.me.lines];
  const hand = (state.play.trading || comingCandidacy()?.status === "now" ? fetchAgainAndAgain : fetchHand)(`/api/hand?${new URLSearchParams(asked.map((id) => ["card", id]))}`, facts);
  const isAnswered = String(hand?.asked) === String(asked);
  return hand && { cards: hand.cards, worth: isAnswered ? hand.pair : null, points: isAnswered ? hand.talking_points : null };
}

function toggle(picks, pick) {
  draft = picks.some(isPick(pick)) ? picks.filter((each) => !isPick(pick)(each)) : [...picks, pick].slice(-CARDS_PLEDGED);
  changed();
}

function pledge(question, picks) {
  dropDraft();
  keep("knows chips", true);
  answer(question, picks.map(({ id }) => id));
  if (SHOWING_THE_PLEDGE.includes(momentNow().name)) openTab("now");
}

/** What has become of the cards that were chosen ahead of a speech. */
export function pledgeReceipt(line) {
  const [question, { pledge: fixed }] = [questionOf("pledge"), seat.state.play];
  const status = question ? progressOf(question).status : fixed && !isPledgeSpent() ? "saved" : "none";
  if (status !== "saved") return status !== "none" && onItsWay(status);
  const when = comingCandidacy() ?? seat.state;
  // Until the snapshot has caught up, the name on record is that of the choice before.
  const isSigned = fixed?.by && (!question || String(progressOf(question).answer) === String(fixed.cards));
  return receipt("good", "check", isSigned ? givenBy("picked", fixed.by, when) : t(fixed?.by_host ? "pledged_by_host" : "pledge_saved", when), line);
}

function dock(question, picks, hand, sent) {
  if (!draft && sent) return pledgeReceipt(t("pledge_changeable"));
  const names = picks.map(({ id }) => hand.cards.find((card) => card.id === id)).map(titleOf);
  const slots = h(".slots", ["first_slot", "second_slot"].map((word, index) => h("span", { class: names[index] && "filled" }, names[index] ?? t(word))));
  const label = h("span", t("pledge_these"), hand.worth && h("small", t("if_you_win")));
  // A team-mate may have answered while this member was choosing.
  const standing = seat.state.team && sent && pledgeReceipt(sent.map((id) => hand.cards.find((card) => card.id === id)).filter(Boolean).map(titleOf).join(t("list_separator")));
  if (picks.length === CARDS_PLEDGED) return [standing || slots, button(".primary.with-gain", "pledge", () => pledge(question, picks), label, " ", hand.worth && gain(hand.worth))];
  return [standing || slots, sent && button("", "keep", () => (dropDraft(), changed()), t("keep_saved"))];
}

function heading(question) {
  const coming = comingCandidacy();
  if (!question) return billboard("slim", "cards", t("hand_title"), t(coming ? "hand_fixed" : "hand_spent"));
  const isNow = coming?.status === "now";
  return billboard(isNow ? "slim urgent" : "slim", "cards", isNow ? t("choose_now") : t("choose_ahead", coming ?? seat.state), t("choose_text"));
}

/** @returns {import("./parts.js").View} */
export function handView() {
  const [question, { pledge: fixed, hand: ids }] = [questionOf("pledge"), seat.state.play];
  const sent = question ? progressOf(question).answer : fixed?.cards;
  if (!question || draft?.some(({ id }) => !ids.includes(id))) dropDraft();
  const wanted = draft ?? picksOf(sent ?? []);
  const hand = heldCards(wanted.map(({ id }) => id));
  if (!hand) return { body: [heading(question), h("p.waiting", t("loading"))] };

  const picks = wanted.filter(({ id }) => hand.cards.some((card) => card.id === id));
  function face(card, copy) {
    const pick = { id: card.id, copy };
    const isPicked = picks.some(isPick(pick));
    const parts = [cardLook(card), { class: isPicked && "picked", "data-card": card.id }, heldFace(card), isPicked && h("span.tick", icon("check"))];
    return question ? button("", `card ${card.id} ${copy}`, () => toggle(picks, pick), pressed(isPicked), parts) : h("div", parts);
  }
  const best = [...hand.cards].sort((one, other) => middle(other) - middle(one));
  return {
    body: [
      heading(question),
      h(".hand", best.map((card) => Array.from({ length: card.copies }, (_, copy) => face(card, copy)))),
      h("small.footnote", t("hand_note")),
    ],
    dock: question && [talkingPoints(hand.points), dock(question, picks, hand, sent)],
  };
}
