// Whoever taps again because nothing seemed to happen must not hit the button that has taken the first one's place.

// Longer than the tap guard's wait, since a button here can pass a round or record a move.
const SECOND_TAP_MS = 1200;
const SLACK_PX = 8;

let latest = null;
let timer = 0;

function isUnderFinger(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return latest.x > left - SLACK_PX && latest.x < right + SLACK_PX && latest.y > top - SLACK_PX && latest.y < bottom + SLACK_PX;
}

/** Call after each redraw. A button of the dock is dimmed and deaf while it is where another was just tapped. */
export function holdBackButtons() {
  const wait = latest ? latest.at + SECOND_TAP_MS - performance.now() : 0;
  for (const button of document.querySelectorAll("#dock button")) {
    button.classList.toggle("held-back", wait > 0 && button.dataset.meaning !== latest.meaning && isUnderFinger(button));
  }
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(holdBackButtons, Math.ceil(wait));
}

export function watchTaps() {
  function note({ target, detail, clientX, clientY }) {
    const button = target.closest("button");
    const byKeyboard = detail === 0;
    if (!button || byKeyboard) return;
    latest = { x: clientX, y: clientY, at: performance.now(), meaning: button.dataset.meaning };
    holdBackButtons();
  }
  document.addEventListener("click", note, true);
}
