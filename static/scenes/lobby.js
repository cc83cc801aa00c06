// The rules in one picture. The panel that the MC is explaining lights up.

import { chip, priceMoves } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { qrCode } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { drawWall } from "./wall.js";

const HANDFUL = ["red", "blue", "yellow", "green", "red", "white", "pink", "red", "green", "blue"];
const RULES = ["chips", "pledges", "vote", "score"];

export const facts = ({ board }, { part }) => ({
  title: board.title,
  house: board.house,
  join: board.join,
  isShut: board.party?.is_open === false,
  lit: RULES[part - 1],
  hasTables: board.teams?.tables.length > 0,
});

function pictures({ price }) {
  const miniCard = (colour, change) => h(".mini-card", chip(colour), h("b", change));
  const bar = (height, won) => h("i", { "--height": height, class: won && "won" }, won && h("b", "✓"));
  return {
    chips: h(".handful", HANDFUL.map(chip)),
    pledges: h(".fan", miniCard("red", "+10"), miniCard("blue", "−5")),
    vote: h(".mini-bars", bar(0.35), bar(1, true), bar(0.2), bar(0.75, true), bar(0.45)),
    score: h(
      ".mini-sum",
      priceMoves({ before: { red: price }, after: { red: price + 10 } }),
      h("p", chip("red"), chip("red"), chip("red"), h("b", `= ${3 * (price + 10)}`)),
    ),
  };
}

export function draw({ title, house, join, isShut, lit, hasTables }) {
  const drawn = pictures(house);
  const panel = (rule, index) =>
    h(
      "li.rule.rise",
      { "--order": index, class: rule === lit && "lit" },
      h(".picture.fit", { "aria-hidden": "true" }, drawn[rule]),
      h("h3.fit", h("span.badge", index + 1), t(`rule_${rule}`)),
      h("p.fit", t(`rule_${rule}_text`, house)),
    );
  const headline = title ? h(".billing", h("h2.fit", h("span.prose", title)), h("p", t("lobby_title"))) : h("h2.fit", t("lobby_title"));
  return h(
    "section.lobby",
    h(".lobby-top", hasTables ? h("ol.wall") : headline, join && qrCode(join, t(isShut ? "door_way_back" : "join"))),
    h("ol.rules", RULES.map(panel)),
  );
}

/** Whoever walks in during the rules still has a team to find. */
export const tick = (root, { board }) => root.querySelector(".wall") && drawWall(root.querySelector(".wall"), board.teams.tables);
