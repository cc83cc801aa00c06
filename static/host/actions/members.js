// One person in a team game, and choosing a team for them.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, named } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { headCount, member, membersOf, nameOf, namesOf, teamLabel } from "../teams.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { textView } from "../views/text.js";
import { inLobby, isPaperless, unfinished } from "./moments.js";
import { linkView, option, proposing } from "./seats.js";

export const mayChange = () => inLobby() || unfinished();

/** The smallest comes first. `then` gets the team's number. */
export function whichTeam(title, then, except) {
  const size = ({ player }) => membersOf(player).length;
  const isSmallest = ({ player }) => player === session.game.teams.smallest;
  const people = () => session.game.teams.with_room.filter((team) => team !== except).map(person).sort((one, other) => isSmallest(other) - isSmallest(one));
  const note = (team) => [namesOf(membersOf(team.player)), size(team), isSmallest(team)];
  const face = (team, [names, count, smallest]) => [named(team, names), h("b.state.size", headCount(count), smallest && h("small", t("host_smallest")))];
  return peopleView({ title, people, note, face, empty: t("host_all_full") }, then);
}

/** The team is named in the action, so that an arrival cannot change it between the preview and the tap. */
function placing(title, action, team) {
  const view = previewView(title, { ...action, team });
  const other = () => open(whichTeam(t("host_which_team"), (chosen) => propose(title, { ...action, team: chosen }), team));
  return { ...view, body: [view.body, button(t("host_other_team"), other, { class: "quiet" })] };
}

/** Without `team`, into the smallest. */
export const newMemberView = (title, team) =>
  textView({ title, fields: [[t("name")], [t("host_reading")]] }, (name, reading) => open(placing(title, { type: "add_member", name, reading }, team ?? session.game.teams.smallest)));

/** Why they may not be answering, as the key of a word. */
export function absence({ member: number, checked_in }) {
  const { seats } = session.game;
  if (!seats || seats.members_online.includes(number)) return null;
  return seats.members_with_phone.includes(number) ? "door_phone_gone" : checked_in ? "host_no_phone" : "host_not_come";
}

export const isSpeaker = (each) => session.game.teams.speakers[each.player] === each.member && session.game.teams.yet_to_stand.includes(each.player);

export function memberRow(each) {
  const note = [each.reading, each.remains && absence(each) && t(absence(each))].filter(Boolean).join(" · ");
  const face = [h("span.what", nameOf(each), note && h("small", note)), isSpeaker(each) && h("b.state", t("host_speaks"))];
  return button(face, () => open(memberView(each.member)), { class: "row", "data-value": `member ${each.member}`, "data-meaning": `member ${each.member}` });
}

/** Of a member, or else the one that the team shares. Once it is replaced, the new one is shown. */
export function renewableLink(title, team, number = null) {
  const renew = () => propose(t("host_renew"), { type: "renew_link", team, member: number }, () => renewableLink(title, team, number));
  const [whose, advice] = number ? [{ member: number }, "host_link_hint"] : [{ player: team }, "host_team_link_hint"];
  return linkView(whose, title, t(advice), button(t("host_renew"), renew, { class: "quiet" }));
}

function memberView(number) {
  const each = member(number);
  const { player: team, remains } = each;
  const title = () => h("span.what", nameOf(each), h("small", remains ? teamLabel(team) : t("host_in_no_team")));
  const { with_room: withRoom, smallest, yet_to_stand: yetToStand } = session.game.teams;
  const moving = { type: "move_member", member: number };
  const options = [
    remains && yetToStand.includes(team) && !isSpeaker(each) && proposing("member_speaks", { type: "send_up", member: number }),
    remains && mayChange() && option("member_move", (label) => open(whichTeam(t("host_which_team"), (chosen) => propose(label, { ...moving, team: chosen }), team))),
    !remains && mayChange() && smallest && option("member_back", (label) => open(placing(label, moving, withRoom.includes(team) ? team : smallest))),
    option("member_rename", (label) => open(textView({ title: label, fields: [[t("name"), each.name]] }, (name) => propose(label, { type: "rename_member", member: number, name })))),
    remains && isPaperless() && option("seat_link", () => open(renewableLink(title(), team, number))),
    remains && mayChange() && proposing("member_remove", { type: "remove_member", member: number }),
  ];
  return { title: title(), body: h(".stack", options), isOver: () => !session.game.teams || !member(number) };
}
