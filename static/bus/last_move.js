// Which cells the latest action changed, so that nobody misses a bot's move or another phone's.

import { figureAt, stopIn } from "./stops.js";

let [earlier, latest] = [null, null];

export function movedCells(state) {
  if (state.revision !== latest?.revision) [earlier, latest] = [latest, state];
  const isOneAction = earlier?.revision === state.revision - 1 && earlier.round === state.round && state.phase === "action";
  const content = (each, stop, cell) => JSON.stringify(figureAt(stopIn(each, stop).grid, cell));
  return (stop, cell) => isOneAction && content(earlier, stop, cell) !== content(state, stop, cell);
}
