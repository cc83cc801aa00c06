// Nothing on a projector can scroll: text shrinks to fit its box, and long lists turn their own pages.

import { cutToFit, restore } from "./cutting.js";

const SMALLEST_WITH_WHOLE_WORDS = 0.5;
const SMALLEST_SHARE = 0.15;
const PAGE_MS = 6000;

export const onPhone = () => matchMedia("(max-aspect-ratio: 1/1), (max-width: 480px), (max-height: 480px)").matches;

// Both widths are rounded, so any slack across would cut into a digit. Downwards a line has room to spare.
const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/** In pixels: the size below which a page would rather cut a name or a card's text short. */
function leastSize() {
  const style = getComputedStyle(document.documentElement);
  return (parseFloat(style.getPropertyValue("--least")) || 0) * parseFloat(style.fontSize);
}

/** Shrink each `.fit` box inside `root` until its content is whole. Sizes within such a box are in em. */
export function fitAll(root) {
  const least = leastSize();
  for (const box of root.querySelectorAll(".fit")) {
    restore(box);
    box.classList.remove("split");
    if (shrink(box, SMALLEST_WITH_WHOLE_WORDS, least)) continue;
    box.classList.add("split");
    // A figure is never cut, so it is the one thing that may go below the least size.
    if (!shrink(box, SMALLEST_SHARE, least) && least && !cutToFit(box, overflows)) shrink(box, SMALLEST_SHARE, 0);
  }
}

/** Every size tried costs a layout of the page, so the range is halved. A box that cannot fit is left at its smallest. */
function shrink(box, smallest, least) {
  const fitsAt = (size) => {
    box.style.fontSize = `${size}px`;
    return !overflows(box);
  };
  box.style.fontSize = "";
  if (!overflows(box)) return true;
  let tooLarge = parseFloat(getComputedStyle(box).fontSize);
  let fitting = Math.min(tooLarge, Math.max(least, tooLarge * smallest));
  if (!fitsAt(fitting)) return false;
  while (fitting < tooLarge * 0.95) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) fitting = middle;
    else tooLarge = middle;
  }
  return fitsAt(fitting);
}

function paginate(box, items) {
  const pages = [[]];
  box.replaceChildren();
  for (const item of items) {
    box.append(item);
    if (!onPhone() && pages.at(-1).length && overflows(box)) {
      pages.push([]);
      box.replaceChildren(item);
    }
    pages.at(-1).push(item);
  }
  return pages;
}

/** Pages of one length, so that nobody is left alone on the last. */
function evenly(items, pages) {
  const edge = (index) => Math.ceil((index * items.length) / pages);
  return Array.from({ length: pages }, (_, index) => items.slice(edge(index), edge(index + 1)));
}

/**
 * Show `items` in `box`, a boxful at a time. The page follows the clock from `since` (in ms), so a redraw keeps
 * its place. With `upwards` it starts at the end of the list and stays on the first page. `alike` items are
 * all of one size; `most` is how many make a page, for a box that stretches them to fill it.
 */
export function page(box, items, { since = 0, upwards = false, alike = true, most, ms = PAGE_MS, onPage } = {}) {
  const filled = paginate(box, items);
  const pages = alike ? evenly(items, most && !onPhone() ? Math.ceil(items.length / most) : filled.length) : filled;
  let shown = null;
  (function turn() {
    if (!box.isConnected) return;
    const turns = Math.max(0, Math.floor((Date.now() - since) / ms));
    const due = upwards ? Math.max(0, pages.length - 1 - turns) : turns % pages.length;
    if (due !== shown) {
      box.replaceChildren(...pages[due]);
      box.classList.toggle("turned", shown !== null);
      onPage?.(due, pages);
      fitAll(box);
      shown = due;
    }
    if (pages.length > 1) setTimeout(turn, 200);
  })();
}
