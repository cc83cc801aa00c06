// Noticing that the page has been asleep, or has changed networks. Its connection may then be dead without a sign.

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
