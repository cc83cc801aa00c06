// Reports that the server has not yet confirmed: the latest for each player, kept across reloads.

import { recall, remember } from "../lib/memory.js";
import { post, retrying } from "../lib/post.js";
import { confirmed, stamp } from "./clock.js";

const RETRY_SECONDS = 2;
const HOPELESS = [400, 409, 413];

// `randomUUID` needs HTTPS, which a venue's network does not have.
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** `name` is not the link's key, so that unsent reports outlive a replaced link. */
export function openOutbox(name, key) {
  const held = () => recall(name) ?? {};
  let latest = 0;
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

  const flush = retrying(async () => {
    const [report] = Object.values(held());
    if (!report) return null;
    const made = await confirmed(report);
    if (made !== null && latest === report.made) latest = made;
    const { status, wait } = made === null ? { status: 0 } : await post("/api/claim", { ...report, made, doubt: undefined }, key);
    outbox.failing = status !== 200 && !HOPELESS.includes(status);
    if (outbox.failing) return status === 403 ? null : wait || RETRY_SECONDS;
    if (status !== 200) outbox.refused = report.player;
    remember(name, Object.fromEntries(Object.entries(held()).filter(([, other]) => other.id !== report.id)));
    return 0;
  });

  addEventListener("online", flush);
  flush();
  return outbox;
}
