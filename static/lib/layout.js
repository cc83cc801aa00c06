// Nothing on a projector can scroll: text shrinks to fit its box, and long lists turn their own pages.

const SMALLEST_SHARE = 0.2;
const PAGE_MS = 6000;

export const onPhone = () => matchMedia("(max-aspect-ratio: 1/1)").matches;

const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** Shrink each `.fit` box inside `root` until its content is whole. Sizes within such a box are in em. */
export function fitAll(root) {
  for (const box of root.querySelectorAll(".fit")) {
    box.style.fontSize = "";
    const full = parseFloat(getComputedStyle(box).fontSize);
    for (let share = 0.95; overflows(box) && share > SMALLEST_SHARE; share *= 0.95) {
      box.style.fontSize = `${full * share}px`;
    }
  }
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

/**
 * Show `items` in `box`, a boxful at a time. The page follows the clock from `since` (in ms), so a redraw keeps
 * its place. With `upwards` it starts at the end of the list and stays on the first page.
 */
export function page(box, items, { since = 0, upwards = false, ms = PAGE_MS, onPage } = {}) {
  const pages = paginate(box, items);
  let shown = null;
  (function turn() {
    if (!box.isConnected) return;
    const turns = Math.max(0, Math.floor((Date.now() - since) / ms));
    const due = upwards ? Math.max(0, pages.length - 1 - turns) : turns % pages.length;
    if (due !== shown) {
      box.replaceChildren(...pages[due]);
      box.classList.toggle("turned", shown !== null);
      box.dataset.page = `${due + 1}/${pages.length}`;
      fitAll(box);
      onPage?.(due, pages);
      shown = due;
    }
    if (pages.length > 1) setTimeout(turn, 200);
  })();
}
