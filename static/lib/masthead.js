// What every game's projector page has: its language and theme, the masthead, and full screen on a double click.

import { h, refill } from "./dom.js";
import { fitAll, onPhone } from "./layout.js";
import { setTitle } from "./names.js";
import { keepAwake } from "./waking.js";
import { setLanguage, t } from "./words.js";

const MOST_PIPS = 20;
const LONGEST_TITLE_BESIDE_PIPS = 24;

export function dress(language, theme, title) {
  setLanguage(language);
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
  setTitle(title || t("title"));
}

/** A pip for each of the `steps`, which are terms or rounds. `title` is the event's own, and `request` the key of what staff are asked to do. */
export function fillMasthead({ caption, step, steps, finished, stalled, title = "", request }, status, setting) {
  const trouble = status !== "live" ? "lost" : stalled ? "stalled" : request || null;
  const pip = (_, index) => h("i", { class: index + 1 < step || finished ? "past" : index + 1 === step && "present" });
  const masthead = document.querySelector("#masthead");
  const isNew = refill(masthead, [setting, caption, trouble, title], () => [
    h("span.live", { class: trouble && trouble !== request && "off" }, t("live")),
    title ? h("h1.event.fit", h("span.prose", title)) : h("h1", t("title")),
    h("p.trouble", { role: "status" }, trouble && t(trouble)),
    !trouble && steps <= MOST_PIPS && title.length <= LONGEST_TITLE_BESIDE_PIPS && h(".pips", Array.from({ length: steps }, pip)),
    h("p.term", caption),
  ]);
  if (isNew) fitAll(masthead);
}

/** Nobody touches the projector's laptop for an hour. A phone that shows the board may sleep. */
export const keepBoardAwake = () => keepAwake(() => !onPhone());

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}
