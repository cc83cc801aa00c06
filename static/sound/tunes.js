// Every sound of the board, made of oscillators. Their timing follows the pictures' entrances.

import { RACE_MS } from "../scenes/count.js";

/** @typedef {{ at: number, pitch: number, seconds: number, wave: OscillatorType, level: number, glideTo?: number }} Note */

// MIDI numbers. Laptop and projector speakers give little below the lowest.
const [G3, C4, E4, G4, A4, C5, D5, E5, G5, A5, C6, E6] = [55, 60, 64, 67, 69, 72, 74, 76, 79, 81, 84, 88];
const COUNT_SECONDS = RACE_MS / 1000;
const PRICE_MOVES_AT = 0.6;
const ATTACK_SECONDS = 0.008;
const SILENT = 0.0005;

const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** @returns {Note} */
const note = (at, pitch, seconds, wave = "triangle", level = 0.3) => ({ at, pitch, seconds, wave, level });
const run = (at, gap, pitches, seconds = 0.35) => pitches.map((pitch, place) => note(at + place * gap, pitch, seconds));
const chord = (at, pitches, seconds) => pitches.flatMap((pitch) => [note(at, pitch, seconds, "triangle", 0.15), note(at, pitch, seconds, "sawtooth", 0.04)]);
const drum = (at, level = 0.5) => ({ ...note(at, G3, 0.16, "triangle", level), glideTo: G3 - 14 });
const roll = (at, seconds) => Array.from({ length: Math.round(seconds * 16) }, (_, beat) => drum(at + beat / 16, 0.15 + (0.3 * beat) / (seconds * 16)));
// A bell's overtones are not harmonics, and the higher die first.
const bell = (at, pitch) => [0, 17.6, 29.2].map((above, place) => note(at, pitch + above, 2.2 / (place + 1), "sine", 0.32 / (place + 1)));
const fanfare = (at, last) => [...run(at, 0.14, [G4, C5, E5], 0.2), drum(at + 0.42, 0.25), ...chord(at + 0.42, last, 1.8)];
const deal = drum(0, 0.35);

/** By the server's name for each. @type {Record<string, Note[]>} */
export const TUNES = {
  warning: [note(0, A5, 0.25, "sine", 0.45), note(0.22, A5, 0.25, "sine", 0.45)],
  bell: [0, 0.25, 0.5].flatMap((at) => bell(at, C6)),
  break_over: [E5, C5, D5, G4].flatMap((pitch, place) => bell(place * 0.55, pitch)),
  call: [...run(0, 0.12, [C5, G4, C5]), ...chord(0.36, [E5, G5], 0.9)],
  count: [...roll(0, COUNT_SECONDS), ...chord(COUNT_SECONDS, [C5, E5, G5, C6], 1.4)],
  tie: [...roll(0, COUNT_SECONDS), ...chord(COUNT_SECONDS, [C5, D5, G5], 1.4)],
  elected: chord(0, [C5, E5, G5, C6], 1.4),
  card: [deal, note(0.08, G4, 0.3)],
  law: [drum(0, 0.7), drum(0.22, 0.7), ...chord(0.45, [C4, G4], 0.9)],
  rise: [deal, ...run(PRICE_MOVES_AT, 0.12, [C5, E5, G5, C6, E6])],
  fall: [deal, ...run(PRICE_MOVES_AT, 0.14, [C5, A4, E4 + 1, C4 + 2, G3 + 4], 0.45)],
  swing: [deal, ...run(PRICE_MOVES_AT, 0.12, [C5, E5, A5, E5, C5, A4])],
  curtain: [...roll(0, 1.5), ...chord(1.5, [G3, G4, D5], 2)],
  sweep: run(0, 0.14, [C4, E4, G4, A4, C5, D5, E5, G5]),
  place: [drum(0), ...chord(0.2, [G4, D5, G5], 1.3)],
  winner: fanfare(0, [C5, E5, G5, C6]),
  podium: [...run(0, 0.14, [C4, E4, G4], 0.2), ...chord(0.42, [A4, C5], 0.6), ...fanfare(0.98, [C4, G5, C6, E6])],
};

/** @param {BaseAudioContext} context @param {string} name */
export function playTune(context, name) {
  for (const { at, pitch, seconds, wave, level, glideTo } of TUNES[name]) {
    const start = context.currentTime + at;
    const source = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    const volume = new GainNode(context, { gain: 0 });
    if (glideTo) source.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(glideTo), start + seconds);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + ATTACK_SECONDS);
    volume.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    source.connect(volume).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
