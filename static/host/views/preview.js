// What an action would do, before it is done; and what an entry did.

import { h, refill } from "../../lib/dom.js";
import { post } from "../../lib/post.js";
import { t } from "../../lib/words.js";
import { button, hint, mainButton, newMeaning, textLines, titled, warningLines } from "../parts.js";
import { failure, key, person, redraw, save } from "../session.js";
import { open } from "../sheet.js";
import { cardsView } from "./cards.js";
import { handView } from "./hand.js";

const OWN_CONFIRMATION = ["undo", "redo", "end", "finish"];

/** Whether the receipt of an action says more than that it is done. */
export const mustBeRead = ({ lines, warnings }, { type }) => lines.length > 2 || warnings.length > 0 || ["join", "no_shows"].includes(type);

const table = ({ heading, rows, footer }) => [
  h("table", h("thead", h("tr", heading.map((cell) => h("th", cell)))), h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", cell)))))),
  footer.map(hint),
];

/**
 * The server does it only if nothing has changed since this preview, so it is never brought up to date unasked.
 * `then` makes the view to return to afterwards.
 * @returns {import("../sheet.js").View}
 */
export function previewView(title, action, then) {
  const body = h(".stack");
  const isCorrection = action.type === "undo" || action.type === "redo";
  const goOn = (next) => open(previewView(title, next, then));
  let reply = null;

  async function look() {
    reply = null;
    redraw();
    reply = await post("/api/preview", { action }, key);
    confirm.dataset.meaning = newMeaning();
    redraw();
  }

  async function act() {
    const about = (receipt) => ({ then, mustBeRead: mustBeRead(receipt, action) });
    if (!(await save("/api/act", { action, id: reply.data.id }, about))) await look();
  }

  function askCards(player, hand) {
    const [title, label] = [titled(t("host_two_cards"), person(player)), t("next")];
    const give = (cards) => goOn({ ...action, pledges: [...(action.pledges ?? []), [player, cards]] });
    open(hand.length ? handView({ player, hand, label }, give) : cardsView({ title, size: 2, label }, give));
  }

  function parts() {
    if (!reply) return hint(t("host_looking"));
    if (reply.status !== 200) return [warningLines([failure(reply)]), reply.status !== 409 && button(t("host_try_again"), look)];
    const { id, lines, tables, warnings, choices, needs_cards_of: player, hand } = reply.data;
    const choice = ({ label, action: next, lines: more }) =>
      button(h("span.what", label, more.map((line) => h("small", line.trim()))), () => goOn(next), { class: id ? "quiet" : "row" });
    return [
      id && !isCorrection && hint(t("host_preview")),
      lines.length > 0 && h(".note", textLines(lines), tables.map(table)),
      warningLines(warnings),
      choices.map(choice),
      player !== null && button(t("host_give_cards"), () => askCards(player, hand), { class: "row" }),
    ];
  }

  const confirm = mainButton(t(OWN_CONFIRMATION.includes(action.type) ? `host_${action.type}_confirm` : "host_save"), act);
  function draw() {
    refill(body, reply, parts);
    confirm.hidden = reply !== null && !reply.data?.id;
    confirm.disabled = !reply;
  }
  return { title, body, action: confirm, draw, loaded: Promise.resolve().then(look) };
}

/** The usual last step of an action. */
export const propose = (title, action, then) => open(previewView(title, action, then));

export const receiptView = ({ lines, warnings }, offer) => ({
  name: "receipt",
  unread: { lines, warnings },
  title: t("host_saved"),
  body: h(".stack", warningLines(warnings), h(".note", textLines(lines)), offer),
  leave: t("host_done"),
});
