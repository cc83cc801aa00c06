// The league of the folder's finished evenings.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { day, downloads, gameLink, heading, redraw, select, table, theirs, warnings } from "./parts.js";
import { ask } from "./requests.js";

let best = "0";

export async function leagueScreen() {
  const content = h(".stack");

  function league({ evenings, formats, table: rows }) {
    const counts = evenings.slice(1).map((_, at) => [String(at + 1), t("best_of", { count: at + 1 })]);
    const evening = (each, at) => h("li", h("a", { href: gameLink(each.name, "results") }, h("b", `#${at + 1}`), day(each.at), each.title && theirs(each.title)));
    return [
      downloads("league", formats, { best }),
      h(".row", counts.length > 0 && select("best", t("counting"), [["0", t("every_evening")], ...counts], best, (count) => ((best = count), look())), h("ol.evenings", evenings.map(evening))),
      rows && table(rows, t("nav_league")),
    ];
  }

  async function look() {
    const { data, error } = await ask("/api/league", { best });
    const all = () => [warnings(data.warnings), data.evenings.length ? league(data) : h("p.empty", t("no_league"))];
    redraw(content, [data ?? error, best], () => (data ? all() : h("p.problem", error)));
  }

  await look();
  return h(".screen", heading(t("nav_league")), h("p.lead", t("league_about")), content);
}
