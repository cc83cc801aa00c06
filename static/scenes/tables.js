// Before term 1 of a game of teams: who goes where, and the way in.

import { h, refill } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { badge, name, note } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { wayIn } from "./arrivals.js";
import { drawWall } from "./wall.js";

const GREETING_MS = 5000;

let seen = null;
let latest = null;

const total = (tables, count) => tables.reduce((sum, table) => sum + count(table), 0);
const awaited = (tables) => total(tables, (table) => table.awaited.length);
const present = (table) => table.names.filter((_, place) => !table.awaited.includes(place));
const hasCome = (table) => table.size - table.awaited.length;

export const headCount = (tables) => t("tables_count", { people: total(tables, hasCome), teams: tables.filter((table) => table.bot || hasCome(table)).length });

const stepsIn = ({ lobby }, tables) => (awaited(tables) ? ["arrivals_pick", "tables_find"] : ["arrivals_type", lobby ? "tables_pick" : "tables_find"]);

export const facts = ({ board: { join, party, teams } }) => ({
  join,
  hasDoor: Boolean(party?.lobby || (join && party?.is_open !== false)),
  isOpen: party?.is_open !== false,
  steps: party ? stepsIn(party, teams.tables) : [],
});

export const draw = (shown) =>
  h(
    "section.tables",
    { class: shown.hasDoor && "with-door" },
    shown.hasDoor && wayIn(shown),
    h(".hall", h(".heading", h("h2", t("tables_title")), h(".newest"), h(".showing")), h("ol.wall")),
  );

/** @returns {Map<number, Set<string>>} the names of those who have come to each team since the last look, if there was one */
function takeIn(tables) {
  const newcomers = new Map();
  for (const table of seen && tables !== seen ? tables : []) {
    const before = seen.filter(({ player }) => player === table.player).flatMap(present);
    if (present(table).length <= before.length) continue;
    const names = present(table).filter((each) => !before.includes(each));
    newcomers.set(table.player, new Set(names));
    latest = { player: table.player, name: names.at(-1) ?? present(table).at(-1), until: Date.now() + GREETING_MS };
  }
  seen = tables;
  return newcomers;
}

export function tick(root, { board: { party, teams: { tables } } }) {
  const { shown, page, pages } = drawWall(root.querySelector(".wall"), tables, takeIn(tables));
  const range = pages > 1 && t("tables_page", { first: shown[0].player, last: shown.at(-1).player });
  refill(root.querySelector(".showing"), [range, page, pages], () => range && [note(range), h("span.pages", `${page + 1} / ${pages}`)]);
  // A newcomer's team may be on another page, and turning to it would lose everyone else their place.
  const greeted = latest && Date.now() < latest.until && latest;
  const status = party?.waiting.kind === "plan" ? t("arrivals_planning") : awaited(tables) ? t("arrivals_expected", { count: awaited(tables) }) : "";
  const line = () => (greeted ? h(".person.greeted", name(greeted), "→", badge(greeted)) : h("p.fit", h("span.prose", status)));
  if (refill(root.querySelector(".newest"), [greeted || status, range], line)) fitAll(root.querySelector(".newest"));
}
