// Stepping the show by the arrow keys, or by a presenter's clicker, which is a keyboard with two keys.

const DIRECTIONS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const FIELDS = "input, textarea, select, [contenteditable]";
// A held clicker may send fresh presses in place of repeats, so a press counts only after a pause.
const PAUSE_MS = 250;

/**
 * Call once a page. Keys are left alone in a field, under a dialog, and with a modifier.
 * @param {() => void} stepNext @param {() => void} stepBack
 */
export function stepByKeys(stepNext, stepBack) {
  let last = { direction: 0, at: 0 };
  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!direction || isModified || event.target.closest?.(FIELDS) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const isHeld = event.repeat || (direction === last.direction && event.timeStamp - last.at < PAUSE_MS);
    last = { direction, at: event.timeStamp };
    if (!isHeld) (direction > 0 ? stepNext : stepBack)();
  });
}
