// What a scribe's entries have replaced. It stays until the host has seen it, since the next entry may follow at once.

import { h, refill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/words.js";
import { button, element } from "./parts.js";
import { key, redraw, session } from "./session.js";

const MEMORY = `replacements seen ${key}`;
const MOST_REMEMBERED = 100;
const idOf = ({ row, text }) => `${row} ${text}`;
const seen = () => recall(MEMORY) ?? [];
const markSeen = (notices) => remember(MEMORY, [...seen(), ...notices.map(idOf)].slice(-MOST_REMEMBERED));

export function drawReplaced() {
  const { game, receipt, sending } = session;
  // This page's own entry may arrive before its receipt, which says the same.
  if (sending) return;
  const unseen = game.replaced.filter((notice) => !seen().includes(idOf(notice)));
  const own = unseen.filter(({ row }) => row === receipt?.revision);
  if (own.length > 0) markSeen(own);
  const news = unseen.filter((notice) => !own.includes(notice));
  function dismiss() {
    markSeen(news);
    redraw();
  }
  const list = () => h("div", { tabindex: 0 }, h("b", t("host_replaced")), news.map(({ text }) => h("p", text)));
  refill(element("replaced"), news, () => news.length > 0 && [list(), button(t("host_replaced_seen"), dismiss, { "data-meaning": news.map(idOf).join() })]);
}
