// The way into a paperless game: type a name or pick one, wait for the host if late, or come back to a seat.

import { h, setText } from "../lib/dom.js";
import { loose } from "../lib/loose.js";
import { recall, remember } from "../lib/memory.js";
import { get, post } from "../lib/post.js";
import { guardTaps } from "../lib/taps.js";
import { language, preferWords, t } from "../lib/words.js";
import { codeForm, rememberedPlayer } from "../phone/entrance.js";
import { newId } from "../phone/outbox.js";
import { drawShell, panel, show } from "../phone/shell.js";
import { fill, speakNews } from "./drawing.js";
import { billboard, button, person, pressed } from "./parts.js";

const [LOOK_MS, WAITING_MS, TICK_MS] = [4000, 1500, 100];
const SHORT_LIST = 8;
const LONGEST_NAME = 80;
const hasDeadLink = new URLSearchParams(location.search).get("link") === "dead";

// The fields are made once, so that what is typed outlives a redraw.
const nameField = h("input", { id: "name", maxlength: LONGEST_NAME, autocomplete: "nickname", enterkeyhint: "go", autocapitalize: "words", spellcheck: "false" });
const search = h("input", { id: "search", type: "search", autocomplete: "off" });

let lobby = null;
/** @type {"roster" | "name" | "code" | null} The way in that the player has asked for, if any. */
let way = null;
let picked = null;
let [problem, lastDrawn] = ["", null];
let [isLost, isAsking, isLeaving] = [false, false, false];

/** @returns {{ id: string, waitsAs?: string, refusal?: string } | null} What this phone has asked of this game. */
const knock = () => recall(`joining ${lobby.game}`);
const setKnock = (value) => remember(`joining ${lobby.game}`, value);

function go(path) {
  isLeaving = true;
  const asked = new URLSearchParams(location.search).get("lang");
  location.replace(asked ? `${path}&${new URLSearchParams({ lang: asked })}` : path);
}

const ask = (who) => post(`/api/join?lang=${language()}`, { id: knock().id, ...who });

async function join(who, name) {
  if (isAsking) return;
  [isAsking, problem] = [true, ""];
  setKnock({ id: knock()?.id ?? newId() + newId() });
  const { status, data, error } = await ask(who);
  isAsking = false;
  if (status === 200) go(data.path);
  else if (status === 202) setKnock({ ...knock(), waitsAs: name });
  else problem = error ?? t("not_sent");
  if (status === 409) await lookAtLobby();
  draw();
}

/** With no name this can join nobody. It finds the seat that the phone has, or has just been given. */
async function lookForSeat() {
  const { id, waitsAs } = knock();
  const { status, data, error } = await ask({});
  if (status === 200) go(data.path);
  else if (status === 202) setKnock({ id, waitsAs: waitsAs ?? nameField.value });
  else if (status === 409 && waitsAs !== undefined) setKnock({ id, refusal: error });
}

async function lookAtLobby() {
  const { data, status } = await get("/api/join");
  // Another game has taken this one's place, and it is on paper.
  if (status === 409) location.reload();
  isLost = !data;
  lobby = data ?? lobby;
}

async function keepLooking(isFirst) {
  await lookAtLobby();
  const remembered = rememberedPlayer();
  if (lobby && remembered?.game === lobby.game) return go(remembered.path);
  if (lobby && knock() && !knock().refusal && !isAsking && (isFirst || problem || knock().waitsAs !== undefined)) await lookForSeat();
  if (isLeaving) return;
  if (lobby && isFirst) {
    setInterval(draw, TICK_MS);
    draw();
    document.dispatchEvent(new Event("page-drawn"));
  }
  setTimeout(keepLooking, !lobby || knock()?.waitsAs !== undefined ? WAITING_MS : LOOK_MS, isFirst && !lobby);
}

function take(wanted) {
  [way, problem] = [wanted, ""];
  draw();
  document.querySelector("#name, #code")?.focus();
}

