// The organiser's page: its masthead, its language, and which screen the address names.

import { h, setText } from "../lib/dom.js";
import { language, setLanguage, t } from "../lib/words.js";
import { checkScreen } from "./check.js";
import { eveningScreen } from "./evening.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { leagueScreen } from "./league.js";
import { ask, onReach } from "./requests.js";
import { tableScreen } from "./table.js";

// Each is given the rest of the address, what the folder offers, and a signal for when it is left.
const SCREENS = { games: homeScreen, new: eveningScreen, table: tableScreen, game: gameScreen, league: leagueScreen, check: checkScreen };
const RETRY_MS = 2000;

const [header, closed, main] = ["header", "#closed", "main"].map((selector) => document.querySelector(selector));
let leaving = new AbortController();

function switchLanguage() {
  const address = new URL(location);
  address.searchParams.set("lang", language() === "ja" ? "en" : "ja");
  history.replaceState(null, "", address);
  show().then(() => header.querySelector("button").focus());
}

function masthead(screen) {
  const link = (name) => h("a", { href: `#/${name}`, "aria-current": name === screen && "page" }, t(`nav_${name}`));
  const other = language() === "ja" ? "en" : "ja";
  return [
    h("a.mark", { href: "#/games", translate: "no" }, "staff"),
    h("nav", { "aria-label": t("page_title") }, ["games", "league", "check"].map(link)),
    h("button.language", { type: "button", lang: other, onclick: switchLanguage }, t("other_language")),
  ];
}

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  setLanguage(navigator.language.startsWith("ja") ? "ja" : "en");
  const [name, ...rest] = location.hash.split("/").slice(1).map(decodeURIComponent);
  const screen = Object.hasOwn(SCREENS, name) ? name : "games";
  document.title = t("page_title");
  header.replaceChildren(...masthead(screen));
  const { data: folder } = await ask("/api/folder");
  if (!folder) return void setTimeout(() => signal.aborted || show(), RETRY_MS);
  const content = await SCREENS[screen]({ rest, folder, signal });
  if (!signal.aborted) main.replaceChildren(content);
}

onReach((isReached) => setText(closed, isReached ? "" : t("closed")));
addEventListener("hashchange", async () => {
  await show();
  scrollTo(0, 0);
  (main.querySelector("[aria-current=page]") ?? main.querySelector("h1"))?.focus({ preventScroll: true });
});
// A file that is dropped beside its place would otherwise take the page's.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
show();
