// A link that has stopped working may work again, as when the host redoes an admission that was undone.

import { recall, remember } from "../lib/memory.js";
import { get } from "../lib/post.js";

export const noteLostLink = (key) => remember("lost link", key);

/** The path of the page that this phone lost, if it opens again. */
export async function revivedLink() {
  const key = recall("lost link");
  return key && (await get("/api/questions", key)).status === 200 ? `/me?key=${key}` : null;
}
