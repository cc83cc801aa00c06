// What the player's pages share in a team game, with paper or without.

import { h } from "../lib/dom.js";
import { forget, recall, remember } from "../lib/memory.js";
import { get, isLost, retrying } from "../lib/post.js";
import { t } from "../lib/words.js";
import { key } from "./shell.js";

const RETRY_SECONDS = 1;

/** @typedef {{ member: number, player: number, name: string }} Member */

/** @type {number | null | undefined} Null under the link that a whole team shares, and undefined until the server says. */
let self;

/** @param {Member | null | undefined} member */
export const isSelf = (member) => Boolean(member) && member.member === self;

export const hasOwnLink = () => Number.isInteger(self);

/** A team's page is the same for all its members, so which of them holds this link is asked apart, and once. */
export function findSelf(onFound) {
  self = recall(`member ${key}`) ?? undefined;
  if (self !== undefined) return;
  retrying(async () => {
    const { status, data } = await get("/api/member", key);
    if (isLost(status)) return RETRY_SECONDS;
    if (data) remember(`member ${key}`, (self = data.member));
    onFound();
    return null;
  })();
}

/** Whatever a page keeps for a player has a name that ends with this. */
export const ownerOf = ({ game, me }) => `${game} ${me.player}`;

/** True if this link had another team when it was last open. What was kept for that team is then gone. */
export function noteTeam(state, link = key) {
  const [earlier, owner] = [recall(`team ${link}`), state?.team ? ownerOf(state) : null];
  if (earlier === owner) return false;
  if (earlier) forget((name) => name.endsWith(` ${earlier}`));
  remember(`team ${link}`, owner);
  return Boolean(earlier);
}

/** For a link that has been refused. If the host has taken its holder out of their team, nothing of the team is kept. */
export async function wasRemoved(link) {
  const { refusal } = await get("/api/member", link);
  if (refusal?.removed) noteTeam(null, link);
  return Boolean(refusal?.removed);
}

const headCount = (count, isAll) => t(isAll ? (count === 1 ? "head_count_one" : "head_count") : "head_count_more", { count });

export function memberList({ members, unnamed }) {
  const row = (each) => h("li", { class: isSelf(each) && "own" }, h("span.who", each.name), isSelf(each) && h("small", t("thats_you")));
  return h("ol.members", { "aria-label": t("members_title") }, members.map(row), unnamed > 0 && h("li", headCount(unnamed, !members.length)));
}
