import { noteName, noteNames } from "./names.js";

const REQUEST_MS = 6000;

/** The answer's status, 0 if there was none, with its JSON or its `error`, and the seconds that it asks us to wait. */
export async function post(path, body, key) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), REQUEST_MS);
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    const wait = Number(response.headers.get("Retry-After"));
    const json = response.ok || response.headers.get("Content-Type") === "application/json" ? await response.json() : null;
    noteNames(json);
    // Whoever joins under a name is not in the game yet.
    if (response.ok) noteName(body?.name);
    return { status: response.status, wait, data: response.ok ? json : null, error: json?.error, refusal: response.ok ? null : json };
  } catch {
    return { status: 0, wait: 0, data: null };
  } finally {
    clearTimeout(timer);
  }
}

export const get = (path, key) => post(path, undefined, key);

const RETRY_SECONDS = 0.5;

// A proxy answers for a server that is down.
export const isLost = (status) => status === 0 || status >= 500;

/**
 * Gives a function that makes the attempt now, unless one is under way.
 * An attempt gives the seconds until the next, to which up to one is added so that a room does not come back all at once.
 * 0 is at once, and null is not until it is asked for.
 * @param {() => Promise<number | null>} attempt
 */
export function retrying(attempt) {
  let [isBusy, isAskedFor, timer] = [false, false, 0];
  return async function tryNow() {
    isAskedFor = isBusy;
    if (isBusy) return;
    clearTimeout(timer);
    isBusy = true;
    const seconds = await attempt().finally(() => (isBusy = false));
    if (seconds) timer = setTimeout(tryNow, 1000 * (seconds + Math.random()));
    else if (seconds === 0 || isAskedFor) tryNow();
  };
}

/** For a request that the server records once, however often it comes. */
export function postUntilAnswered(path, body, key, onRetry) {
  return new Promise((resolve) =>
    retrying(async () => {
      const reply = await post(path, body, key);
      if (isLost(reply.status)) onRetry();
      else resolve(reply);
      return isLost(reply.status) ? RETRY_SECONDS : null;
    })(),
  );
}
