// The bars race at one speed, so the leader is the last still moving.

import { h } from "../lib/dom.js";
import { runNumber } from "../lib/motion.js";
import { badge, heading, name, note } from "../lib/parts.js";
import { t } from "../lib/words.js";

export const RACE_MS = 2200;

// Only what this scene shows, so that the enactment's entry does not redraw it in mid-race.
export const facts = ({ board: { term, party } }) => ({
  candidates: term.candidates.map(({ pledges, ...shown }) => shown),
  voters: term.voters,
  named: term.named,
  missed: party?.missed,
  spoilt: party?.spoilt,
});

const mostVotes = (candidates) => Math.max(1, ...candidates.map(({ votes }) => votes));

export function draw({ candidates, voters, named, missed, spoilt }) {
  const decided = candidates.some(({ place }) => place);
  const row = (candidate) => {
    const { votes, place, tied } = candidate;
    const verdict = place ? t(`elected_${place}`) : tied && !decided && t("tied");
    return h(
      "li",
      { class: [place && "won", tied && !decided && "tied"], "--share": votes / mostVotes(candidates) },
      h(".person", badge(candidate), name(candidate)),
      h(".track", h("i.bar"), h("b.votes", votes ?? ""), tied && !decided && candidate.speaker && h(".thrower.late", h("small", t("speaker_label")), name(candidate.speaker))),
      h(".verdict.fit", verdict && h("span", verdict)),
    );
  };
  const settled = candidates.some(({ tied, bot }) => tied && bot) ? "by_lot" : "by_janken";
  const how = named ? "by_ruling" : !decided ? "tie" : candidates.some(({ tied }) => tied) && settled;
  const uncounted = [missed && t("ballots_missed", { count: missed, voters }), spoilt && t("ballots_spoilt", { count: spoilt })].filter(Boolean);
  const turnout = uncounted.length ? note(uncounted.join(" · "), "missed") : note(t("voters", { count: voters }));
  return h(
    "section.count",
    { "--race": `${RACE_MS}ms` },
    heading(t("count_title"), how && note(t(how), ["late", !decided && "alarm"]), turnout),
    h("ol.race", candidates.map(row)),
  );
}

export function settle(root, { candidates }, { animate }) {
  if (!animate) return;
  root.querySelectorAll(".votes").forEach((element, seat) => {
    const votes = candidates[seat].votes ?? 0;
    runNumber(element, 0, votes, { ms: (RACE_MS * votes) / mostVotes(candidates) });
  });
}
