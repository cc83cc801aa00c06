// A view that has `typed` and `retype`, and says which question it is `about`, keeps its entry through a reload.

import { session } from "./session.js";
import { keepUnsaved, unsaved } from "./unsaved.js";

const filled = new WeakSet();
const nameOf = ({ question, form = "" }) => question + form;

/** Call before drawing the view that is shown. @param {import("./sheet.js").View} view */
export function keepDraft(view) {
  const isOpen = ({ question }) => session.game.questions.some(({ id }) => id === question);
  const drafts = Object.fromEntries(Object.entries(unsaved.drafts).filter(([, draft]) => isOpen(draft)));
  const name = view.about && view.typed && isOpen(view.about) ? nameOf(view.about) : null;
  if (name) {
    if (drafts[name] && !filled.has(view)) view.retype(drafts[name].typed);
    filled.add(view);
    drafts[name] = { ...view.about, typed: view.typed() };
  }
  keepUnsaved({ drafts });
}
