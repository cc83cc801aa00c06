// Redrawing without disturbing a finger or a screen reader.

import { refill, setText } from "../lib/dom.js";
import { panel } from "../phone/shell.js";

/** Put these in the panel unless it looks the same already. The control that had the focus keeps it. */
export function fill(id, content) {
  const [box, nodes] = [panel(id), [content].flat(Infinity).filter(Boolean)];
  const focused = box.contains(document.activeElement) && document.activeElement;
  if (!refill(box, nodes.map((node) => node.outerHTML), () => nodes) || !focused) return;
  const same = [...box.querySelectorAll("[data-meaning]")].find(({ dataset }) => dataset.meaning === focused.dataset.meaning);
  (same ?? panel("view").querySelector("h2[tabindex]"))?.focus({ preventScroll: true });
}

let told = [];

/** Tell a screen reader whichever of the page's headline and receipt is new. */
export function speakNews() {
  const lines = [...document.querySelectorAll(".billboard .words, .receipt p")].map((part) => [...part.children].map((line) => line.textContent).join(". "));
  const news = lines.filter((line) => !told.includes(line));
  if (news.length) setText(panel("spoken"), news.join(" "));
  told = lines;
}
