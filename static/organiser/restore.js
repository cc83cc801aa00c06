// Choosing a backup, and being told what it would bring back before it does.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { counted, gameLink, moment, option, redraw, workButton } from "./parts.js";
import { ask } from "./requests.js";

const about = (each) => h("p.facts", [counted("people", each.people), counted("entries", each.entries), moment(each.at)].map((fact) => h("span", fact)));

export function restoreTab({ name, show }) {
  const [list, preview, problem] = [h(".backups", { role: "radiogroup", "aria-label": t("backups") }), h("div"), h("p.problem", { role: "alert" })];
  const element = h(".stack", problem, h(".panels", list, preview));
  let [found, chosen, shown, isRunning] = [null, null, null, false];

  async function restore() {
    const { data, error } = await ask("/api/restore", { game: name }, { backup: chosen.name });
    if (!data) return setText(problem, error);
    const next = h("a.button.leading", { href: gameLink(name, "play") }, t("carry_on"));
    element.replaceChildren(h(".panel", { role: "status" }, h("h2.good", t("restored")), h("b", chosen.progress), about(chosen), next));
    next.focus();
    const state = await ask("/api/game", { game: name });
    if (state.data) await show(state.data);
  }

  function comparison() {
    const { now } = found;
    const side = (title, each) => h(".side", h("small", t(title)), each ? [h("b", each.progress), about(each)] : h("b", t("cannot_be_opened")));
    const lost = now ? now.entries - chosen.entries : 0;
    return h(
      ".panel",
      h("h2", t("would_bring_back")),
      side("game_now", now),
      side("game_after", chosen),
      lost > 0 && h("p.warning", counted("entries_lost", lost)),
      h("p.hint", t("restore_keeps"), isRunning && [" ", t("restore_restarts")]),
      workButton(".button.leading", restore, { id: "restore" }, t("restore_this")),
    );
  }

  function draw() {
    const card = (each) => {
      const mark = each.is_advised ? t("backup_latest") : each.was_replaced && t("backup_replaced");
      const settings = { group: "backup", value: each.name, checked: each === chosen, choose: () => ((chosen = each), draw()) };
      return option(".card", settings, h("b", each.progress, mark && h("em", mark)), about(each));
    };
    redraw(list, found.backups, () => found.backups.map(card));
    redraw(preview, [found.now, chosen, isRunning], () => chosen && comparison());
  }

  async function update({ game }) {
    const stamp = JSON.stringify([game.at, game.trouble, game.is_running]);
    if (stamp === shown || !element.contains(list)) return;
    const { data, error } = await ask("/api/backups", { game: name });
    setText(problem, error ?? "");
    if (!data) return;
    [found, shown, isRunning] = [data, stamp, game.is_running];
    chosen = found.backups.find((each) => each.name === chosen?.name) ?? found.backups.find((each) => each.is_advised) ?? found.backups[0];
    if (chosen) draw();
    else element.replaceChildren(h("p.empty", t("no_backups")));
  }

  return { element, update };
}
