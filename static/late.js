// The way in for latecomers to a paperless game, in a corner of the footer.

import { refill } from "./lib/dom.js";
import { qrCode } from "./lib/parts.js";
import { language, t } from "./lib/words.js";

const corner = document.querySelector("#late");

/** Draw it, and say whether it takes any room from the laws and the prices. The lobby has a larger one. @returns {boolean} */
export function drawWayIn({ board: { party, join } }, { scene }) {
  const isShown = Boolean(party?.is_open && join) && scene !== "lobby";
  refill(corner, [language(), isShown && join.url], () => isShown && qrCode(join, t("late_join")));
  return isShown;
}
