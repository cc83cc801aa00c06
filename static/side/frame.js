// What every side game's page has: the masthead, a line that says who is due, and the score track.

import { chip } from "../lib/chips.js";
import { h, refill } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { follow } from "../lib/live.js";
import { dress, fillMasthead, toggleFullScreen } from "../lib/masthead.js";
import { language, t } from "../lib/words.js";

/** Rows that are rising into place reach outside their box, and no size of type would cure that. */
function fitAtRest(page) {
  const entering = page.classList.contains("entering");
  page.classList.remove("entering");
  fitAll(page);
  page.classList.toggle("entering", entering);
}

/** Like the election's page, it draws whole snapshots. `partsFor` gives a drawing function for each element's id. */
export function showTable(partsFor) {
  let shown = null;
  follow({}, (state, status) => {
    const { round, rounds, final: finished, stalled, board } = state;
    dress(board.language, board.theme);
    const setting = [language(), innerWidth, innerHeight];
    const caption = finished ? t("final") : round ? t("round_of", { round, rounds }) : t("before_start");
    fillMasthead({ caption, step: round, steps: rounds, finished, stalled }, status, setting);
    if (shown?.state === state && shown.setting === `${setting}`) return;
    shown = { state, setting: `${setting}` };
    for (const [id, draw] of Object.entries(partsFor(state))) refill(document.getElementById(id), [setting, state], () => draw(state));
    fitAtRest(document.body);
    document.body.dataset.revision = state.revision;
  });
  document.addEventListener("dblclick", toggleFullScreen);
}

/** The catalogue's `now_PHASE`, naming those who are due, or the winners. */
export function nowLine({ phase, waiting_for, players, standings }, facts) {
  const named = phase === "over" ? standings.filter((row) => row.winner) : waiting_for.map((seat) => players[seat - 1]);
  const names = named.map(({ name }) => `\u2068${name}\u2069`).join(language() === "ja" ? "、" : ", ");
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
