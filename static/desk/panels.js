// The parts of the MC's desk. `send` posts a control to the server.

import { h } from "../lib/dom.js";
import { certainty } from "../lib/parts.js";
import { scoreText, t } from "../lib/words.js";

const TOP_CHOICES = [1, 2, 3, 5, 8, 10, 15, 20];

const TIMER_STEP_SECONDS = 10;

const button = (label, onclick, pressed = null) =>
  h("button", { type: "button", onclick, "aria-pressed": pressed === null ? null : String(pressed) }, label);

const sentUp = ({ name, reading }) => h("span.sent-up", `${t("speaker_label")}: `, name, reading && h("small", reading));

const called = ({ player, name, reading, speaker }) => [h("span.badge", player), h("span", name, reading && h("small", reading), speaker && sentUp(speaker))];

/** The host's page prefers words of its own, so the desk asks for those of teams by name. */
const worded = (key, inTeams, facts) => t(inTeams ? `in_teams_${key}` : key, facts);

/** While cards play, Hold is here: there is no time to scroll for it. */
export function steps({ scene, part, next, can_go_back }, { moment, position, automatic, party }, send) {
  const go = (action) => () => send({ action, scene, part, moment, from: position });
  const hold = () => send({ action: "scene", scene: "hold" });
  return [
    h("button", { type: "button", onclick: go("back"), disabled: !can_go_back }, t("back")),
    scene === "enactment" && h("button.hold", { type: "button", onclick: hold, disabled: !automatic }, t(automatic ? "hold" : "holding")),
    h(
      "button.primary",
      { type: "button", onclick: go("next"), disabled: !next },
      next ? [t("next"), h("small", next)] : t(scene === "podium" ? "the_end" : party ? "waiting_for_host" : "waiting"),
    ),
  ];
}

export const timerControls = (running, adjustable, seconds, send, inTeams) => [
  h("h2", t("timer"), h("span", worded("timer_length", inTeams, { seconds }))),
  h(
    ".buttons",
    h("b", { role: "timer" }),
    button(t(running ? "timer_pause" : "timer_start"), () => send({ action: running ? "pause" : "start" })),
    button(t("timer_reset"), () => send({ action: "reset" })),
  ),
  adjustable &&
    h(
      ".buttons.halves",
      button(t("timer_less", { seconds: TIMER_STEP_SECONDS }), () => send({ action: "add_time", seconds: -TIMER_STEP_SECONDS })),
      button(t("timer_more", { seconds: TIMER_STEP_SECONDS }), () => send({ action: "add_time", seconds: TIMER_STEP_SECONDS })),
    ),
];

export const turnout = ({ voted, voters }, { players }, inTeams) => [
  h("h2", t("scene_voting")),
  h("b", worded("voted_of", inTeams, { voted, voters })),
  h(".turnout", { "--share": voted / Math.max(1, voters) }, h("i")),
  players.length === 0 && h("p", worded(voted < voters ? "only_bots" : "all_voted", inTeams)),
];

const mark = (isReady) => h("b.mark", { class: isReady && "ready" }, t(isReady ? "host_ready" : "host_choosing"));

/** In a paperless game, `ready` are those who have chosen their pledges. */
export const candidates = (people, speaker, send, ready) => [
  h("h2", t("on_stage")),
  people.map((person) =>
    button(
      [h("span.person", called(person), ready && mark(ready.includes(person.player))), person.pledges.map((pledge) => h("small", pledge))],
      () => send({ action: "speaker", player: person.player }),
      person.player === speaker,
    ),
  ),
];

export const upcoming = (people) =>
  people.length > 0 && [h("h2", t("up_next")), people.map((person) => h("p.person", called(person)))];

export function boardControls({ scenes, automatic, frozen, top, theme, phase, advice, party, in_teams }, shot, send) {
  // One stray thumb must not give the result away.
  const guarded = (control, spoils) => () => (!spoils || confirm(t("give_away"))) && send(control);
  const ending = phase === "tally" || phase === "finished";
  const scene = (name) =>
    button(
      t(party && name === "ballots" ? "scene_voting" : `scene_${name}`),
      guarded({ action: "scene", scene: name }, name === "podium" && frozen),
      automatic && phase !== "finished" ? name === "auto" : name === shot.scene,
    );
  const places = [...new Set([...TOP_CHOICES, top])].sort((a, b) => a - b);
  return [
    h("h2", t("board")),
    h(".buttons", scenes.filter((name) => name !== "hold" || shot.scene !== "enactment").map(scene)),
    h(
      ".buttons",
      button(t(frozen ? "unfreeze" : "freeze"), guarded({ action: frozen ? "unfreeze" : "freeze" }, frozen && ending)),
      ["dark", "light"].map((name) => button(t(`theme_${name}`), () => send({ action: "theme", theme: name }), name === theme)),
    ),
    h(
      "label",
      t("advice_setting"),
      h(
        "select",
        { onchange: ({ target }) => send({ action: "advice", on: { auto: "auto", on: true, off: false }[target.value] }) },
        ["auto", "on", "off"].map((value) => h("option", { value, selected: value === advice }, t(`advice_setting_${value}`))),
      ),
    ),
    h(
      "label",
      worded("top", in_teams),
      h(
        "select",
        { onchange: ({ target }) => send({ action: "top", places: Number(target.value) }) },
        places.map((count) => h("option", { selected: count === top }, count)),
      ),
    ),
  ];
}

export function standings({ standings: rows, ranked_by, in_teams }) {
  const line = (row) =>
    h("tr", h("td", row.rank ?? "–"), h("td", h("span.person", called(row))), h("td", scoreText(row) || "?"), h("td", row.wins), h("td", row.votes));
  const titles = ["place", "name", "score", "wins", "votes"].map((key) => h("th", { scope: "col" }, worded(key, in_teams && key === "name")));
  const caveat = certainty(rows, ranked_by === "wins");
  return [h("h2", t("true_standings")), h("p.caveat", t(caveat)), h("table", h("thead", h("tr", titles)), h("tbody", rows.map(line)))];
}
