// A reload brings the whole sheet back: each view, with what was typed or picked in it.
// A view is made by the one before it, so the page notes the button that led there, and presses it again.

import { element } from "./parts.js";
import { redraw, session } from "./session.js";
import { back, openViews, restack, shownView } from "./sheet.js";
import { keepUnsaved, unsaved } from "./unsaved.js";

/**
 * @typedef {{ from: string, button: string }} Way
 * @typedef {{ name?: string, about?: { question: string, form?: string }, way: Way | null, typed: unknown }} Step
 */

/** For each open view. The page's own moves, and those from outside the sheet, have none. @type {Map<object, Way | null>} */
let ways = new Map();
/** @type {Way | null} */
let latest = null;
let isBack = false;

const identityOf = ({ name, about }) => `${name} ${about?.question}`;
const labelOf = (button) => (button === shownView().action ? "main" : JSON.stringify([button.dataset.value ?? button.textContent]));

function noteWay({ target }) {
  const button = target.closest("#sheet button");
  latest = button && { from: identityOf(shownView()), button: labelOf(button) };
}

/** Call whenever the sheet has been drawn. */
export function keepTrail(isBusy) {
  // What follows an entry is opened by the page, whichever button sent it.
  if (isBusy) latest = null;
  ways = new Map(openViews().map((view) => [view, ways.has(view) ? ways.get(view) : latest]));
  if (isBack) keepUnsaved({ trail: [...ways].map(([view, way]) => ({ name: view.name, about: view.about, way, typed: view.typed?.() })) });
}

/** @param {Way} way */
function press(way) {
  if (identityOf(shownView()) !== way.from) return;
  const button = [...element("sheet").querySelectorAll("button")].find((each) => labelOf(each) === way.button);
  session.isRetracing = true;
  button?.click();
  session.isRetracing = false;
}

/** False if the game no longer leads there. @param {Step} step */
async function take(step, viewOf) {
  const [before, depth] = [shownView(), openViews().length];
  // An open question's own form needs nothing beneath it.
  const direct = (!step.way || (step.about && !step.about.form)) && viewOf(step);
  if (step.way && before.loaded) await before.loaded;
  if (shownView() !== before) return false;
  if (step.way) press(step.way);
  if (direct && openViews().length === depth) restack([...openViews(), direct]);
  if (openViews().length <= depth) return false;
  if (identityOf(shownView()) !== identityOf(step)) {
    back();
    return false;
  }
  if (step.typed !== undefined) shownView().retype?.(step.typed);
  redraw();
  return true;
}

/** Call once, with the first snapshot. `viewOf(step)` makes a view that the dock or a question leads to, if one still does. */
export async function retrace(viewOf) {
  redraw();
  for (const step of unsaved.trail) if (!(await take(step, viewOf))) break;
  isBack = true;
  redraw();
}

addEventListener("click", noteWay, true);
