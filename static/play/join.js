// The way into a paperless game: type a name or pick one, wait for the host if late, or come back to a seat.

import { h, setText } from "../lib/dom.js";
import { loose } from "../lib/loose.js";
import { recall, remember } from "../lib/memory.js";
import { noteNames } from "../lib/names.js";
import { get, post } from "../lib/post.js";
import { borrowedKey, forgetRoomCode, roomCode } from "../lib/room.js";
import { guardTaps } from "../lib/taps.js";
import { language, preferWords, t } from "../lib/words.js";
import { codeForm, rememberedPlayer } from "../phone/entrance.js";
import { newId } from "../phone/outbox.js";
import { drawShell, panel, show } from "../phone/shell.js";
import { fill, speakNews } from "./drawing.js";
import { revivedLink, wasTakenOut } from "./lost_link.js";
import { billboard, button, person, pressed } from "./parts.js";
import { teamTiles } from "./team_tiles.js";

const [LOOK_MS, WAITING_MS, TICK_MS] = [4000, 1500, 100];
const SHORT_LIST = 8;
const LONGEST_NAME = 80;
const hasDeadLink = new URLSearchParams(location.search).get("link") === "dead";

// The fields are made once, so that what is typed outlives a redraw.
const nameField = h("input", { id: "name", maxlength: LONGEST_NAME, autocomplete: "nickname", enterkeyhint: "go", autocapitalize: "words", spellcheck: "false" });
const search = h("input", { id: "search", type: "search", autocomplete: "off" });

/** The lobby as it came with the page. It is false if the room code was wrong, and null if the page must ask. */
const given = JSON.parse(panel("given").value);
noteNames(given);
if (given === false) forgetRoomCode();

let lobby = given || null;
/** @type {"roster" | "name" | "seats" | "code" | null} The way in that the player has asked for, if any. */
let way = null;
let picked = null;
/** @type {{ seats: object[], name?: string, who?: object } | null} The seats that may be the player's own, and the name that they typed. */
let doubt = null;
/** @type {{ name: string, check: boolean } | null} Someone who has given their name, and has yet to pick a team. */
let newcomer = null;
let [problem, lastDrawn] = ["", null];
let [isLost, isAsking, isLeaving, isRemoved] = [false, false, false, false];

/** @returns {{ id: string, who?: object, waitsAs?: string, ticket?: number, refusal?: string } | null} What this phone has asked of this game. */
const knock = () => recall(`joining ${lobby.game}`);
const setKnock = (value) => remember(`joining ${lobby.game}`, value);

function go(path) {
  isLeaving = true;
  const asked = new URLSearchParams(location.search).get("lang");
  location.replace(asked ? `${path}&${new URLSearchParams({ lang: asked })}` : path);
}

function atTheDoor(more) {
  const query = String(new URLSearchParams({ ...more, ...(roomCode() && { room: roomCode() }) }));
  return query ? `/api/join?${query}` : "/api/join";
}

const ask = (who) => post(atTheDoor({ lang: language() }), { id: knock().id, ...who }, borrowedKey());
const newKnock = () => ({ id: newId() + newId() });

function enter(path) {
  setKnock({ id: knock().id });
  go(path);
}

async function join(who, name) {
  if (isAsking) return;
  [isAsking, problem] = [true, ""];
  setKnock(knock() ? { id: knock().id } : newKnock());
  const { status, data, error, refusal, wait } = await ask(who);
  isAsking = false;
  doubt = refusal?.seats ? { seats: refusal.seats, name: who.name, who } : status === 202 ? null : doubt;
  if (status === 200) enter(data.path);
  else if (status === 202) setKnock({ id: knock().id, who, waitsAs: name, ticket: data.ticket });
  else if (status === 429) problem = t("code_wait", { seconds: wait });
  else if (status !== 403 && !refusal?.seats) problem = error ?? t("not_sent");
  if (status === 409 || status === 403) await lookAtLobby();
  draw();
  return status;
}

/** It finds the seat that the phone has, or has just been given. Unless the phone is waiting, it can join nobody. */
async function lookForSeat() {
  const { id, who, waitsAs } = knock();
  const { status, data, error } = await ask(who ?? {});
  if (isAsking || knock()?.id !== id) return;
  if (status === 200) enter(data.path);
  else if (status === 202) setKnock({ id, who, waitsAs: waitsAs ?? nameField.value, ticket: data.ticket });
  else if (status === 409 && waitsAs !== undefined) setKnock({ id, refusal: error });
}

