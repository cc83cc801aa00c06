// Everything that the game does not ask for. An action has `when`, and a `view` that is given its label.

import { h, refill } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { chipMoves, holding, manual, recount, reports } from "./actions/corrections.js";
import { away, back, door, join, leave, noShows, rename } from "./actions/people.js";
import { abolish, allow, cash, judge, levy, points, price } from "./actions/rulings.js";
import { closeLobby, openLobby, seats } from "./actions/seats.js";
import { teams } from "./actions/teams.js";
import { byHands, dropOut, evenOut, lineup, repledge, winners } from "./actions/term.js";
import { end, finish, fit, speeches } from "./actions/time.js";
import { button } from "./parts.js";
import { open } from "./sheet.js";
import { hasTeams, teamwise } from "./teams.js";

const GROUPS = {
  people: { seats, teams, close_lobby: closeLobby, open_lobby: openLobby, door, no_shows: noShows, away, back, leave, join, rename },
  corrections: { recount, repledge, holding, reports, manual, chip_moves: chipMoves },
  time: { fit, speeches, end, finish_early: finish },
  stage: { by_hands: byHands, drop_out: dropOut, winners, lineup, even_out: evenOut },
  rulings: { cash, points, price, abolish, judge, allow, levy },
};

const FOR_A_WHOLE_TEAM = ["away", "back", "leave", "rename"];
const label = (name) => (FOR_A_WHOLE_TEAM.includes(name) ? teamwise : t)(`host_${name}`);

export function moreView() {
  const body = h(".stack");
  const entry = (group, name) => button(label(name), () => open(GROUPS[group][name].view(label(name))));
  function draw() {
    const offered = Object.entries(GROUPS).map(([group, actions]) => [group, Object.keys(actions).filter((name) => actions[name].when())]);
    refill(body, [offered, hasTeams()], () =>
      offered.map(([group, names]) => names.length > 0 && [h("h3", t(`host_group_${group}`)), h(".menu", names.map((name) => entry(group, name)))]),
    );
  }
  return { title: t("host_more"), body, draw };
}
