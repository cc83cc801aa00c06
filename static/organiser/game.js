// One game's screen, with a tab for each thing that can be done with it.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { emblem, facts, progress, tabsOf } from "./facts.js";
import { downloads, gameLink, heading, icon, redraw, table, theirs, warnings } from "./parts.js";
import { playTab } from "./play.js";
import { printTab } from "./print.js";
import { addressOf, ask, keepLooking } from "./requests.js";
import { restoreTab } from "./restore.js";

const LOOK_MS = 2000;

// What was said as a game was made, until another is.
let made = { name: null, warnings: [] };

export function goToNew(created, tab) {
  made = created;
  location.hash = gameLink(created.name, tab);
}

function resultsTab({ name }) {
  const element = h("div");
  const update = async () => {
    const { data, error } = await ask("/api/results", { game: name });
    const all = () => [warnings(data.warnings), downloads("results", data.formats, { game: name }), data.table && table(data.table, t("tab_results"))];
    redraw(element, data ?? error, () => (data ? h(".stack", all()) : h("p.problem", error)));
  };
  return { element, update };
}

function copyLink(name) {
  const link = h("a.button", { id: "copy", href: addressOf("/copy.staff", { game: name }), download: "" }, icon("save"), t("copy_save"));
  return h(".copy", link, h("p.hint", t("copy_about")));
}

// Each gives its element, and a function that takes the game's latest state.
const TABS = { play: playTab, print: printTab, results: resultsTab, restore: restoreTab };

export async function gameScreen({ rest: [name, wanted], signal }) {
  const first = await ask("/api/game", { game: name });
  if (!first.data) return h(".screen", heading(t("no_such_game")), h("p.problem", first.error), h(".row", h("a.button", { href: "#/games" }, t("nav_games"))));
  const tab = tabsOf(first.data.game).includes(wanted) ? wanted : tabsOf(first.data.game)[0];
  const [top, tabs, trouble, copy] = [h(".game.top"), h("nav.tabs", { "aria-label": t("this_game") }), h("div"), h("div")];
  const link = (each) => h("a", { id: `tab-${each}`, href: gameLink(name, each), "aria-current": each === tab && "page" }, t(`tab_${each}`));

  async function show(state) {
    const { game } = state;
    redraw(top, game, () => [emblem(game), h("div", heading(theirs(game.title)), facts(game)), !game.trouble && progress(game)]);
    redraw(tabs, tabsOf(game), () => [tabsOf(game).map(link), h("span", theirs(name))]);
    redraw(trouble, game.trouble, () => game.trouble && h("p.problem", game.trouble));
    redraw(copy, game.trouble, () => !game.trouble && game.way !== "practice" && copyLink(name));
    await update?.(state);
  }

  const { element, update } = TABS[tab]({ name, game: first.data.game, signal, show });
  let known = first;
  const look = async () => {
    const { data } = known ?? (await ask("/api/game", { game: name }));
    known = null;
    if (data) await show(data);
  };
  await keepLooking(look, LOOK_MS, signal);
  return h(".screen", top, tabs, trouble, made.name === name && ["play", "print"].includes(tab) && warnings(made.warnings), element, ["play", "restore"].includes(tab) && copy);
}
