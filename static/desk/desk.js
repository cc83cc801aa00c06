// The MC's desk: what to say now, and the controls.

import { h, refill, setText } from "../lib/dom.js";
import { clockFace, follow, now, secondsLeft, shotDue } from "../lib/live.js";
import { guardTaps } from "../lib/taps.js";
import { language, setLanguage, t } from "../lib/words.js";
import { stepByKeys } from "./keys.js";
import { boardControls, candidates, drawRoomControls, standings, steps, timerControls, upcoming } from "./panels.js";

const MESSAGE_MS = 5000;
const REQUEST_MS = 4000;
const key = new URLSearchParams(location.search).get("key");
const panel = (id) => document.getElementById(id);
let message = { text: "", until: 0 };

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
}

function paceText({ due, after, term_seconds, deadline, budget }) {
  const end = new Date((Math.max(now(), due) + after) * 1000);
  const ends = t("ends_at", { time: end.toLocaleTimeString(language(), { hour: "numeric", minute: "2-digit" }) });
  if (deadline !== null || budget !== null) {
    const behind = Math.round((end / 1000 - (deadline ?? now() + budget)) / 60);
    return `${t(behind > 0 ? "behind" : behind < 0 ? "ahead" : "on_time", { minutes: Math.abs(behind) })} · ${ends}`;
  }
  return term_seconds === null ? ends : `${ends} · ${t("pace", { minutes: (term_seconds / 60).toFixed(1) })}`;
}

function draw(state, status) {
  setLanguage(state.language);
  document.title = t("desk");
  const shot = shotDue(state.timeline);
  const pace = state.pace && paceText(state.pace);
  const trouble = { lost: t("lost"), refused: t("link_dead") }[status] ?? (state.stalled && t("stalled"));
  setText(panel("alert"), trouble || (Date.now() < message.until ? message.text : ""));

  refill(panel("heading"), [state.heading, pace, state.notices.length, state.sound], () => [
    h("h1", state.heading),
    pace && h("p", pace),
    // A long script pushes the notices out of sight.
    state.notices.length > 0 && h("a", { href: "#notices" }, t("notices_waiting", { count: state.notices.length })),
    state.sound === "blocked" && h("a", { href: "#room" }, t("sound_waiting")),
  ]);
  const speaker = shot.scene === "speeches" ? shot.part : null;
  const lines = speaker && state.timer.ends !== null && secondsLeft(state.timer) === 0 ? [t("time_up")] : shot.lines;
  const isNewLine = refill(panel("script"), [shot.name, lines], () => [
    h("h2", t("say_now"), h("span", shot.name)),
    lines.map((line) => h("p", line)),
  ]);
  if (isNewLine) scrollTo(0, 0);
  refill(panel("notices"), state.notices, () =>
    state.notices.length ? [h("h2", t("announce")), state.notices.map((notice) => h("p", notice))] : [],
  );

  const speaking = shot.scene === "call" || shot.scene === "speeches";
  const running = state.timer.ends !== null && secondsLeft(state.timer) > 0;
  const adjustable = running || Boolean(speaker);
  refill(panel("timer"), [speaking, running, adjustable], () => speaking && timerControls(running, adjustable, send));
  if (speaking) setText(panel("timer").querySelector("b"), clockFace(secondsLeft(state.timer)));

  const onStage = state.phase === "campaign";
  refill(panel("candidates"), [state.candidates, speaker, onStage], () => onStage && candidates(state.candidates, speaker, send));
  refill(panel("upcoming"), state.next, () => upcoming(state.next));
  const { scenes, automatic, frozen, top, theme, phase, advice } = state;
  refill(panel("controls"), [scenes, automatic, frozen, top, theme, phase, advice, shot.scene], () => boardControls(state, shot, send));
  drawRoomControls(panel("room"), state, shot, send);
  refill(panel("standings"), [state.standings, state.ranked_by], () => standings(state));
  refill(panel("steps"), [shot, state.moment, state.position, automatic], () => steps(shot, state, send));
}

guardTaps();
const press = (selector) => () => panel("steps").querySelector(selector)?.click();
stepByKeys(press(".primary"), press("button"));
follow({ namespace: "/mc", auth: { key } }, draw);
