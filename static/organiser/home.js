// The first screen: the ways to begin, and the folder's games.

import { h, setText } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { emblem, facts, progress, tabsOf } from "./facts.js";
import { goToNew } from "./game.js";
import { gameLink, heading, icon, redraw, theirs, workButton } from "./parts.js";
import { ask, keepLooking, newId } from "./requests.js";

const LOOK_MS = 3000;

function row(game) {
  const leading = game.trouble ? "restore" : game.is_finished ? "results" : "play";
  const link = (tab) => {
    const words = t(tab === "play" && !game.is_finished ? "carry_on" : `tab_${tab}`);
    const settings = { id: `${tab}-${game.name}`, href: gameLink(game.name, tab), "aria-label": `${words}: ${game.title}` };
    return h("a.button", { class: [tab, tab === leading && "leading"] }, settings, words);
  };
  return h(
    "li.game",
    { class: game.trouble && "troubled" },
    emblem(game),
    h("div", h("h3", { title: game.name }, theirs(game.title)), facts(game)),
    game.trouble ? h("p.trouble", game.trouble) : progress(game),
    h(".actions", tabsOf(game).map(link)),
  );
}

function beginnings(folder, problem) {
  const id = newId();
  const words = (name, title, about) => [icon(name), h("span", h("b", title), h("small", about))];
  const practise = async () => {
    const { data, error } = await ask("/api/practice", {}, { id, form: language() });
    if (data) goToNew(data, "play");
    else setText(problem, error);
  };
  const table = (each) => h("a.tile", { href: `#/table/${each.kind}` }, words(each.kind, each.title, t("table_about", each)));
  return h(
    ".tiles.beginnings",
    h("a.tile.first", { href: "#/new" }, words("plus", t("new_evening"), t("new_evening_about"))),
    workButton(".tile", practise, words("practice", t("practice"), t("practice_about"))),
    folder.tables.map(table),
  );
}

export async function homeScreen({ folder, signal }) {
  const [list, problem] = [h("div"), h("p.problem", { role: "alert" })];
  const look = async () => {
    const { data } = await ask("/api/games");
    if (data) redraw(list, data, () => (data.games.length ? h("ol.games", data.games.map(row)) : h("p.empty", t("no_games"))));
  };
  await keepLooking(look, LOOK_MS, signal);
  const footer = h("footer", h("p", t("kept_in"), " ", theirs(folder.folder)), h("p", t("keep_open")));
  return h(".screen", heading(t("home_title")), beginnings(folder, problem), problem, h("h2", t("your_games")), list, footer);
}
