// Who is in which team, and the page's words where the players are teams.

import { t } from "../lib/words.js";
import { person, session } from "./session.js";

export const hasTeams = () => session.game.teams !== null;

/** For a word that has a twin for teams. */
export const teamwise = (key, facts) => t(hasTeams() ? `${key}_teams` : key, facts);

export const member = (number) => session.game.teams.members.find((each) => each.member === number);

export const membersOf = (team) => session.game.teams?.members.filter(({ player, remains }) => player === team && remains) ?? [];

export const nameOf = ({ name }) => name || t("host_unnamed");

export const listed = (names) => names.join(t("desk_comma"));

/** Those who were only counted are given as a count. */
export function namesOf(members) {
  const names = members.map(({ name }) => name).filter(Boolean);
  const count = members.length - names.length;
  return listed(count ? [...names, headCount(count)] : names);
}

export const headCount = (count) => t(count === 1 ? "host_one_person" : "host_people", { count });

export const teamLabel = (team) => t("numbered_name", person(team));

/** Under a player's name, where they are on stage. */
export function stageNote({ player, reading }) {
  const name = hasTeams() && member(session.game.teams.speakers[player])?.name;
  return name ? t("host_speaker", { name }) : reading;
}
