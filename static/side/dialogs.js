// Something to read over the game, such as How to play. It follows the game for as long as it is open.

import { h, refill } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "./controls.js";

let [open, state] = [null, null];

export function redrawDialog(latest) {
  state = latest;
  if (!open) return;
  const parts = open.draw(state);
  // Only when its words change, so that the reader keeps their place.
  refill(open.body, parts.map((part) => part.textContent), () => parts);
}

function show(name, draw) {
  if (open) return;
  const body = h(".reading-body", { tabindex: 0 });
  const close = control("close dialog", ".primary", () => dialog.close(), t("table_close"));
  const dialog = h(`dialog.links.reading.${name}`, { "aria-label": t(name) }, h("h2", t(name)), body, close);
  dialog.onclose = () => {
    dialog.remove();
    open = null;
  };
  open = { body, draw };
  redrawDialog(state);
  document.body.appendChild(dialog).showModal();
}

/** `name` is the catalogue's key for its title, and `draw` makes its parts from the state. */
export const dialogButton = (name, draw) => control(name, "", () => show(name, draw), t(name));

/** The catalogue's `help_NAME` as a heading, over its sentences. */
export const helpTopic = (name, ...sentences) => h("section.topic", h("h3", t(`help_${name}`)), sentences.map((each) => each && h("p", each)));
