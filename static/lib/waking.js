// Sleep: keeping it off, and noticing that the page has slept or changed networks. Its connection may then be dead without a sign.

const TICK_MS = 250;
const GAP_MS = 3000;

export function onWaking(act) {
  let lastTick = Date.now();
  function wake() {
    lastTick = Date.now();
    if (!document.hidden) act();
  }
  for (const name of ["visibilitychange", "resume"]) document.addEventListener(name, wake);
  for (const name of ["online", "offline"]) addEventListener(name, wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  // A laptop's lid, and some phones, give no event. Timers stand still in sleep, but the date does not.
  setInterval(() => {
    if (Math.abs(Date.now() - lastTick) > GAP_MS) wake();
    lastTick = Date.now();
  }, TICK_MS);
}

/**
 * Keep the screen on while the page is in sight and `isWanted()`. The browser lets go whenever it is hidden.
 * Only HTTPS and the laptop's own address have the lock, and a laptop that is saving power may refuse it.
 */
export function keepAwake(isWanted) {
  let lock = null;
  async function take() {
    if (document.hidden || !isWanted() || (lock && !lock.released)) return;
    lock = { released: false };
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  onWaking(take);
  // Safari wants a click first, and a window may become a board by being made wider.
  for (const name of ["click", "resize"]) addEventListener(name, take);
  take();
}
