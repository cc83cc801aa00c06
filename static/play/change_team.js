// Changing teams, in the lobby.

import { h, refill, setText } from "../lib/dom.js";
import { get } from "../lib/post.js";
import { t } from "../lib/words.js";
import { key } from "../phone/shell.js";
import { button } from "./parts.js";
import { lobbyDialog } from "./rename.js";
import { seat, send } from "./seat.js";
import { teamTiles } from "./team_tiles.js";

const LOOK_MS = 3000;

function openTeams() {
  const [tiles, problem] = [h(".scrolling", h("p.waiting", t("loading"))), h("p.problem", { role: "alert" })];
  const back = button("", "keep team", () => dialog.close(), t("back"));
  const dialog = lobbyDialog("changing", t("team_pick"), tiles, h(".actions.single", problem, back));
  async function pick(team) {
    const { status, error } = await send("/api/team", { team });
    if (status === 200) dialog.close();
    else setText(problem, status === 409 ? error : t("not_sent"));
  }
  async function look() {
    if (!dialog?.open) return;
    const { data } = await get("/api/join", key);
    if (data?.teams) refill(tiles, data.teams, () => teamTiles(data.teams, pick, seat.state.me.player));
    setTimeout(look, LOOK_MS);
  }
  look();
}

export const changeTeamButton = () => button(".rename", "change team", openTeams, t("team_change"));
