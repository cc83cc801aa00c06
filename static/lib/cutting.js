// The last resort for text that is too long at the least size: whatever is marked `.prose` ends in "…".

import { untranslated } from "./names.js";

/** @type {WeakMap<Element, Node[]>} */
const wholeText = new WeakMap();

/** @param {Element} box */
export function restore(box) {
  for (const element of box.querySelectorAll(".cut")) {
    element.replaceChildren(...wholeText.get(element));
    element.classList.remove("cut");
  }
}

/**
 * Keep as many letters as fit, so that the longest text is the first to lose any. False if no length fits.
 * @param {Element} box
 * @param {(box: Element) => boolean} overflows
 */
export function cutToFit(box, overflows) {
  const texts = [...box.querySelectorAll(".prose")].map((element) => {
    wholeText.set(element, [...element.childNodes]);
    return { element, letters: [...element.textContent], hasName: Boolean(element.querySelector("[translate]")) };
  });
  const keep = (count) => {
    for (const { element, letters, hasName } of texts) {
      const isCut = element.classList.toggle("cut", letters.length > count);
      const start = `${letters.slice(0, count).join("").trimEnd()}…`;
      element.replaceChildren(...(isCut ? [hasName ? untranslated(start) : start] : wholeText.get(element)));
    }
  };
  let [fitting, tooMany] = [1, Math.max(1, ...texts.map(({ letters }) => letters.length))];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    keep(middle);
    if (overflows(box)) tooMany = middle;
    else fitting = middle;
  }
  keep(fitting);
  return !overflows(box);
}