function screenNow() {
  const { waitsAs, refusal } = knock() ?? {};
  if (waitsAs !== undefined) return "waiting";
  if (refusal) return "refused";
  const isShut = lobby.over || !lobby.is_open;
  if (way === "code" || (way === "roster" && lobby.vacant.length)) return way;
  if (isShut) return lobby.over ? "over" : "closed";
  // Once someone has begun to type, a seat that falls vacant must not take the field away.
  return lobby.vacant.length && way !== "name" && !nameField.value ? "roster" : "name";
}

function submitName(event) {
  event.preventDefault();
  join({ name: nameField.value }, nameField.value);
}

function askAgain() {
  setKnock(null);
  take(null);
}

const link = (wanted, word) => button(".link", word, () => take(wanted), t(word));
const deadLink = () => hasDeadLink && h("p.message", t("link_dead"));
const latecomer = () => lobby.started && !lobby.over && lobby.is_open && t("join_late");
const shut = (why) => ({
  view: () => [deadLink(), billboard("calm", why === "over" ? "trophy" : "door", t(`join_${why}`), t(`join_${why}_text`))],
  dock: () => [lobby.vacant.length > 0 && link("roster", "had_a_seat"), link("code", "have_code")],
});

const SCREENS = {
  name: {
    view: () => [
      deadLink(),
      billboard("golden", "ballot", t("lobby_title"), latecomer() || t("join_text")),
      h("form.name", { onsubmit: submitName }, h("label", { for: "name" }, t("your_name")), nameField, h("button.primary", t("join_button"))),
    ],
    dock: () => [lobby.vacant.length > 0 && link("roster", "back_to_list"), link("code", "have_code")],
  },
  roster: {
    view: () => [
      deadLink(),
      billboard("slim golden", "people", t("who_are_you"), latecomer() || t("pick_name")),
      lobby.vacant.length > SHORT_LIST && Object.assign(search, { placeholder: t("find_name"), ariaLabel: t("find_name") }),
    ],
    dock() {
      const own = lobby.vacant.find(({ player }) => player === picked);
      const confirm = own && button(".primary", `join ${picked}`, () => join({ player: own.player }, own.name), h("span.who", t("join_as", own)));
      return [confirm, lobby.is_open && !lobby.over && link("name", "not_listed"), link("code", "have_code")];
    },
  },
  code: { view: () => [billboard("golden", "lock", t("code_title")), codeForm()], dock: () => link(null, "back") },
  waiting: { view: () => billboard("calm", "clock", t("join_waiting"), h("b", knock().waitsAs), t("join_waiting_text")), dock: () => null },
  refused: {
    view: () => billboard("neutral", "door", t("join_refused"), knock().refusal),
    dock: () => button(".primary", "again", askAgain, t("ask_again")),
  },
  closed: shut("closed"),
  over: shut("over"),
};

function names() {
  const typed = lobby.vacant.length > SHORT_LIST ? loose(search.value) : "";
  const found = lobby.vacant.filter(({ player, name, reading }) => String(player) === typed || loose(name + reading).includes(typed));
  const row = (each) => h("li", button("", `name ${each.player}`, () => ((picked = each.player), draw()), pressed(each.player === picked), person(each)));
  return found.length ? found.map(row) : h("li.waiting", t("name_not_found"));
}

function draw() {
  if (isLeaving) return;
  const screen = screenNow();
  drawShell("title", { ...lobby, message: "", pause: null }, isLost ? "lost" : "live");
  document.body.dataset.screen = screen;
  const hadFocus = document.activeElement;
  if (show("view", [screen, latecomer(), lobby.vacant.length > SHORT_LIST], SCREENS[screen].view) && hadFocus.isConnected) hadFocus.focus();
  const facts = JSON.stringify([language(), screen, lobby, picked, search.value]);
  if (facts !== lastDrawn) {
    lastDrawn = facts;
    fill("names", screen === "roster" && names());
    fill("dock", SCREENS[screen].dock());
    speakNews();
  }
  setText(panel("problem"), problem);
}

preferWords("play_");
guardTaps();
keepLooking(true);
