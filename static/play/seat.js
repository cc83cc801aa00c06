// What the views of a player's page share: the latest snapshot, the open tab, and the way to the server.

import { recall, remember } from "../lib/memory.js";
import { get, post } from "../lib/post.js";
import { language } from "../lib/words.js";
import { key } from "../phone/shell.js";
import { ownerOf } from "../phone/team.js";

const NOTICE_MS = 8000;
const RETRY_MS = 2000;

export const seat = {
  state: null,
  // The snapshot's score, prices and laws, or earlier ones while the board has yet to show them. See figures.js.
  figures: null,
  tab: "now",
  /** @type {{ tone: string, text: string, matter?: string } | null} */
  notice: null,
  // Counts the changes that no snapshot brought.
  revision: 0,
  redraw: () => {},
};

export function changed() {
  seat.revision++;
  seat.redraw();
}

export function openTab(tab) {
  seat.tab = tab;
  changed();
}

/** @param {"good" | "bad" | "neutral"} tone @param {string} text @param {string} [matter] The answer that it is about. */
export function notify(tone, text, matter) {
  const notice = (seat.notice = { tone, text, matter });
  setTimeout(() => seat.notice === notice && dismissNotice(), NOTICE_MS);
  seat.revision++;
}

export function dismissNotice() {
  seat.notice = null;
  changed();
}

// An iPhone cannot.
export const buzz = (pattern = [120, 80, 120]) => navigator.vibrate?.(pattern);

// Not by the link's key, so that what is kept outlives a replaced link.
const own = (name) => `${name} ${ownerOf(seat.state)}`;
export const kept = (name) => recall(own(name));
export const keep = (name, value) => remember(own(name), value);

const clearings = [];

/** For whatever holds something of a team, which must not follow a member to another. */
export const onMoving = (clear) => clearings.push(clear);

export function leaveTeam() {
  Object.assign(seat, { figures: null, tab: "now", notice: null });
  for (const clear of clearings) clear();
}

export const send = (path, body) => post(`${path}?lang=${language()}`, body, key);

/**
 * Gives `(path, facts) => data`, which is null at first. It asks again when the facts change, or after `freshMs`,
 * but only if a view still wants it: a whole room must not ask at every count.
 */
export function fetcher(freshMs) {
  let [wanted, data] = [null, null];
  onMoving(() => ([wanted, data] = [null, null]));
  async function load(path, request) {
    const answer = await get(path, key);
    if (wanted !== request) return;
    data = answer.data ?? data;
    const againMs = answer.data ? freshMs : RETRY_MS;
    if (againMs) setTimeout(() => wanted === request && ((wanted = null), changed()), againMs);
    changed();
  }
  return (path, facts) => {
    const about = JSON.stringify([path, facts]);
    if (wanted?.about !== about) load(path, (wanted = { about }));
    return data;
  };
}
