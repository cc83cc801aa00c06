// Correcting one's own name, or a team's, in the lobby.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./parts.js";
import { seat, send } from "./seat.js";

const LONGEST_NAME = 80;
const TICK_MS = 200;

/** It closes by itself, since neither the deal nor a new team may be hidden behind it. Null if one is open already. */
export function lobbyDialog(id, title, ...content) {
  if (document.querySelector("dialog[open]")) return null;
  const place = () => String([seat.state.play.in_lobby, seat.state.me.player, !seat.state.team]);
  const opened = place();
  const watch = setInterval(() => place() === opened || dialog.close(), TICK_MS);
  const dialog = h("dialog", { id, "aria-label": title, onclose: () => (clearInterval(watch), dialog.remove()) }, h("h2", title), content);
  document.body.appendChild(dialog).showModal();
  return dialog;
}

function openForm(name, isTeam) {
  const { player } = seat.state.me;
  const field = h("input", { id: "name", value: name, maxlength: LONGEST_NAME, autocomplete: "off", enterkeyhint: "done", spellcheck: "false" });
  const problem = h("p.problem", { role: "alert" });
  async function submit(event) {
    event.preventDefault();
    setText(problem, "");
    const { status, error } = await send("/api/name", { name: field.value, team: isTeam, player });
    if (status === 200) dialog.close();
    else setText(problem, status === 409 ? error : t("not_sent"));
  }
  const dialog = lobbyDialog(
    "renaming",
    t(isTeam ? "team_rename" : "door_rename"),
    h("form.name", { onsubmit: submit }, h("label", { for: "name" }, t(isTeam ? "team_name" : "your_name")), field, problem, h("button.primary", t("door_rename_save")), button("", "keep name", () => dialog.close(), t("back"))),
  );
  field.select();
}

/** Without a `member` it is for the player, who may be a team. */
export function renameButton(member) {
  const isTeam = !member && Boolean(seat.state.team);
  const open = () => openForm((seat.state.team?.members.find((each) => each.member === member?.member) ?? seat.state.me).name, isTeam);
  return button(".rename", isTeam ? "rename team" : "rename", open, t(isTeam ? "team_rename" : "door_rename"));
}
