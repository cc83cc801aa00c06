// A break: the countdown, when to be back, and the MC's message.

import { h, setText } from "../lib/dom.js";
import { clockFace, now, timeOfDay } from "../lib/live.js";
import { upNext } from "../lib/parts.js";
import { t } from "../lib/words.js";

export const facts = ({ phase, board }, { at }) => ({
  starts: at,
  ends: board.break_ends,
  isOver: now() >= board.break_ends,
  message: board.message,
  next: phase === "between" ? board.next : [],
});

export const draw = ({ starts, ends, isOver, message, next }) =>
  h(
    "section.break",
    { class: isOver && "over" },
    h(
      ".break-clock.rise",
      h(".break-words", h("h2.fit", h("span", t(isOver ? "break_over" : "break_title"))), !isOver && h("p", t("break_until", { time: timeOfDay(ends) }))),
      h(".countdown", { role: "timer", "data-seconds": ends - starts }, h("b"), h("i")),
    ),
    message && h(".break-message.fit", h("p.prose", message)),
    next.length > 0 && upNext(next),
  );

export function tick(root, { board }) {
  const [countdown, left] = [root.querySelector(".countdown"), Math.max(0, board.break_ends - now())];
  const whole = Number(countdown.dataset.seconds);
  setText(countdown.firstChild, clockFace(Math.min(left, Math.round(whole))));
  countdown.style.setProperty("--share", Math.min(1, left / whole).toFixed(3));
}
