// The lobby of a paperless game: who is in, and Start.

import { h, refill, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { needsAPlan } from "../actions/moments.js";
import { join } from "../actions/people.js";
import { closeLobby, isOut, openLobby, seatNote, seatView } from "../actions/seats.js";
import { teamsView } from "../actions/teams.js";
import { button, mainButton, warningLines } from "../parts.js";
import { answer, current, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams, teamwise } from "../teams.js";
import { peopleView } from "../views/people.js";
import { lengthPanel, plansView } from "../views/plans.js";
import { doorBell } from "./admit.js";

const lesser = (word, action) => action.when() && button(t(word), () => open(action.view(t(word))), { class: "quiet" });

const otherPlan = { when: () => !needsAPlan(), view: () => plansView() };

// People before bots, and the latest to come first: theirs is the name that the host has not yet seen. The removed come last.
const listed = () => [...session.game.players].sort((one, other) => isOut(one) - isOut(other) || one.bot - other.bot || other.checked_in - one.checked_in || (one.checked_in && !one.bot ? other.player - one.player : 0));

export default {
  label: () => t("host_start"),
  atOnce: true,
  followsOn: () => true,
  afterwards() {
    const opening = session.game.questions.find(({ kind }) => kind === "open_term");
    if (opening && session.game.terms.length === 0) answer(opening, []);
  },
  form(question) {
    const [title, notes, menu, bell, length] = [h("div"), h(".stack"), h(".menu.even"), doorBell(), lengthPanel()];
    // Taking a plan may turn the people into teams, and undoing it turns them back.
    const [people, teams, place] = [peopleView({ people: listed, note: seatNote, empty: t("host_nobody_yet") }, (player) => open(seatView(player))), teamsView(), h(".stack")];
    const offer = () => current(question).items[0];
    const action = mainButton("", () => (needsAPlan() ? open(plansView()) : answer(question, offer() ? [true] : [])));
    function draw() {
      const { number: count, warnings } = current(question);
      const [list, members] = [hasTeams() ? teams : people, session.game.teams?.members.filter((each) => each.remains && each.checked_in).length];
      setText(title, teamwise(session.game.seats.is_open ? "host_lobby_title" : "host_lobby_closed_title", { count, members, teams: t(count === 1 ? "host_one_team" : "host_team_count", { count }) }));
      refill(notes, warnings, () => warningLines(warnings));
      refill(menu, [session.game.seats.is_open, needsAPlan()], () => [lesser("host_change_plan", otherPlan), lesser("host_close_lobby", closeLobby), lesser("host_open_lobby", openLobby), lesser("host_add_by_hand", join)]);
      setText(action, t(needsAPlan() ? "host_choose_plan" : offer() ? "host_start_with_bots" : "host_start"));
      refill(place, hasTeams(), () => list.body);
      length.draw();
      list.draw();
      bell.draw();
    }
    return { title, body: [bell.box, length.box, notes, menu, place], action, draw };
  },
};
