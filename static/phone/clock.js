// When a count was made, on the server's clock. A phone's own clock may be set at any moment, and its stopwatch
// stops while it sleeps, so each is checked against the other.

import { now } from "../lib/live.js";

// A `Date` header holds whole seconds.
const AGREEMENT_SECONDS = 2;
const REQUEST_MS = 6000;

/** @typedef {{ made: number, doubt?: { earliest: number, onPhone: number } }} Stamp */

const stopwatch = () => performance.now() / 1000;
let stopwatchStarted = 0;
let wasLive = false;

/** The server tells its time on each connection. @param {string} status */
export function noteConnection(status) {
  if (status === "live" && !wasLive) stopwatchStarted = now() - stopwatch();
  wasLive = status === "live";
}

/** This moment, but after `previous`, so that a correction always replaces what it corrects. @param {number} previous @returns {Stamp} */
export function stamp(previous) {
  const earliest = stopwatchStarted + stopwatch();
  const made = Math.max(now(), earliest, previous + 0.001);
  return made - earliest > AGREEMENT_SECONDS ? { made, doubt: { earliest, onPhone: Date.now() / 1000 } } : { made };
}

/**
 * The time to report, or null if the server must be asked and cannot be. A clock that has run ahead of the stopwatch
 * is right if the phone slept, and wrong if it was set forward.
 * @param {Stamp} stamped @returns {Promise<number | null>}
 */
export async function confirmed({ made, doubt }) {
  if (!doubt) return made;
  const abort = new AbortController();
  setTimeout(() => abort.abort(), REQUEST_MS);
  const response = await fetch("/", { method: "HEAD", cache: "no-store", signal: abort.signal }).catch(() => null);
  if (!response?.ok) return null;
  const countedBack = Date.parse(response.headers.get("Date")) / 1000 - (Date.now() / 1000 - doubt.onPhone);
  return made - countedBack > AGREEMENT_SECONDS ? Math.max(doubt.earliest, countedBack) : made;
}
