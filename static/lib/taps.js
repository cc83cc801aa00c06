// A control that has just appeared, moved or changed its meaning is not what the finger was aiming at.

const SETTLE_MS = 400;
const SLACK_PX = 12;
const CONTROLS = "button, a[href], input, select, textarea, summary, label";
const EDGES = ["left", "top", "right", "bottom"];

/** @typedef {{ control: HTMLElement, meaning: string, box: DOMRect, since: number }} Sighting */

/** @type {Sighting[]} */
let sightings = [];
/** @type {Element | null} */
let lastTapped = null;
/** @type {number | null} */
let pressedAt = null;
let timer = 0;

/** @param {HTMLElement} control */
const meaningOf = (control) =>
  [control.tagName, control.dataset.meaning ?? control.textContent, ...["aria-label", "href"].map((name) => control.getAttribute(name))].join("\n");

/** @param {DOMRect} one @param {DOMRect} other */
const isSamePlace = (one, other) => EDGES.every((edge) => Math.abs(one[edge] - other[edge]) <= SLACK_PX);

/** Note since when each control has been where it is. One that is redrawn as it was keeps its age, unless its own tap did that. */
function survey() {
  const [now, earlier] = [performance.now(), new Map()];
  for (const each of sightings) {
    if (each.control !== lastTapped || each.control.isConnected) earlier.set(each.meaning, [...(earlier.get(each.meaning) ?? []), each]);
  }
  const reachable = document.querySelector("dialog[open]") ?? document;
  sightings = [...reachable.querySelectorAll(CONTROLS)].map((control) => {
    const [meaning, box] = [meaningOf(control), control.getBoundingClientRect()];
    return { control, meaning, box, since: earlier.get(meaning)?.find((each) => isSamePlace(each.box, box))?.since ?? now };
  });
  shield();
}

/** Cancelling a click is not enough: a phone opens its keyboard or a list of options before that. */
function shield() {
  const now = performance.now();
  const waits = sightings.map(({ since }) => since + SETTLE_MS - now);
  sightings.forEach(({ control }, index) => (control.style.pointerEvents = waits[index] > 0 ? "none" : ""));
  clearTimeout(timer);
  const pending = waits.filter((wait) => wait > 0);
  if (pending.length) timer = setTimeout(shield, Math.ceil(Math.min(...pending)));
}

/** Whoever scrolls sees where things go. The page's own scrolling comes with a redraw, which is surveyed first. */
function followScroll() {
  for (const each of sightings) each.box = each.control.getBoundingClientRect();
}

/** A press that began too early may outlast the shield. @param {MouseEvent} click */
function judge(click) {
  const aimedAt = (pressedAt ?? performance.now()) - SETTLE_MS;
  pressedAt = null;
  const byKeyboard = click.detail === 0;
  if (byKeyboard) return;
  const tapped = sightings.find(({ control }) => control.contains(click.target));
  if (tapped && tapped.since > aimedAt) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else lastTapped = tapped?.control ?? lastTapped;
}

/**
 * Call once a page. A control then takes no tap or click for its first 400 ms in a place; keys always work.
 * Its meaning is its text, or its `data-meaning` where the text says more or less than that.
 */
export function guardTaps() {
  const attributeFilter = ["open", "hidden", "class", "href", "aria-label", "data-meaning"];
  new MutationObserver(survey).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
  addEventListener("resize", survey);
  addEventListener("scroll", followScroll, true);
  addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
  addEventListener("pointercancel", () => (pressedAt = null), true);
  addEventListener("click", judge, true);
  survey();
}
