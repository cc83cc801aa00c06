// The MC's message, as a strip under the stage.

import { h, refill } from "./lib/dom.js";
import { fitAll, onPhone } from "./lib/layout.js";
import { t } from "./lib/words.js";

const strip = h("div", { id: "message", role: "status" });

/** Draw the strip, and say whether it takes any room from the stage. The break shows the message itself. @returns {boolean} */
export function drawMessage({ board }, { scene }, setting) {
  const message = scene === "break" ? "" : board.message;
  const make = () => message && [h(".strip-label", h("h2", t("message_label"))), h(".fit", h("p.prose", message))];
  if (refill(strip, [setting, message], make)) {
    // On a phone, the foot of the page may be a long scroll away.
    document.querySelector(onPhone() ? "#stage" : "#laws").before(strip);
    fitAll(strip);
  }
  return message !== "";
}
