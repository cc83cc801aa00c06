// Nothing on a projector can scroll: text shrinks to fit its box, and long lists turn their own pages.

const SMALLEST_WITH_WHOLE_WORDS = 0.5;
const SMALLEST_SHARE = 0.15;
const PAGE_MS = 6000;

export const onPhone = () => matchMedia("(max-aspect-ratio: 1/1), (max-width: 480px)").matches;

// Both widths are rounded, so any slack across would cut into a digit. Downwards a line has room to spare.
const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

/** Shrink each `.fit` box inside `root` until its content is whole. Sizes within such a box are in em. */
export function fitAll(root) {
  for (const box of root.querySelectorAll(".fit")) {
    if (!shrink(box, SMALLEST_WITH_WHOLE_WORDS)) {
      box.classList.add("split");
      shrink(box, SMALLEST_SHARE);
    }
  }
}

function shrink(box, smallest) {
  box.style.fontSize = "";
  const full = parseFloat(getComputedStyle(box).fontSize);
  for (let share = 0.95; overflows(box); share *= 0.95) {
    if (share < smallest) return false;
    box.style.fontSize = `${full * share}px`;
  }
  return true;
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
