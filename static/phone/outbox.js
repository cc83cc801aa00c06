// Reports that the server has not yet confirmed: the latest for each player, kept across reloads.

import { now } from "../lib/live.js";
import { recall, remember } from "../lib/memory.js";
import { post } from "../lib/post.js";

const RETRY_SECONDS = 2;
const HOPELESS = [400, 409, 413];

// `randomUUID` needs HTTPS, which a venue's network does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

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
      latest = Math.max(now(), latest + 0.001, (held()[player]?.made ?? 0) + 0.001);
      remember(name, { ...held(), [player]: { id: newId(), player, chips, made: latest, basis } });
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
    const { status, wait } = await post("/api/claim", report, key);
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