async function lookAtLobby() {
  const { data, status, refusal } = await get(atTheDoor(), borrowedKey());
  // Another game has taken this one's place, and it is on paper.
  if (status === 409) location.reload();
  const needsCode = status === 403 && Boolean(refusal?.game);
  if (needsCode) forgetRoomCode();
  isLost = !data && !needsCode;
  lobby = needsCode ? { game: refusal.game, language: refusal.language, theme: "dark", vacant: [], seated: [], needsCode } : (data ?? lobby);
}

async function keepLooking(isFirst) {
  if (!(isFirst && given)) await lookAtLobby();
  const remembered = rememberedPlayer();
  if (lobby && remembered?.game === lobby.game) return go(remembered.path);
  const revived = hasDeadLink && !isAsking && knock()?.waitsAs === undefined && (await revivedLink());
  if (revived) return go(revived);
  if (hasDeadLink) isRemoved = await wasTakenOut();
  if (lobby && !lobby.needsCode && knock() && !knock().refusal && !isAsking && (isFirst || problem || knock().waitsAs !== undefined)) await lookForSeat();
  if (isLeaving) return;
  if (lobby && isFirst) {
    setInterval(draw, TICK_MS);
    draw();
    document.dispatchEvent(new Event("page-drawn"));
  }
  setTimeout(keepLooking, !lobby || knock()?.waitsAs !== undefined ? WAITING_MS : LOOK_MS, isFirst && !lobby);
}

function take(wanted) {
  [way, problem, doubt, newcomer, picked, search.value] = [wanted, "", null, null, null, ""];
  draw();
  document.querySelector("#name, #code")?.focus();
}

function screenNow() {
  const { waitsAs, refusal } = knock() ?? {};
  if (lobby.needsCode) return "door";
  if (waitsAs !== undefined) return "waiting";
  if (refusal) return "refused";
  if (doubt) return "namesake";
  const isShut = lobby.over || !lobby.is_open;
  if (way === "code" || way === "seats" || (way === "roster" && lobby.vacant.length)) return way;
  if (isShut) return lobby.over ? "over" : "closed";
  if (newcomer && lobby.teams) return "teams";
  // Once someone has begun to type, a seat that falls vacant must not take the field away.
  return lobby.vacant.length && way !== "name" && !nameField.value ? "roster" : "name";
}

function submitName(event) {
  event.preventDefault();
  const name = nameField.value;
  if (!lobby.teams || !name.trim()) return join({ name, check: true }, name);
  // Someone who is in already has no team to pick.
  const seats = listed("seats").filter((each) => loose(each.name) === loose(name));
  [problem, doubt, newcomer] = seats.length ? ["", { seats, name }, null] : ["", null, { name, check: true }];
  draw();
  scrollTo(0, 0);
}

/** Without a `team`, the server finds the smallest. */
async function joinTeam(team) {
  const status = await join({ ...newcomer, team }, newcomer.name);
  const hasRoom = team === undefined || lobby.teams?.some(({ player, is_full: isFull }) => player === team && !isFull);
  // Then it was the name that would not do.
  if (status === 202 || (status === 409 && hasRoom)) newcomer = null;
  draw();
}

function askAgain() {
  setKnock(null);
  take(null);
}

/** A seat that is on offer needs no word from the host, unless it was taken from this very phone. */
async function claim({ player, name }) {
  if (lobby.vacant.some((each) => each.player === player) && (await join({ player }, name)) !== 409) return;
  await join({ player, back: true }, name);
}

async function withdraw() {
  if (isAsking) return;
  isAsking = true;
  const { data } = await ask({ withdraw: true });
  isAsking = false;
  // The host may have been first.
  if (data?.path) enter(data.path);
  else if (data) askAgain();
  else problem = t("not_sent");
}

function joinAsAnother() {
  setKnock(newKnock());
  if (!lobby.teams || doubt.who) return join({ name: doubt.name, team: doubt.who?.team }, doubt.name);
  [newcomer, doubt] = [{ name: doubt.name, check: false }, null];
  draw();
}

const listed = (screen) => (screen === "seats" ? [...lobby.seated, ...lobby.vacant].sort((one, other) => (one.team ?? 0) - (other.team ?? 0) || one.player - other.player) : screen === "roster" ? lobby.vacant : []);
const searchField = (screen) => listed(screen).length > SHORT_LIST && Object.assign(search, { placeholder: t("find_name"), ariaLabel: t("find_name") });
const hadASeat = () => listed("seats").length > 0 && link("seats", "had_a_seat");
const link = (wanted, word) => button(".link", word, () => take(wanted), t(word));
const deadLink = () => hasDeadLink && h("p.message", t(isRemoved ? "team_removed" : "door_link_dead"));
const latecomer = () => lobby.started && !lobby.over && lobby.is_open && t("join_late");
const shut = (why) => ({
  view: () => [deadLink(), billboard("calm", why === "over" ? "trophy" : "door", t(`join_${why}`), t(`join_${why}_text`))],
  dock: () => [hadASeat(), link("code", "have_code")],
});

