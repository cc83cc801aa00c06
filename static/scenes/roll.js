// A grid of names that changes while it is up. Only a tile that is new is drawn, so that nothing else flickers.

import { h } from "../lib/dom.js";
import { fitAll, onPhone } from "../lib/layout.js";
import { badge, name } from "../lib/parts.js";

const TURN_MS = 5000;

/** @typedef {{ player: number, name: string, bot?: boolean }} Person */

/** @type {WeakMap<Element, { people: Person[], first: number, turnsAt: number, tiles: Map<string, Element> }>} */
const rolls = new WeakMap();

/** The style sheet decides how many tiles there is room for. */
function room(box, count) {
  const style = getComputedStyle(box);
  const [across, down] = [style.gridTemplateColumns, style.gridTemplateRows].map((tracks) => tracks.split(" ").length);
  const most = onPhone() ? count : across * down;
  return { most, last: Math.max(0, Math.ceil((count - most) / across) * across) };
}

/**
 * Call on every tick. A list that is too long turns its pages, and goes to its end to show any `newcomers` there.
 * @param {HTMLElement} box @param {Person[]} people @param {Set<number>} [newcomers]
 */
export function drawRoll(box, people, newcomers = new Set()) {
  const roll = rolls.get(box) ?? { people: null, first: 0, turnsAt: Date.now() + TURN_MS, tiles: new Map() };
  const isDue = Date.now() >= roll.turnsAt;
  if (people === roll.people && !isDue) return;
  const { most, last } = room(box, people.length);
  const turned = roll.first >= last ? 0 : roll.first + most;
  const first = Math.min(last, newcomers.size ? last : isDue ? turned : roll.first);

  const tiles = new Map();
  for (const person of people.slice(first, first + most)) {
    const key = `${person.player} ${person.name}`;
    const looks = { class: [person.bot && "bot", newcomers.has(person.player) && "arriving"], "data-player": person.player };
    tiles.set(key, roll.tiles.get(key) ?? h("li.person", looks, badge(person), name(person)));
  }
  for (const [key, tile] of roll.tiles) if (!tiles.has(key)) tile.remove();
  [...tiles.values()].forEach((tile, place) => box.children[place] === tile || box.insertBefore(tile, box.children[place]));
  for (const [key, tile] of tiles) if (!roll.tiles.has(key)) fitAll(tile);
  rolls.set(box, { people, first, tiles, turnsAt: isDue || newcomers.size ? Date.now() + TURN_MS : roll.turnsAt });
}
