// How to play, for this board and this many players.

import { t } from "../lib/words.js";
import { helpTopic } from "../side/dialogs.js";
import { listOf } from "../side/wording.js";

export function drawHelp({ rounds, board }) {
  const { values, bonus, scoring_rounds } = board;
  const pays = listOf(values.woberg.map((points, index) => t("how_pays", { rank: t(`rank_${index + 1}`), points })));
  return [
    helpTopic("points", t("how_majority"), t("how_example", { pays }), t("how_winner", { rounds })),
    helpTopic("ties", t("how_tie"), t("how_home", { bonus }), t("how_campaign", { bonus })),
    helpTopic("scoring", scoring_rounds.length > 0 && t("how_scoring", { rounds: listOf(scoring_rounds) }), t("how_cards")),
    helpTopic("woberg", t("how_dial"), t("how_woberg")),
    helpTopic("round", t("how_bid"), t("how_turn")),
    helpTopic("placing", t("how_place"), t("how_leader")),
  ];
}
