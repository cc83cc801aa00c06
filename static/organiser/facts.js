// A game in a few words, for the list and for its own screen.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { counted, day, icon } from "./parts.js";

export const emblem = (game) => h(".emblem", icon(game.trouble ? "trouble" : game.way === "table" ? game.kind : game.way));

export function facts(game) {
  const who = [game.people > 0 && counted("people", game.people), game.teams && t("teams", { count: game.teams })];
  const all = [day(game.at), game.way && t(`way_${game.way}`), ...who];
  return h("p.facts", all.filter(Boolean).map((fact) => h("span", fact)));
}

export function progress(game) {
  const [played, terms] = game.terms ?? [0, 0];
  const bar = terms > 0 && h(".bar", { "--share": game.is_finished ? 1 : played / terms, class: game.is_finished && "done" });
  return h(".progress", h("p", game.is_running && h("b.live", t("running")), h("span", game.progress)), bar);
}

export const hasPaper = (game) => ["sheets", "kit", "table"].includes(game.way);

export const tabsOf = (game) => (game.trouble ? ["restore"] : ["play", hasPaper(game) && "print", "results", "restore"].filter(Boolean));
