// A term up to its vote: on stage, listening, and the ballot.

import { h } from "../lib/dom.js";
import { badge, wording } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { heldOf, holdings } from "../phone/holdings.js";
import { talkingPoints } from "../phone/talking_points.js";
import { answer, progressOf, questionOf } from "./answers.js";
import { pledgedCard } from "./cards.js";
import { heldCards, pledgeReceipt } from "./hand.js";
import { icon } from "./icons.js";
import { ownCandidacy, speaker } from "./moment.js";
import { billboard, button, forecast, gain, naming, onItsWay, person, pressed, receipt } from "./parts.js";
import { keep, kept, openTab, seat } from "./seat.js";

const adviceOn = ({ player }) => seat.state.me.advice?.[player];

/** Whether the voter has to work out what the candidates are worth, or is being shown how. */
const isReckoning = ({ phase, lesson, me } = seat.state) => phase === "campaign" && (lesson || !me.advice);

const ownHoldings = () => isReckoning() && holdings(seat.state.me.chips, seat.state.prices);

const lesson = () => seat.state.lesson && h("p.lesson", t("lesson"));

/** play.js keeps it running. */
export const speechTimer = () => h(".speech-timer", h("b", { role: "timer" }), h("i"));

function pitch(candidate) {
  const advice = adviceOn(candidate);
  const pledges = candidate.cards.map((card, index) => h("span.pledge", h("span", wording(card)), " ", isReckoning() && heldOf(candidate.colours[index], seat.state.me.chips)));
  return [person(candidate), " ", advice && gain(advice, candidate.manual), " ", h("span.pitch", pledges.length ? pledges : t("pledges_to_come"))];
}

const adviceKey = (candidates) => candidates.some(adviceOn) && h("small.key", t("advice_key"));

export const slate = (candidates) => [h("ol.slate", candidates.map((each) => h("li.candidate", pitch(each)))), adviceKey(candidates)];

export function onStage() {
  const { pledge } = seat.state.play;
  const question = questionOf("pledge");
  const ids = (question ? progressOf(question).answer : pledge?.cards) ?? [];
  const hand = heldCards(ids);
  const cards = ids.map((id) => hand?.cards.find((card) => card.id === id)).filter(Boolean);
  return {
    body: [billboard("slim urgent", "microphone", t("cue_now"), t("on_stage_text")), cards.map(pledgedCard), talkingPoints(hand?.points), forecast("own_cards_add", hand?.worth)],
    dock: [pledgeReceipt(), question && button("", "change cards", () => openTab("cards"), t("change_cards"))],
  };
}

export function speak() {
  const own = speaker();
  const hand = heldCards(own.cards.map(({ id }) => id));
  return {
    body: [
      billboard("slim urgent", "microphone", t("speak"), t("speak_text")),
      speechTimer(),
      own.cards.map(pledgedCard),
      talkingPoints(hand?.points),
      forecast("own_cards_add", adviceOn(own) ?? hand?.worth, own.manual),
    ],
  };
}

export function speeches() {
  const [{ candidates }, speaking] = [seat.state, speaker()];
  if (!speaking) {
    const heading = billboard("slim", "screen", t("eyes_stage"), t(candidates.every(({ cards }) => cards.length) ? "vote_soon" : "speeches_text"));
    return { body: [heading, ownHoldings(), candidates.some(adviceOn) && lesson(), slate(candidates)] };
  }
  const heard = candidates.filter((each) => each !== speaking && each.cards.length);
  return {
    body: [
      billboard("slim", "microphone", t("eyes_stage"), t("is_speaking", naming(speaking))),
      ownHoldings(),
      speaking.cards.map((card, index) => h(".heard", pledgedCard(card), isReckoning() && heldOf(speaking.colours[index], seat.state.me.chips))),
      forecast("their_cards_add", adviceOn(speaking), speaking.manual),
      adviceOn(speaking) && lesson(),
      heard.length > 0 && [h("h3.label", t("heard_so_far")), slate(heard)],
    ],
  };
}

export const votedOn = () => ({ body: [billboard("calm", "ballot", t("room_votes"), t(ownCandidacy() ? "room_votes_text" : "sit_out_text"))] });

function vote(question, player) {
  keep("knows chips", true);
  answer(question, [player]);
}

export function ballot({ question }) {
  const { candidates, term } = seat.state;
  const { answer: sent, status } = progressOf(question);
  const chosen = candidates.find(({ player }) => player === sent?.[0]);
  const option = (each) =>
    button(
      ".candidate",
      `vote ${term} ${each.player}`,
      () => vote(question, each.player),
      pressed(each === chosen),
      { class: each === chosen && status, "data-player": each.player },
      h("span.box", each === chosen && icon(status === "saved" ? "check" : "clock")),
      pitch(each),
    );
  const saved = () => receipt("good", "check", t("vote_saved"), [h("span.chosen", badge(chosen), h("span.who", chosen.name)), " ", t("vote_changeable")]);
  const title = t(kept("closed vote") === term ? "vote_again" : "vote_now", { count: candidates.length });
  const askedAgain = seat.state.play.vote?.again && receipt("bad", "warning", t("candidate_left"), t("candidate_left_text"));
  const sealed = seat.state.play.vote?.sealed && receipt("neutral", "lock", t("vote_sealed"), t("vote_sealed_text"));
  return {
    body: [
      billboard("slim urgent", "ballot", title, t(candidates.some(adviceOn) ? "advice_key" : "work_it_out")),
      lesson(),
      ownHoldings(),
      h(".slate", { role: "group", "aria-label": t("call_title") }, candidates.map(option)),
    ],
    dock: chosen ? (status === "saved" ? saved() : onItsWay(status, "vote_unsent")) : askedAgain || sealed,
  };
}
