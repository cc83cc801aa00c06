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

const RETRY_MS = 1000;

// A proxy answers for a server that is down.
export const isLost = (status) => status === 0 || status >= 500;

/** For a request that the server records once, however often it comes. */
export async function postUntilAnswered(path, body, key, onRetry) {
  let reply;
  while (isLost((reply = await post(path, body, key)).status)) {
    onRetry();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return reply;
}
