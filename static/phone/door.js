// What covers a board that may not be shown without the room code.

import { h, refill } from "../lib/dom.js";
import { language, setLanguage, t } from "../lib/words.js";
import { chosenLanguage, codeForm, languageButton } from "./entrance.js";

const door = h("div", { id: "door", role: "main" });

export function drawDoor() {
  setLanguage(chosenLanguage() ?? (navigator.language.startsWith("ja") ? "ja" : "en"));
  // Nothing that was shown with an earlier code stays.
  if (!door.isConnected) {
    for (const part of document.querySelectorAll("body > :not(link, script, style)")) part.remove();
    document.body.append(door);
  }
  const parts = () => h("div", h(".entrance-top", h("h2", t("door_title")), languageButton()), codeForm("door_"));
  if (refill(door, language(), parts)) door.querySelector("input").focus();
}
