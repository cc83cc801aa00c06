import { t } from "../../lib/words.js";
import { answer, session } from "../session.js";
import { teamwise } from "../teams.js";
import { chipsView } from "../views/numbers.js";

export default {
  label: (questions) => teamwise("tab_to_do", { count: questions.length }),
  listTitle: () => teamwise("host_whose_chips"),
  note: ({ player, reading }) => (session.game.reports.some((report) => report.player === player) ? t("status_reported") : reading),
  // The room must first be told that the tally has begun, so the last term's enactment returns to the desk.
  followsOn: () => session.receipt.kind === "chips",
  form: (question) => chipsView({ player: question.player, label: t("host_save") }, (chips) => answer(question, chips)),
};
