// Reports that the server has not yet confirmed: the latest for each player, kept across reloads.

import { recall, remember } from "../lib/memory.js";
import { post } from "../lib/post.js";
import { confirmed, stamp } from "./clock.js";

const RETRY_SECONDS = 2;
const HOPELESS = [400, 409, 413];

// `randomUUID` needs HTTPS, which a venue's network does not have.
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** `name` is not the link's key, so that unsent reports outlive a replaced link. */
export function openOutbox(name, key) {
  const held = () => recall(name) ?? {};
  let [busy, timer, latest] = [false, null, 0];
  const outbox = {
    held,
    // Whether the last try failed, and the player of a report that the server will never take.
    failing: false,
    refused: null,
    send({ player, basis }, chips) {
      const when = stamp(Math.max(latest, held()[player]?.made ?? 0));
      latest = when.made;
      remember(name, { ...held(), [player]: { id: newId(), player, chips, basis, ...when } });
      outbox.refused = null;
      flush();
    },
  };

  async function flush() {
    const [report] = Object.values(held());
    if (busy) return;
    clearTimeout(timer);
    if (!report) return;
    busy = true;
    const made = await confirmed(report);
    if (made !== null && latest === report.made) latest = made;
    const { status, wait } = made === null ? { status: 0 } : await post("/api/claim", { ...report, made, doubt: undefined }, key);
    busy = false;
    outbox.failing = status !== 200 && !HOPELESS.includes(status);
    if (outbox.failing) {
      if (status !== 403) timer = setTimeout(flush, 1000 * ((wait || RETRY_SECONDS) + Math.random()));
      return;
    }
    if (status !== 200) outbox.refused = report.player;
    remember(name, Object.fromEntries(Object.entries(held()).filter(([, other]) => other.id !== report.id)));
    flush();
  }

  addEventListener("online", flush);
  flush();
  return outbox;
}
