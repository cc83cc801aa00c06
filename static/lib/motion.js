// Numbers that run up to their value. The final value is what stands if motion is off.

import { figure } from "./words.js";

export const motionAllowed = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export function runNumber(element, from, to, { delay = 0, ms = 900, prefix = "" } = {}) {
  if (!motionAllowed() || from === to) return;
  const start = performance.now() + delay;
  const show = (share) => (element.textContent = prefix + figure(Math.trunc(from + (to - from) * share)));
  show(0);
  // Timers still run in a covered window, where animation frames do not.
  const ticking = setInterval(() => {
    const share = motionAllowed() ? Math.min(1, Math.max(0, (performance.now() - start) / ms)) : 1;
    show(share);
    if (share === 1 || !element.isConnected) clearInterval(ticking);
  }, 33);
}
