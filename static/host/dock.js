// The row of buttons under the desk: one for each kind of open question, what else the moment calls for, and More.

import { t } from "../lib/words.js";
import { chipMoves, reports } from "./actions/corrections.js";
import { inLobby, needsAPlan } from "./actions/moments.js";
import { door } from "./actions/people.js";
import { moreView } from "./more.js";
import { homeView, openKinds, viewOf } from "./questions.js";
import { answer, questionsOf, session } from "./session.js";
import { isWide, openOnly } from "./sheet.js";
import { teamwise } from "./teams.js";
import { downloadResults } from "./views/results.js";

function kindButton({ name, kind }, place) {
  const group = () => openKinds().find((each) => each.name === name);
  const { questions } = group();
  const isOneTap = kind.atOnce && questions.length === 1 && questions[0].warnings.length === 0 && !isWide();
  return {
    name,
    label: kind.label(questions),
    tone: place === 0 ? "leading" : kind.tone,
    meaning: isOneTap ? questions[0].id : name,
    act: () => (isOneTap ? answer(questions[0], []) : openOnly(viewOf(group()))),
  };
}

/** What the button of this name opens, if it is there and is not a question's. */
export function dockView(name) {
  const make = dockButtons().find((each) => each.name === name)?.make;
  return make && { ...make(), name };
}

export function dockButtons() {
  const { game } = session;
  const opening = (name, label, make) => ({ name, label, meaning: name, make, act: () => openOnly({ ...make(), name }) });
  // An order and a choice are both decisions, and one leads on to the other.
  const offered = openKinds().filter(({ name }) => name !== "start" || !needsAPlan());
  const kinds = offered.map(kindButton).filter(({ label }, place, all) => all.findIndex((each) => each.label === label) === place).reverse();
  return [
    { ...opening("more", t("host_more"), moreView), tone: "narrow" },
    inLobby() && { name: "start", label: teamwise("host_lobby", { count: questionsOf("start")[0].number }), meaning: "lobby", act: () => openOnly(homeView()) },
    game.terms.length === 0 && door.when() && opening("door", t("host_door_short"), door.view),
    game.phase === "tally" && reports.when() && opening("reports", t("host_reports_waiting", { count: game.reports.length }), reports.view),
    chipMoves.when() && opening("chip_moves", t("host_chip_moves"), () => chipMoves.view(t("host_chip_moves"))),
    ...kinds,
    game.phase === "finished" && { name: "results", label: t("host_csv_short"), meaning: "results", act: downloadResults },
  ].filter(Boolean);
}
