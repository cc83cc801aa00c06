// The MC's desk: what to say now, and the controls.

import { h, refill, setText } from "../lib/dom.js";
import { clockFace, follow, now, secondsLeft, shotDue, timeOfDay } from "../lib/live.js";
import { guardTaps } from "../lib/taps.js";
import { waitingLine } from "../lib/waiting.js";
import { setLanguage, t } from "../lib/words.js";
import { stepByKeys } from "./keys.js";
import { boardControls, candidates, standings, steps, timerControls, turnout, upcoming } from "./panels.js";
import { breakClock, drawRoomControls } from "./room.js";
import { noteDesk } from "./watch.js";

const MESSAGE_MS = 5000;
const REQUEST_MS = 4000;
const key = new URLSearchParams(location.search).get("key");
const panel = (id) => document.getElementById(id);
let message = { text: "", until: 0 };

/** @returns {Promise<boolean>} whether the server took it */
async function send(control) {
  let error;
  try {
    const response = await fetch("/api/mc", {
      method: "POST",
      headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
      body: JSON.stringify(control),
      signal: AbortSignal.timeout(REQUEST_MS),
    });
    error = response.status === 403 ? t("link_dead") : (await response.json()).error;
  } catch {
    error = t("not_sent");
  }
  message = { text: error ?? "", until: Date.now() + MESSAGE_MS };
  return !error;
}

function paceWords({ due, after, term_seconds, deadline, budget }) {
  const end = Math.max(now(), due) + after;
  const ends = t("ends_at", { time: timeOfDay(end) });
  if (deadline === null && budget === null) {
    return { ends: term_seconds === null ? ends : `${ends} · ${t("pace", { minutes: (term_seconds / 60).toFixed(1) })}` };
  }
  // Before term 1 the clock has not started, so waiting makes nobody late.
  const behind = Math.round((deadline === null ? after - budget : end - deadline) / 60);
  const standing = behind > 0 ? "behind" : behind < 0 ? "ahead" : "on_time";
  return { ends, standing, margin: t(standing, { minutes: Math.abs(behind) }) };
}

/** When a clock has run out, the script has something else to say. */
function linesNow({ timer, break_ends }, { scene, part, lines }) {
  if (scene === "speeches" && part && timer.ends !== null && secondsLeft(timer) === 0) return [t("time_up")];
  return scene === "break" && now() >= break_ends ? [t("break_over_line")] : lines;
}

function draw(state, status) {
  setLanguage(state.language);
  noteDesk(state);
  document.title = t("desk");
  const shot = shotDue(state.timeline);
  const pace = state.pace && paceWords(state.pace);
  const trouble = { lost: t("lost"), refused: t("link_dead") }[status] ?? (state.stalled && t("stalled"));
  setText(panel("alert"), trouble || (Date.now() < message.until ? message.text : ""));

  refill(panel("heading"), [state.heading, pace, state.notices.length, state.sound], () => [
    h("h1", state.heading),
    pace && h("p", pace.margin && [h("b", { class: pace.standing }, pace.margin), " "], pace.ends),
    // A long script pushes the notices out of sight.
    state.notices.length > 0 && h("a", { href: "#notices" }, t("notices_waiting", { count: state.notices.length })),
    state.sound === "blocked" && h("a", { href: "#sound" }, t("sound_waiting")),
  ]);
  const speaker = shot.scene === "speeches" ? shot.part : null;
  const lines = linesNow(state, shot);
  const isNewLine = refill(panel("script"), [shot.name, lines], () => [
    h("h2", t("say_now"), h("span", shot.name)),
    lines.map((line) => h("p", line)),
    h("p.awaiting"),
  ]);
  // Apart from the lines, so that a ballot does not scroll the page.
  setText(panel("script").lastChild, (state.party && waitingLine(state.party.waiting, state.in_teams ? Infinity : undefined)) ?? "");
  panel("script").dataset.scene = shot.scene;
  if (isNewLine) scrollTo(0, 0);
  refill(panel("notices"), state.notices, () =>
    state.notices.length ? [h("h2", t("announce")), state.notices.map((notice) => h("p", notice))] : [],
  );

  const speaking = shot.scene === "call" || shot.scene === "speeches";
  const running = state.timer.ends !== null && secondsLeft(state.timer) > 0;
  const adjustable = running || Boolean(speaker);
  const isOnBreak = shot.scene === "break";
  refill(panel("timer"), [speaking, running, adjustable, state.timer.seconds, isOnBreak], () =>
    isOnBreak ? breakClock(send) : speaking && timerControls(running, adjustable, state.timer.seconds, send, state.in_teams),
  );
  if (isOnBreak) setText(panel("timer").querySelector("b"), clockFace(Math.max(0, state.break_ends - now())));
  if (speaking) setText(panel("timer").querySelector("b"), clockFace(secondsLeft(state.timer)));

  const { voting, ready, waiting } = state.party ?? {};
  refill(panel("voting"), [voting], () => voting && turnout(voting, waiting, state.in_teams));
  const onStage = state.phase === "campaign" && !voting;
  refill(panel("candidates"), [state.candidates, speaker, onStage, ready], () => onStage && candidates(state.candidates, speaker, send, ready));
  refill(panel("upcoming"), state.next, () => upcoming(state.next));
  const { scenes, automatic, frozen, top, theme, phase, advice } = state;
  refill(panel("controls"), [scenes, automatic, frozen, top, theme, phase, advice, shot.scene, state.in_teams], () => boardControls(state, shot, send));
  drawRoomControls(panel("room"), state, shot, send);
  refill(panel("standings"), [state.standings, state.ranked_by, !state.party?.lobby], () => !state.party?.lobby && standings(state));
  refill(panel("steps"), [shot, state.moment, state.position, automatic], () => steps(shot, state, send));
}

guardTaps();
const press = (selector) => () => panel("steps").querySelector(selector)?.click();
stepByKeys(press(".primary"), press("button"));
follow({ namespace: "/mc", auth: { key } }, draw);
