// Whom a paperless game is waiting for, in words. The server says who: see paperless/waiting.py.

import { t } from "./words.js";

const MOST_NAMED = 12;

function namesOf(people, most = MOST_NAMED) {
  const names = people.slice(0, most).map((each) => t("numbered_name", each)).join(t("desk_comma"));
  return people.length > most ? `${names} ${t("and_more", { count: people.length - most })}` : names;
}

/** Null when the next move is the host's, and one that the room expects. */
export function waitingLine({ kind, players, has_more: hasMore }, most) {
  if (kind === "plan") return t("waiting_plan");
  if (hasMore && !players.length) return t("waiting_voters");
  const what = ["pledge", "ballot", "janken"].includes(kind) ? kind : "answer";
  const names = namesOf(players, most);
  return players.length ? t(`waiting_${what}`, { names: hasMore ? t("and_others", { names }) : names }) : null;
}
