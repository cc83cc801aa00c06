// Starting a game's board, and the ways into it.

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { addressOptions, icon, qrCode, redraw, select, theirs, workButton } from "./parts.js";
import { ask } from "./requests.js";

const THIS_LAPTOP = "127.0.0.1";
// A window of its own, which can be dragged to the projector and leaves this one in sight.
const BOARD_WINDOW = "popup,width=1280,height=720";

const away = (href, selector, ...content) => h(`a.button${selector}`, { href, target: "_blank", rel: "noopener" }, content);

const panel = (title, ...content) => h("section.panel", h("h2", title), content);

function hostPanel(game, ways) {
  const who = game.way === "table" ? "tablet" : "host";
  const words = [h("p", t(`${who}_${ways.host_code ? "scan" : "here"}`)), ways.host_code && h("p.warning", t("code_is_private")), away(ways.host, ".host", t(`${who}_open`))];
  return panel(t(`${who}_${ways.host_code ? "title" : "page"}`), h(".beside", ways.host_code && qrCode(ways.host_code, t(`${who}_title`)), h(".stack", words)));
}

function boardPanel(game, ways, reopen) {
  const code = ways.room_code && h("p.room", theirs(ways.room_address), h("span", t("room_code"), " ", h("b", theirs(ways.room_code))));
  const joining = game.way === "phones" && (ways.room_address ? [h("p", t("players_join")), code] : h("p.warning", t("phones_cannot_join")));
  return panel(t("board_title"), h("p", t("board_about")), joining, h("button.button", { type: "button", id: "reopen", onclick: reopen }, t("board_again")));
}

export function playTab({ name, signal, show }) {
  const [content, problem] = [h(".stack"), h("p.problem", { role: "alert" })];
  let isWorking = false;

  async function send(path, body) {
    isWorking = true;
    const { data, error } = await ask(path, { game: name }, body);
    isWorking = false;
    setText(problem, error ?? "");
    if (data) await show(data);
    return data;
  }

  const windowFor = (game, address) => (game.way === "practice" ? open(address, `solo ${name}`) : open(address, `board ${name}`, BOARD_WINDOW));

  /** The window is opened first, since a browser allows that only during the click. */
  async function start(game) {
    const opened = windowFor(game, "");
    const ways = (await send("/api/start", {}))?.ways;
    if (!ways) return opened?.close();
    if (opened) opened.location = game.way === "practice" ? ways.solo : ways.board;
    else setText(problem, t("window_blocked"));
    if (!signal.aborted) content.querySelector("a, button").focus();
  }

  function stopped({ game, addresses }) {
    const kind = ["practice", "table"].includes(game.way) ? game.way : "election";
    const button = workButton(".button.leading.huge", () => start(game), { id: "start" }, icon("board"), t(kind === "practice" ? "practice_open" : "board_open"));
    const network = addresses.length ? h("p.hint", t("check_first"), " ", h("a", { href: "#/check" }, t("nav_check"))) : h("p.warning", t("no_network"));
    return h(".panel.ready", button, h("p", t(`start_${kind}`)), kind !== "practice" && network);
  }

  function started({ game, ways, addresses }) {
    const places = [...addressOptions(addresses), [THIS_LAPTOP, t("this_laptop")]];
    const own = places.some(([ip]) => ip === ways.address) ? [] : [[ways.address, t("address_gone", { address: ways.address })]];
    const network = [select("address", t("phones_reach"), [...own, ...places], ways.address, (address) => send("/api/start", { address })), h("a", { href: "#/check" }, t("phones_fail"))];
    const solo = () => panel(t("practice"), h("p", t("practice_running")), away(ways.solo, ".leading", t("practice_open")));
    const stop = workButton(".button", () => send("/api/stop", {}).then(() => content.querySelector("button")?.focus()), { id: "stop" }, t("stop"));
    return [
      own.length > 0 && h("p.warning", t("address_changed")),
      game.way === "practice" ? solo() : h(".panels", hostPanel(game, ways), boardPanel(game, ways, () => windowFor(game, ways.board))),
      h(".row.running", game.way !== "practice" && network, h(".gap"), stop),
      h("p.hint", t("running_about")),
    ];
  }

  function update(state) {
    const { game, ways, addresses } = state;
    if (!isWorking) redraw(content, [game.way, ways, addresses, problem.textContent], () => (ways ? started(state) : stopped(state)));
  }

  return { element: h(".stack", problem, content), update };
}