const SCREENS = {
  name: {
    view: () => [
      deadLink(),
      billboard("golden", "ballot", t("lobby_title"), latecomer() || t(lobby.teams ? "team_join_text" : "join_text")),
      h("form.name", { onsubmit: submitName }, h("label", { for: "name" }, t("your_name")), nameField, h("button.primary", t(lobby.teams ? "team_next" : "join_button"))),
    ],
    dock: () => [lobby.vacant.length > 0 && link("roster", "back_to_list"), hadASeat(), link("code", "have_code")],
  },
  teams: {
    view: () => billboard("slim golden", "flag", t("team_pick"), t("team_pick_text")),
    dock: () => [button(".primary", "any team", () => joinTeam(), t("team_any")), link("name", "back")],
  },
  roster: {
    view: () => [
      deadLink(),
      billboard("slim golden", "people", t("who_are_you"), latecomer() || t(lobby.teams ? "team_pick_name" : "pick_name")),
      searchField("roster"),
    ],
    dock() {
      const own = lobby.vacant.find(({ player }) => player === picked);
      const confirm = own && button(".primary", `join ${picked}`, () => join({ player: own.player }, own.name), h("span.who", t("join_as", own)));
      return [confirm, lobby.is_open && !lobby.over && link("name", "not_listed"), hadASeat(), link("code", "have_code")];
    },
  },
  seats: {
    view: () => [billboard("slim golden", "people", t("door_find_title"), t("door_find_text")), searchField("seats")],
    dock() {
      const own = listed("seats").find(({ player }) => player === picked);
      return [own && button(".primary", `claim ${picked}`, () => claim(own), h("span.who", t("door_ask_for", own))), link(null, "back")];
    },
  },
  namesake: {
    view: () => [
      billboard("golden", "people", t("door_same_title"), t("door_same_text")),
      h(
        ".namesakes",
        doubt.seats.map((each) => button(".primary", `claim ${each.player}`, () => claim(each), person(each), h("b", t("door_same_yes")))),
        doubt.name && button(".other", "another", joinAsAnother, h("span.who", t("door_same_no", doubt))),
      ),
    ],
    dock: () => link(way, "back"),
  },
  door: { view: () => [deadLink(), billboard("golden", "lock", t("door_title")), codeForm("door_")], dock: () => null },
  code: { view: () => [billboard("golden", "lock", t("code_title")), codeForm()], dock: () => link(null, "back") },
  waiting: {
    view() {
      const { who, waitsAs, ticket } = knock();
      const [number, advice] = who?.back ? [h("span.ticket", t("door_ticket", { ticket })), "door_back_waiting_text"] : [null, "join_waiting_text"];
      return billboard("calm", "clock", t("join_waiting"), h("b", waitsAs), number, t(advice));
    },
    dock: () => button(".link", "withdraw", withdraw, t("door_withdraw")),
  },
  refused: {
    view: () => billboard("neutral", "door", t("join_refused"), knock().refusal),
    dock: () => button(".primary", "again", askAgain, t("ask_again")),
  },
  closed: shut("closed"),
  over: shut("over"),
};

function names(people) {
  const typed = people.length > SHORT_LIST ? loose(search.value) : "";
  const found = people.filter(({ player, team, name, reading }) => String(team ?? player) === typed || loose(name + reading).includes(typed));
  const row = (each) => h("li", button("", `name ${each.player}`, () => ((picked = each.player), draw()), pressed(each.player === picked), person(each)));
  return found.length ? found.map(row) : h("li.waiting", t("name_not_found"));
}

function draw() {
  if (isLeaving) return;
  const screen = screenNow();
  drawShell("title", { ...lobby, message: "", pause: null }, isLost ? "lost" : "live");
  document.body.dataset.screen = screen;
  const hadFocus = document.activeElement;
  if (show("view", [screen, latecomer(), listed(screen).length > SHORT_LIST, doubt, isRemoved, !lobby.teams], SCREENS[screen].view) && hadFocus.isConnected) hadFocus.focus();
  const facts = JSON.stringify([language(), screen, lobby, picked, search.value]);
  if (facts !== lastDrawn) {
    lastDrawn = facts;
    fill("names", screen === "teams" ? h("li", teamTiles(lobby.teams, joinTeam)) : listed(screen).length > 0 && names(listed(screen)));
    fill("dock", SCREENS[screen].dock());
    speakNews();
  }
  setText(panel("problem"), problem);
}

preferWords("play_");
guardTaps();
keepLooking(true);
