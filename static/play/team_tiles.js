// The teams of a lobby, to pick the one that a person is sitting with.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, pressed } from "./parts.js";

const sizeOf = ({ size, is_full: isFull }) => t(isFull ? "team_full" : size ? "team_size" : "team_empty", { size });

/** `own` is the number of the team that they are in already. */
export function teamTiles(teams, pick, own) {
  const tile = (team) =>
    button(
      "",
      `team ${team.player}`,
      () => pick(team.player),
      own && pressed(team.player === own),
      { "data-team": team.player, disabled: team.is_full && team.player !== own },
      h("b", team.player),
      " ",
      h("span.who", team.name),
      " ",
      h("small", sizeOf(team)),
    );
  return h(".team-tiles", teams.map(tile));
}
