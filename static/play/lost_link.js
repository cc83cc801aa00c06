// A link that has stopped working may work again, as when the host redoes an admission that was undone.

import { recall, remember } from "../lib/memory.js";
import { get } from "../lib/post.js";
import { wasRemoved } from "../phone/team.js";

export const noteLostLink = (key) => remember("lost link", key);

export const wasTakenOut = async () => Boolean(recall("lost link")) && wasRemoved(recall("lost link"));

/** The path of the page that this phone lost, if it opens again. */
export async function revivedLink() {
  const key = recall("lost link");
  return key && (await get("/api/questions", key)).status === 200 ? `/me?key=${key}` : null;
}
