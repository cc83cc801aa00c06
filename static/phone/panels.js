// The parts of a player's own page.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { badge, wording } from "../lib/parts.js";
import { figure, language, t } from "../lib/words.js";
import { heldOf, holdings } from "./holdings.js";
import { handful } from "./sheet.js";
import { isSelf, memberList } from "./team.js";
import { gainParts, leaning, tiebreaks } from "./worded.js";

const title = (key) => h("h2.title", t(key));

export function hero(me, { phase, frozen, namesakes, team }) {
  const { score, rank } = me;
  const known = me.provisional ? "provisional" : me.known;
  const scoreText = score === null ? "?" : (known === "estimate" || me.provisional ? "≈" : "") + figure(score);
  const hidden = frozen && !me.unranked;
  const noRank = me.unranked ? `unranked_${me.unranked}` : hidden ? (phase === "finished" ? "rank_coming" : "rank_hidden") : "rank_none";
  const closing = phase === "finished" ? { exact: "final", provisional: "estimate", unknown: "never" } : me.unranked ? { unknown: "never" } : {};
  const figureBox = (label, value, note) => h(".figure", h("h3", t(label)), value, h("small", note));
  return [
    h("h2.person", badge(me), h("span.who", me.name)),
    team && memberList(team),
    h(
      ".figures",
      figureBox(
        "score",
        h("b.score", { "--digits": scoreText.length }, scoreText),
        t(`known_${closing[known] ?? known}`),
      ),
      figureBox(
        "my_rank",
        h("b.rank", { class: rank?.place === 1 && rank.by_score && "first" }, rank?.place ?? (hidden ? "?" : "–")),
        rank ? t(rank.by_score ? "rank_of" : "rank_by_wins", rank) : t(noRank),
      ),
    ),
    ...tiebreaks(rank, namesakes),
  ];
}

export function cue({ presence, terms }, phase, speaker) {
  if (presence !== "here") return h("p", t(`presence_${presence}`));
  const due = terms.find(({ status }) => status === "now" || status === "next");
  return due && phase !== "finished" && [h("h2", t(`cue_${due.status}`)), h("p", t(`cue_${due.status}_text`, due)), speaker?.term === due.term && h("p", t(isSelf(speaker) ? "cue_you_speak" : "cue_speaker", speaker))];
}

/** What has become of the player's report, as the end of two keys of the catalogue; null if there is nothing to say. */
export function reportStatus({ claim, known, presence }, phase, unsent, failing) {
  if (unsent) return failing ? "unsent" : "sending";
  if (phase === "finished" || !["here", "away"].includes(presence)) return null;
  const verdict = claim?.verdict;
  if (verdict === "match" || verdict === "doubtful") return claim.by !== "helper" ? verdict : verdict === "match" ? "helper" : "helper_doubtful";
  if (verdict === "rejected") return verdict;
  if (known === "exact") return phase === "tally" || verdict === "accepted" ? "counted" : null;
  if (verdict === "stale") return verdict;
  return phase === "tally" ? "asked" : known === "unknown" ? "invited" : null;
}

export const report = (status, chips) =>
  status && h(`.report.${status}`, { role: "status" }, h("h2", t(`report_${status}`)), chips && handful(chips), h("p", t(`report_${status}_text`)));

export function advice({ candidates, prices, lesson, me: { chips, outlook } }, gains) {
  const knowsChips = chips !== null;
  const middle = ([worst, best]) => (worst + best) / 2;
  const winners = candidates.filter(({ won }) => won);
  const decided = winners.length > 0;
  const isReckoning = !decided && (lesson || !gains);
  const widest = Math.max(1, ...candidates.map(({ player }) => Math.abs(middle(gains?.[player] ?? [0, 0]))));
  const tooOpen = () => h("b.gain", h("small.level", t("advice_open")));
  function row(candidate) {
    const advised = gains && knowsChips && !decided && candidate.pledges.length > 0;
    const forecast = advised && gains[candidate.player];
    return h(
      "li",
      { class: forecast && leaning(...forecast), "--share": Math.abs(middle(forecast || [0, 0])) / widest },
      h("p.person", badge(candidate), h("span.who", candidate.name), candidate.won && h("span.tag", t("elected"))),
      advised && (forecast ? h("b.gain", gainParts(forecast, candidate.manual)) : tooOpen()),
      h(".pledges", candidate.pledges.length ? candidate.pledges.map((pledge, index) => h("p", h("span", pledge[language()]), isReckoning && heldOf(candidate.colours[index], chips))) : t("pledges_to_come")),
    );
  }
  const wholeTerm = () =>
    h(
      "li.whole-term",
      { class: outlook && leaning(...outlook), "--share": 1 },
      h("p", t("advice_whole_term")),
      outlook ? h("b.gain", gainParts(outlook, winners.some(({ manual }) => manual))) : tooOpen(),
    );
  return [
    title(gains && knowsChips ? (decided ? "advice_title_decided" : "advice_title") : "speeches_title"),
    lesson && gains && knowsChips && !decided && h("p.lesson", t("lesson")),
    isReckoning && holdings(chips, prices),
    h("ol", gains && knowsChips && decided && wholeTerm(), (decided ? winners : candidates).map(row)),
    gains && h("small", t(!knowsChips ? "advice_needs_chips" : decided ? "advice_note_decided" : "advice_note")),
  ];
}

export function lines({ lines: parts, score, cash }, laws) {
  function source({ colour, count, price, law, ...line }) {
    if (line.wording) return h("span.source", wording(line));
    if (law) return h("span", `${t("law")} ${law}: ${wording(laws.find(({ id }) => id === law))}`);
    const name = COLOURS[colour];
    return h("span.held", chip(name), h("span", { "aria-hidden": "true" }, t(name)), h("b", count), `× ${figure(price)}`);
  }
  const row = (what, points, kind) => h("li", { class: kind }, what, h("b.points", points === null ? "?" : figure(points)));
  return [
    title("lines_title"),
    h(
      "ol",
      score === null && row(h("span", t("part_chips")), null),
      parts.map((line) => row(source(line), line.points)),
      row(h("span", t("in_all"), h("small", t("of_which_cash", { cash: figure(cash) }))), score, "sum"),
    ),
  ];
}

export const terms = (own) => [
  title("terms_title"),
  h(
    "ol",
    own.map(({ term, status, votes }) =>
      h(`li.${status}`, h("b", t("term_number", { term })), t(`stand_${status}`), Number.isInteger(votes) && h("small", t("vote_count", { votes }))),
    ),
  ),
];

export const prices = (figures) => [
  title("prices"),
  h("ol", COLOURS.map((colour, index) => h(`li.${colour}`, chip(colour), h("b", { "--digits": String(figures[index]).length }, figure(figures[index]))))),
];

export const laws = (inForce) => [
  title("laws"),
  inForce.length
    ? h("ol", inForce.map((law) => h("li", h("b", law.id), h("span", wording(law), law.copies > 1 && ` ×${law.copies}`))))
    : h("small", t("no_laws")),
];
