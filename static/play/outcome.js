// A term after its vote: the count, janken, and what the winners' cards did.

import { trend } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { change } from "../phone/worded.js";
import { hasUnsent, wasTooLate } from "./answers.js";
import { slate } from "./campaign.js";
import { ownCandidacy, shouldChoose } from "./moment.js";
import { billboard, forecast, goods, person, receipt } from "./parts.js";
import { seat } from "./seat.js";
import { jankenAsATeam, speakerLine } from "./speaking.js";
import { decisions } from "./team_answers.js";

function ballotReceipt() {
  const { vote } = seat.state.play;
  if (!vote) return null;
  if (hasUnsent()) return receipt("neutral", "clock", t("vote_closed"), t("vote_checking"));
  if (vote.status === "closed") return receipt("neutral", "lock", t(wasTooLate() ? "vote_late" : "vote_closed"), t("vote_sealed"));
  if (vote.status === "counted") return receipt("good", "check", t(wasTooLate() ? "earlier_counted" : "vote_counted"), wasTooLate() && t("change_late"));
  if (vote.status === "spoilt" && !wasTooLate()) return receipt("bad", "warning", t("vote_spoilt"), t("vote_spoilt_text"));
  return receipt("bad", "warning", t(wasTooLate() ? "vote_late" : "vote_missed"), t("vote_missed_text"));
}

function ownResult(...lines) {
  const { status, votes } = ownCandidacy() ?? {};
  const count = Number.isInteger(votes) && t("your_votes", { votes });
  if (status === "won") return billboard("golden", "trophy", t("you_won"), count, ...lines);
  return status === "lost" && billboard("calm", "microphone", t("you_lost"), count, ...lines);
}

export const counting = () => ({ body: billboard("calm", "screen", t("counting"), t("eyes_screen")), dock: ballotReceipt() });

export function janken() {
  const { candidates, play, me } = seat.state;
  const rivals = candidates.filter(({ player }) => player !== me.player && play.tied.includes(player));
  return jankenAsATeam({ body: billboard("urgent", "janken", t("janken"), t("janken_text"), ...rivals.map(person)) }, rivals.map(person));
}

export function counted() {
  const winners = seat.state.candidates.filter(({ won }) => won).sort((one, other) => one.place - other.place);
  const own = ownResult();
  const [{ outlook, by_backing: byBacking }, isManual] = [seat.state.me, winners.some(({ manual }) => manual)];
  const wholeTerm = byBacking ? ["if_backed", "if_not_backed"].map((word, index) => forecast(word, byBacking[index], isManual)) : forecast("whole_term", outlook, isManual);
  const heading = own ? [own, decisions(), h("h3.label", t("winners"))] : billboard("slim golden", "trophy", t("winners"), t("winners_text"));
  const body = winners.length ? [heading, slate(winners), wholeTerm] : billboard("calm", "janken", t("tie"), t("eyes_stage"));
  return { body, dock: ballotReceipt() };
}

export const enacting = () => ({ body: ownResult(t("eyes_screen")) || billboard("calm", "screen", t("enact_title"), t("eyes_screen")), dock: ballotReceipt() });

export function draws() {
  const { drew } = seat.state.play;
  return drew && h(".tile.drew", h("p", h("b", t("you_drew")), h("small", t("you_drew_text"))), goods({ chips: drew, cash: 0 }));
}

function swing({ scoreBefore, me: { score } }) {
  if (scoreBefore === null) return null;
  const points = h("b.gain", { class: trend(score - scoreBefore) }, change(score - scoreBefore));
  return h(".tile.swing", h("p", h("b", t("your_score")), h("span", `${figure(scoreBefore)} → ${figure(score)}`)), points);
}

export function between() {
  const next = shouldChoose() ? billboard("urgent", "cards", t("cue_next"), t("cue_next_text", { term: seat.state.term + 1 })) : null;
  return { body: [swing(seat.figures), draws(), next ?? billboard("calm", "screen", t("eyes_screen"), t("between_text")), speakerLine()] };
}
