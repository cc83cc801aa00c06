// How to play, for this town and its options.

import { t } from "../lib/words.js";
import { helpTopic } from "../side/dialogs.js";
import { listOf } from "../side/wording.js";

export const drawHelp = ({ rounds, board }) => [
  helpTopic("aim", t("how_aim"), t(`how_points_${board.scoring}`)),
  helpTopic("end", t("how_end", { rounds }), t("how_winner")),
  helpTopic("round", t("how_round", { cycles: board.cycles }), t("how_moves"), t(`cost_${board.penalty}`)),
  helpTopic("hiding", t("how_board"), t("how_hide"), t("how_forecast")),
  helpTopic("greys", t("how_greys"), board.grey_stops.length > 0 && t("how_grey_stops", { stops: listOf(board.grey_stops) }), t("how_greys_off")),
  helpTopic("packages", t("how_package"), t("how_package_stop"), t("how_package_bus")),
];
