// What every side game's page has: the masthead, a line that says who is due, and the score track.

import { chip } from "../lib/chips.js";
import { h, refill } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { follow } from "../lib/live.js";
import { dress, fillMasthead, keepBoardAwake, toggleFullScreen } from "../lib/masthead.js";
import { guardTaps } from "../lib/taps.js";
import { language, t } from "../lib/words.js";
import { keepingFocus } from "./controls.js";
import { redrawDialog } from "./dialogs.js";
import { drawDock, drawRefusal } from "./dock.js";
import { drawWayIn } from "./phones.js";
import { key, onChange, play, setState } from "./play.js";
import { holdBackButtons, watchTaps } from "./second_tap.js";
import { listOf, nameOf } from "./wording.js";

// In letters. The seats show who is due in any case.
const ROOM_FOR_NAMES = 24;

/** Rows that are rising into place reach outside their box, and no size of type would cure that. */
function fitAtRest(page, parts) {
  const entering = page.classList.contains("entering");
  page.classList.remove("entering");
  parts.forEach(fitAll);
  page.classList.toggle("entering", entering);
}

/**
 * Like the election's page, it draws whole snapshots. `partsFor` gives a drawing function for each element's id,
 * or `{ facts, draw }` for a part that need be drawn only when those change.
 * On a private link, `stepFor` gives the dock's `Step`. `staged` may put another state in the snapshot's place, such as
 * one part of a scoring: it is called as time passes, and all is drawn afresh whenever it gives another object.
 */
export function showTable(partsFor, { stepFor = () => null, staged = (state) => state } = {}) {
  let [shown, latest, fittedTo] = [null, null, null];
  function draw(snapshot, status) {
    latest = [snapshot, status];
    dress(snapshot.board.language, snapshot.board.theme);
    if (key) setState(snapshot);
    const state = staged(snapshot);
    const { round, rounds, final: finished, stalled } = state;
    const setting = [language(), innerWidth, innerHeight];
    const caption = finished ? t("final") : round ? t("round_of", { round, rounds }) : t("before_start");
    fillMasthead({ caption, step: round, steps: rounds, finished, stalled }, status, setting);
    if (!key) drawWayIn(snapshot);
    const facts = `${setting},${play.changes}`;
    if (shown?.state === state && shown.facts === facts) return;
    shown = { state, facts };
    const changed = [];
    keepingFocus(() => {
      for (const [id, part] of Object.entries(partsFor(state))) {
        const element = document.getElementById(id);
        if (refill(element, [setting, part.facts ?? [facts, state]], () => (part.draw ?? part)(state))) changed.push(element);
      }
      if (key) drawDock(state, stepFor(state));
    });
    // The others need fitting again only if the footer or the dock has changed the room that they have.
    const room = document.querySelector("main").clientHeight;
    fitAtRest(document.body, room === fittedTo ? changed : [document.body]);
    fittedTo = room;
    redrawDialog(state);
    holdBackButtons();
    document.body.dataset.revision = state.revision;
  }
  if (!key) {
    keepBoardAwake();
    follow({}, draw);
    document.addEventListener("dblclick", toggleFullScreen);
    return;
  }
  document.documentElement.classList.add("playing");
  onChange(() => latest && draw(...latest));
  guardTaps();
  watchTaps();
  follow({ namespace: "/table", auth: { key } }, draw, drawRefusal);
}

/** The catalogue's `now_PHASE`, naming those who are due, or the winners. */
export function nowLine({ phase, waiting_for, players, standings }, facts) {
  const named = phase === "over" ? standings.filter((row) => row.winner) : waiting_for.map((seat) => players[seat - 1]);
  const isTooLong = phase !== "over" && named.length > 1 && named.map(({ name }) => name).join("").length > ROOM_FOR_NAMES;
  const names = isTooLong ? t("table_players", { count: named.length }) : listOf(named.map(nameOf));
  return h(".fit", { class: phase === "over" && "elected" }, h("span.prose", t(`now_${phase}`, { players: names, ...facts })));
}

/** It is at least `shortest` points long, and marked at multiples of `unit`. */
export function drawTrack({ players }, shortest, unit) {
  const best = Math.max(shortest, ...players.map(({ score }) => score));
  const step = unit * Math.ceil(best / (10 * unit));
  const end = step * (Math.floor(best / step) + 1);
  const marks = Array.from({ length: end / step + 1 }, (_, index) => h("span.mark", { "--at": (index * step) / end }, index * step));
  const lane = ({ colour, score }) => h(`.lane.${colour}`, { "--at": Math.max(0, score) / end }, chip(colour));
  return [h(".strip-label", h("h2", t("score_track"))), h(".course", marks, h(".lanes", players.map(lane)))];
}
