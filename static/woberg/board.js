// Woberg's projector page.

import { h } from "../lib/dom.js";
import { motionAllowed } from "../lib/motion.js";
import { t } from "../lib/words.js";
import { drawTrack, nowLine, showTable } from "../side/frame.js";
import { drawHall, drawMap } from "./map.js";
import { drawCards, drawPlayers, drawScoring } from "./panels.js";

let scoringShown;

const drawNow = (state) => [
  nowLine(state, { round: state.round + 1 }),
  state.board.next_scoring && h("p.note", t("next_scoring", { round: state.board.next_scoring })),
];

/** A general scoring has the side of the screen until the next round opens. */
const justScored = ({ phase, round, board: { scoring } }) =>
  ["round", "over"].includes(phase) && scoring?.kind === "general" && scoring.round === round;

showTable((state) => {
  // A page opened late shows the scoring at rest.
  const scoring = justScored(state) && state.round;
  document.body.classList.toggle("entering", Boolean(scoring) && scoringShown === false && motionAllowed());
  document.body.classList.toggle("scored", Boolean(scoring));
  scoringShown = scoring;
  const track = () => drawTrack(state, 40, 10);
  return { now: drawNow, map: drawMap, hall: drawHall, side: scoring ? drawScoring : drawPlayers, cards: drawCards, track };
});
