// The teams with their members, and what can be done for a whole team.

import { h, refill } from "../../lib/dom.js";
import { badge } from "../../lib/parts.js";
import { t } from "../../lib/words.js";
import { button, titled } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams, headCount, membersOf, namesOf } from "../teams.js";
import { peopleView } from "../views/people.js";
import { absence, isSpeaker, mayChange, memberRow, newMemberView, renewableLink } from "./members.js";
import { inLobby, isPaperless } from "./moments.js";
import { renameView } from "./people.js";
import { isOut, option, proposing, roomCodeButton } from "./seats.js";

const ABSENCES = ["door_phone_gone", "host_no_phone", "host_not_come"];

/** What is wrong with the team as a whole. One phone is enough for it. */
function trouble({ player, bot, presence, checked_in }) {
  if (isOut({ presence })) return t("door_removed");
  if (presence === "away") return t("host_team_away");
  return isPaperless() && !bot && checked_in && !session.game.seats.online.includes(player) && t("host_team_no_phone");
}

function facts(team) {
  const members = membersOf(team.player);
  const groups = [null, ...ABSENCES].map((why) => [why, namesOf(members.filter((each) => absence(each) === why))]).filter(([, names]) => names);
  const size = team.bot ? "" : members.length ? headCount(members.length) : t("host_empty");
  return { lines: groups.map(([why, names]) => (why ? `${t(why)}: ${names}` : names)).filter((line) => line !== size), size, trouble: trouble(team), isEmpty: !members.length };
}

const face = (team, { lines, size, trouble: wrong, isEmpty }) => [
  h("span.person.team", badge(team), h("span.what", team.name, lines.map((line) => h("small", line)), wrong && h("small.state", wrong))),
  h("b.size", { class: isEmpty && "soft" }, size),
];

function teamView(team) {
  const [title, body] = [h("div"), h(".stack")];
  function parts() {
    const { bot, checked_in, presence } = person(team);
    const [isIn, hasPhones] = [!isOut({ presence }), isPaperless() && !bot && presence !== "left"];
    const presenceOf = (now) => ({ type: "presence", players: [team], presence: now });
    return [
      h(".people", membersOf(team).map(memberRow)),
      mayChange() && session.game.teams.with_room.includes(team) && button(t("host_add_by_hand"), () => open(newMemberView(t("host_add_by_hand"), team)), { class: "quiet" }),
      h("h3", t("host_whole_team")),
      mayChange() && presence !== "here" && proposing("team_back", presenceOf("here")),
      inLobby() && isIn && !checked_in && proposing("seat_check_in", { type: "check_in", players: [team] }),
      option("team_rename", (label) => open(renameView(label, team))),
      hasPhones && option("team_link", (label) => open(renewableLink(titled(label, person(team)), team))),
      hasPhones && proposing("team_release", { type: "release", player: team }),
      mayChange() && isIn && proposing("team_remove", presenceOf("left")),
    ];
  }
  function draw() {
    const shown = [trouble(person(team)), person(team)];
    refill(title, shown, () => titled(...shown));
    refill(body, [person(team), membersOf(team).map((each) => [each, absence(each), isSpeaker(each)]), session.game.phase, inLobby()], parts);
  }
  return { title, body, draw, isOver: () => !hasTeams() };
}

/** In their order, which no arrival changes. Those who are in no team come last. */
export function teamsView(title) {
  const people = () => [...session.game.players].sort((one, other) => isOut(one) - isOut(other) || one.bot - other.bot);
  const rest = h(".people");
  const list = peopleView({ title, people, note: facts, face, size: () => session.game.teams.members.length, extra: rest }, (team) => open(teamView(team)));
  function draw() {
    const out = session.game.teams.members.filter(({ remains }) => !remains);
    refill(rest, out, () => out.length > 0 && [h("h3", t("host_in_no_team")), out.map(memberRow)]);
    list.draw();
  }
  return { ...list, draw, isOver: () => !hasTeams() };
}

export const teams = {
  when: hasTeams,
  view(title) {
    const list = teamsView(title);
    return { ...list, body: [isPaperless() && roomCodeButton(), list.body] };
  },
};
