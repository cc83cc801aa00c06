// The end: waiting for the reveal, and then the player's own evening.

import { trend } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { wording } from "../lib/parts.js";
import { figure, language, t } from "../lib/words.js";
import { memberList } from "../phone/team.js";
import { change, tiebreaks } from "../phone/worded.js";
import { titleOf } from "./cards.js";
import { billboard, person } from "./parts.js";
import { fetcher, seat } from "./seat.js";

const fetchEvening = fetcher();

export const curtain = () => ({ body: billboard("calm", "screen", t("curtain"), t("curtain_text")) });

const race = ({ term, won, votes, voters, pledges }) =>
  h(
    "li.race",
    h("b", t("term_number", { term })),
    h("span.tag", { class: !won && "lost" }, t(won ? "stand_won" : "stand_lost")),
    votes !== null && h("small", t("votes_of", { votes, voters })),
    h("span.pitch", pledges.map((card) => h("span.pledge", titleOf(card)))),
  );

const ownShare = ({ own, points }) => own !== 0 && h("span.tag", own === points ? t("own_pledge") : t("own_share", { points: change(own) }));

const effect = (card) =>
  h(
    "li.effect",
    h("p", card.title.en && h("b", card.title[language()]), h("small", wording(card)), ownShare(card)),
    h("b.gain", { class: trend(card.points) }, change(card.points)),
  );

const chapter = (title, items, row) => items.length > 0 && h("section.chapter", h("h3.title", t(title)), h("ol", items.map(row)));

const part = ([name, points]) => h("li", h("span", t(`sum_${name}`)), h("b.points", name === "start" ? figure(points) : change(points)));

function account({ parts, best, worst }, score) {
  if (!parts) return h("p.tile", t("account_later"));
  const total = h("li.sum", h("span", t("sum_total")), h("b.points", figure(score)));
  return [
    chapter("best_cards", best, effect),
    chapter("worst_cards", worst, effect),
    h("section.account", h("h3.title", t("account")), h("ol", parts.map(part), total), h("small", t("account_note"))),
  ];
}

export function result() {
  const { rank, score, unranked, lines, terms } = seat.figures.me;
  const { team, me } = seat.state;
  const evening = fetchEvening("/api/evening", [lines, terms, seat.state.frozen]);
  const points = score !== null && t("final_score", { score: figure(score) });
  const title = rank ? t(rank.place === 1 ? "you_win" : "your_place", rank) : t(unranked ? `unranked_${unranked}` : "final");
  return {
    body: [
      billboard(rank?.place <= 3 ? "golden" : "neutral", rank?.place > 1 ? h("b", { "aria-hidden": "true" }, rank.place) : "trophy", title, team && person(me), points),
      team && memberList(team),
      tiebreaks(rank, seat.state.namesakes),
      h("h2.label", t("your_evening")),
      evening
        ? [account(evening, score), chapter("your_races", evening.races, race)]
        : h("p.waiting", t("loading")),
    ],
  };
}
