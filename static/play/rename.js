// Correcting one's own name, in the lobby.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./parts.js";
import { seat, send } from "./seat.js";

const LONGEST_NAME = 80;
const TICK_MS = 200;

function openForm() {
  if (document.querySelector("#renaming")) return;
  const field = h("input", { id: "name", value: seat.state.me.name, maxlength: LONGEST_NAME, autocomplete: "off", enterkeyhint: "done", spellcheck: "false" });
  const problem = h("p.problem", { role: "alert" });
  async function submit(event) {
    event.preventDefault();
    setText(problem, "");
    const { status, error } = await send("/api/name", { name: field.value });
    if (status === 200) dialog.close();
    else setText(problem, status === 409 ? error : t("not_sent"));
  }
  // The deal must not be hidden behind it.
  const watch = setInterval(() => seat.state.play.in_lobby || dialog.close(), TICK_MS);
  const dialog = h(
    "dialog",
    { id: "renaming", "aria-label": t("door_rename"), onclose: () => (clearInterval(watch), dialog.remove()) },
    h("h2", t("door_rename")),
    h("form.name", { onsubmit: submit }, h("label", { for: "name" }, t("your_name")), field, problem, h("button.primary", t("door_rename_save")), button("", "keep name", () => dialog.close(), t("back"))),
  );
  document.body.appendChild(dialog).showModal();
  field.select();
}

export const renameButton = () => button(".rename", "rename", openForm, t("door_rename"));
