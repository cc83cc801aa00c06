// Why each point was won: a place, a tie, a home or the campaign.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { figure, signed, t } from "../lib/words.js";
import { listOf } from "../side/wording.js";

const REASONS = ["place", "tie", "home", "campaign", "ruling"];

export const areaName = (area) => (area === "woberg" ? t("woberg") : area);

export const scoringTitle = ({ kind, round }) => t(`scoring_${kind}`, { round });

const parts = (points) => REASONS.filter((why) => points[why]).map((why) => t(`for_${why}`, { points: signed(points[why]) }));

/** For one area. Its figures add up to the share's points. */
export function shareReason({ rank, tied, value, home, campaign }) {
  const place = t(tied ? "for_tied_rank" : "for_rank", { rank: t(`rank_${rank}`), points: `+${value}` });
  return listOf([place, ...parts({ home, campaign })]);
}

/** For the whole game so far. Its figures add up to the player's score. */
export const scoreReason = ({ points_by_reason }, player) => listOf(parts(points_by_reason[player - 1]));

function ledger({ board }, { player, name, colour, score }, isOwn) {
  const row = (label, why, points) => h(".entry", h("b.where", label), h("span.why", why), h("b.won", signed(points)));
  const rows = (scoring) => scoring.areas.filter(({ shares }) => shares[player - 1].members).map(({ area, shares }) => row(areaName(area), shareReason(shares[player - 1]), shares[player - 1].points));
  const details = (scoring) => h("details", { open: isOwn && scoring === played[0] }, h("summary", scoringTitle(scoring), h("b", signed(scoring.points[player - 1]))), rows(scoring));
  const played = board.scorings.filter((scoring) => rows(scoring).length > 0).reverse();
  const { ruling } = board.points_by_reason[player - 1];
  return h(
    `section.topic.ledger.${colour}`,
    h("h3", chip(colour), h("span", name), h("b.points", figure(score))),
    h("p.by-reason", scoreReason(board, player) || t("no_points_yet")),
    played.map(details),
    ruling !== 0 && row(t("rulings"), "", ruling),
  );
}

/** Every point of the game, with the reader's own first. A count that is still going on is not given away. */
export function drawLedgers(state, seat) {
  if (state.count) return [h("p", t("counting"))];
  return [...state.players].sort((one, other) => (other.player === seat) - (one.player === seat)).map((player) => ledger(state, player, player.player === seat));
}
