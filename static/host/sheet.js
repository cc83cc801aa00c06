// The sheet: a stack of views, rising over the desk on a phone and beside it on anything wider.

import { setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { keepDraft } from "./drafts.js";
import { matchHistory, onBack } from "./history.js";
import { button, element } from "./parts.js";
import { redraw, session, startAfresh } from "./session.js";

/**
 * A view is made once and keeps what has been typed into it.
 * @typedef {object} View
 * @property {string | Node | Array} title
 * @property {Node | Array} body
 * @property {{ keys: HTMLElement, press: (key: string, isKeyboard: boolean) => void }} [pad]
 * @property {() => boolean} [isMidway] Whether a number is being typed that has others after it, so that Enter only ends it.
 * @property {HTMLButtonElement} [action] The main button.
 * @property {() => void} [draw] Called whenever the game or the view may have changed.
 * @property {() => boolean} [isOver] Whether what it asks has been settled.
 * @property {boolean} [endsQuietly] Whether it may be over without the host being told.
 * @property {string} [name] Of the dock's button that leads to it.
 * @property {{ lines: string[], warnings: string[] }} [unread] Of a receipt, which stays until the host closes it.
 * @property {string} [leave] The label of the way out.
 * @property {HTMLElement} [focus]
 * @property {Promise<void>} [loaded] Of a view whose buttons come from the server.
 * @property {{ question: string, form?: string }} [about] See drafts.js, also for `typed` and `retype`.
 */

// As in host.css.
const WIDE = matchMedia("(min-width: 48rem)");
const PAD_KEYS = /^(\d|Backspace|Enter| |,|-)$/;
/** @type {View[]} */
let stack = [];
/** @type {View | null} */
let shown = null;
let shownDepth = 0;
/** The view on whose pad something has been typed. Beside the desk, it need not be on the stack. */
let begun = null;
/** The view that was opened only to carry a message, until the host touches it. */
let unasked = null;
/** The word that somebody else has settled what was open, and the revision that it is about. */
let overtaken = null;

export const isWide = () => WIDE.matches;
export const shownView = () => shown;
export const openViews = () => stack;

/** For the page's own moves. Those that the host asks for follow. */
export function restack(views) {
  [stack, begun, unasked] = [views.filter(Boolean), null, null];
  session.problem = "";
  redraw();
}

function turnTo(views) {
  startAfresh();
  restack(views);
}

export const open = (view) => turnTo([...stack, view]);
export const openOnly = (view) => turnTo([view]);
export const back = () => restack(stack.slice(0, -1));

/** With an empty stack it shows `home()`, which a phone opens only to say what went wrong. */
export function drawSheet(home, isBusy) {
  if (session.problem !== overtaken?.text) overtaken = null;
  else if (session.game.revision !== overtaken.revision) [session.problem, overtaken] = ["", null];
  const settled = isBusy ? -1 : stack.findIndex((view) => view.isOver?.());
  if (settled >= 0 || (!isBusy && begun?.isOver?.())) {
    const isNews = settled < 0 || !(stack.at(-1).unread || stack.at(-1).endsQuietly || (stack.at(-1) === unasked && begun !== unasked));
    if (isNews && !session.problem) {
      session.problem = t("host_overtaken");
      overtaken = { text: session.problem, revision: session.game.revision };
    }
    [stack, begun] = [stack.filter((view, place) => place < settled || view.unread), null];
  }
  if (session.problem && stack.length === 0) stack = [(unasked = home())];
  const view = stack.at(-1) ?? (isBusy && shown && !shownDepth ? shown : home());
  document.body.classList.toggle("entering", stack.length > 0);
  if (view !== shown || stack.length !== shownDepth) show(view);
  matchHistory(stack.length);
  if (!isBusy) {
    keepDraft(view);
    view.draw?.();
    // Beside the desk, closing the view that it returns to would do nothing.
    element("sheet-foot").classList.toggle("at-home", stack.length <= 1 && view === home());
  }
  setText(element("problem"), session.problem);
  element("problem").classList.toggle("calm", Boolean(overtaken));
  for (const part of [element("sheet-body"), element("sheet-pad"), view.action]) if (part) part.inert = isBusy;
  // What scrolls must be within a keyboard's reach.
  element("sheet-body").tabIndex = 0;
}

/** @param {View} view */
function show(view) {
  const hadFocus = stack.length > 0 || element("host").contains(document.activeElement);
  [shown, shownDepth] = [view, stack.length];
  const fill = (id, ...parts) => element(id).replaceChildren(...parts.flat(Infinity).filter(Boolean));
  const label = view.leave ?? t(stack.length > 1 ? "back" : "host_close");
  fill("sheet-title", view.title);
  fill("sheet-body", view.body);
  fill("sheet-pad", view.pad?.keys);
  fill("sheet-foot", button(label, back, { class: "leave" }), view.action);
  element("sheet-body").scrollTop = 0;
  if (hadFocus) (view.focus ?? element("sheet-title")).focus({ preventScroll: true });
}

/** A laptop's keys work the pad. */
function onKey(event) {
  const isVisible = element("sheet").offsetParent !== null;
  if (!isVisible || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Escape" && !event.isComposing) return back();
  const belongsToControl = event.target.closest(/^(Enter| )$/.test(event.key) ? "button, a, input, select, textarea" : "input, select, textarea");
  if (!shown?.pad || element("sheet-pad").inert || belongsToControl || !PAD_KEYS.test(event.key)) return;
  event.preventDefault();
  begun = shown;
  element("sheet-title").focus({ preventScroll: true });
  if (event.key === "Enter" && !shown.action.disabled && !shown.isMidway?.()) shown.action.click();
  else shown.pad.press({ Backspace: "erase", Enter: "next", " ": "next", ",": "next", "-": "sign" }[event.key] ?? event.key, true);
}

onBack((depth) => restack(stack.slice(0, depth)));
addEventListener("keydown", onKey);
element("sheet-pad").addEventListener("click", () => (begun = shown), true);
element("sheet-body").addEventListener("click", () => (unasked = null), true);
WIDE.addEventListener("change", redraw);
