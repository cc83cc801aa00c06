// Fitting text into a side game's boxes without making it too small for the back of the room.

import { fitAll } from "../lib/layout.js";

// As `--small` in side.css: 16 px at 1024x768.
const SMALLEST_REM = 1.63;

/** @param {Element} element */
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

/** @param {Element} box */
const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/** A name that would have to be smaller loses its end instead. @param {HTMLElement} box @param {number} smallest */
function abridge(box, smallest) {
  box.style.fontSize = `${smallest}px`;
  box.classList.add("split");
  const text = box.firstElementChild;
  const letters = text.textContent.match(/\P{M}\p{M}*/gu) ?? [];
  while (overflows(box) && letters.pop()) text.textContent = `${letters.join("").trimEnd()}…`;
}

export function fitLegibly() {
  const page = document.body;
  // Rows that are rising into place reach outside their box, and no size of type would cure that.
  const entering = page.classList.contains("entering");
  page.classList.remove("entering");
  fitAll(page);
  const smallest = SMALLEST_REM * sizeOf(document.documentElement);
  for (const box of page.querySelectorAll(".name.fit, #now .fit")) {
    if (sizeOf(box) < smallest) abridge(box, smallest);
  }
  page.classList.toggle("entering", entering);
}
