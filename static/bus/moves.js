// An action's options as things to point at. The server lists every legal one, so the page knows no rule.

const READERS = {
  place: ([stop, column, figure]) => ({ stop, column, figure }),
  shift: ([stop, line], words) => ({ stop, line, way: words[2] }),
  swap: ([stop, ...cells]) => ({ stop, pair: [cells.slice(0, 2), cells.slice(2)] }),
  reverse: ([bus, figure]) => ({ bus, figure }),
  reroute: ([bus, figure], words) => ({ bus, figure, route: words[2] }),
  package: ([, number], [target]) => (target === "stop" ? { stop: number } : { bus: number, upper: target === "upper" }),
  pass: () => ({}),
};

/** `figure` is a destination, or 0 for a grey or for none. */
export function moveOf(value) {
  const [kind, ...words] = value.split(" ");
  return { value, kind, ...READERS[kind](words.map(Number), words) };
}

export const ofKind = (moves, wanted) => moves.filter(({ kind }) => kind === wanted);

/** Each once, with the player's own before a grey. */
export const figuresIn = (moves) => [...new Set(moves.map(({ figure }) => figure))].sort((one, other) => !one - !other || one - other);
