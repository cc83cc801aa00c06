// Woberg's projector page. Like the election's, it draws whole snapshots.

import { h, refill } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { follow } from "../lib/live.js";
import { dress, fillMasthead, toggleFullScreen } from "../lib/masthead.js";
import { motionAllowed } from "../lib/motion.js";
import { language, t } from "../lib/words.js";
import { drawHall, drawMap } from "./map.js";
import { drawCards, drawPlayers, drawScoring, drawTrack } from "./panels.js";

let shown = null;
let scoringShown;

function drawNow({ phase, round, waiting_for, players, standings, board }) {
  const named = phase === "over" ? standings.filter((row) => row.winner) : waiting_for.map((seat) => players[seat - 1]);
  const names = named.map(({ name }) => `\u2068${name}\u2069`).join(language() === "ja" ? "、" : ", ");
  return [
    h(".fit", { class: phase === "over" && "elected" }, h("span", t(`now_${phase}`, { players: names, round: round + 1 }))),
    board.next_scoring && h("p.note", t("next_scoring", { round: board.next_scoring })),
  ];
}

/** A general scoring has the side of the screen until the next round opens. */
const justScored = ({ phase, round, board: { scoring } }) =>
  ["round", "over"].includes(phase) && scoring?.kind === "general" && scoring.round === round;

function draw(state, status) {
  const { round, rounds, final: finished, stalled, board } = state;
  dress(board.language, board.theme);
  const setting = [language(), innerWidth, innerHeight];
  const caption = finished ? t("final") : round ? t("round_of", { round, rounds }) : t("before_start");
  fillMasthead({ caption, step: round, steps: rounds, finished, stalled }, status, setting);
  if (shown?.state === state && shown.setting === `${setting}`) return;
  shown = { state, setting: `${setting}` };

  // A page opened late shows the scoring at rest.
  const scoring = justScored(state) && round;
  document.body.classList.toggle("entering", Boolean(scoring) && scoringShown === false && motionAllowed());
  scoringShown = scoring;
  const parts = { now: drawNow, map: drawMap, hall: drawHall, side: scoring ? drawScoring : drawPlayers, cards: drawCards, track: drawTrack };
  document.body.classList.toggle("scored", Boolean(scoring));
  for (const [id, drawPart] of Object.entries(parts)) refill(document.getElementById(id), [setting, state], () => drawPart(state));
  fitAll(document.body);
  document.body.dataset.revision = state.revision;
}

follow({}, draw);
document.addEventListener("dblclick", toggleFullScreen);
