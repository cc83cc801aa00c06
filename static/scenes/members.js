// A team's members, wherever the board names them.

import { h } from "../lib/dom.js";
import { name } from "../lib/parts.js";
import { t } from "../lib/words.js";

// In Latin letters, of which a wide one counts as two. One long name must not push a whole team off the screen.
export const LONGEST_NAME = 48;

/** @typedef {{ names: string[], size: number, awaited?: number[] }} Team */

export function shortened(text, longest) {
  const letters = [...text];
  let width = 0;
  const over = letters.findIndex((letter) => (width += /[^\x20-\u04ff]|[MW]/u.test(letter) ? 2 : 1) > longest);
  return over < 0 ? text : `${letters.slice(0, over - 1).join("").trimEnd()}…`;
}

/** What stands for those who have only a number, if any do. @param {Team} team */
export function unnamed({ names, size }) {
  const count = size - names.length;
  return count > 0 && t(names.length ? "members_more" : count === 1 ? "members_one" : "members_count", { count });
}

/** @param {Team} team @param {Set<string>} [newcomers] */
export function memberList(team, newcomers = new Set(), longest = LONGEST_NAME) {
  const member = (each, place) =>
    h("span.member", { class: [team.awaited?.includes(place) && "to-arrive", newcomers.has(each) && "arriving"] }, h("bdi.prose", { translate: "no" }, shortened(each, longest)));
  return h("p.members", team.names.map(member), unnamed(team) && h("span.member", unnamed(team)));
}

/** The rows of a table, each with its `team` in a game of teams. */
export const withMembers = (rows, { teams }) =>
  teams ? rows.map(({ members, ...row }) => ({ ...row, team: { names: teams.partly_named[row.player] ?? members, size: members.length } })) : rows;

export const nameAndMembers = (row) => [name(row), row.team && h(".roster.fit", memberList(row.team))];

/** Makes the rows of this list as tall as the tallest, and gives that height with its gap. */
export function tallest(list, rows) {
  list.classList.add("with-members", "measuring");
  list.style.setProperty("--room", `${list.clientHeight}px`);
  list.replaceChildren(...rows);
  const height = Math.max(1, ...rows.map((row) => row.getBoundingClientRect().height));
  list.classList.remove("measuring");
  list.replaceChildren();
  list.style.setProperty("--tallest", `${height}px`);
  return height + parseFloat(getComputedStyle(list).rowGap);
}
