// Talking to `staff open`. It is on this laptop, so a slow answer is waited for, and no answer means that it has ended.

import { language, t } from "../lib/words.js";

const key = new URLSearchParams(location.search).get("key");
// The reader refuses anything longer, and says so.
const MOST_BYTES_SENT = 5 * 2 ** 20 + 1;

let reached = () => {};

/** @param {(isReached: boolean) => void} listener */
export const onReach = (listener) => (reached = listener);

export const addressOf = (path, query = {}) => `${path}?${new URLSearchParams({ key, lang: language(), ...query })}`;

/** @returns {Promise<{data?: any, error?: string}>} */
export async function ask(path, query = {}, body = undefined) {
  try {
    const sending = body === undefined ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(addressOf(path, query), sending);
    reached(response.status !== 403);
    if (response.headers.get("Content-Type") !== "application/json") return { error: t(response.status === 403 ? "closed" : "failed") };
    return response.ok ? { data: await response.json() } : await response.json();
  } catch {
    reached(false);
    return { error: t("closed") };
  }
}

/** Does it now, and again for as long as the screen is up. */
export async function keepLooking(look, milliseconds, signal) {
  const again = () => setTimeout(async () => signal.aborted || (await look(), again()), milliseconds);
  await look();
  again();
}

/** By this the server knows a form that is sent twice. */
export const newId = () => crypto.randomUUID();

/** A file as the server takes it, or null if the browser cannot read it, as with a folder. */
export function uploadOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file.slice(0, MOST_BYTES_SENT));
  });
}
