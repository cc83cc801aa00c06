// What every game's projector page has: its language and theme, the masthead, and full screen on a double click.

import { h, refill } from "./dom.js";
import { setLanguage, t } from "./words.js";

const MOST_PIPS = 20;

export function dress(language, theme) {
  setLanguage(language);
  if (document.documentElement.dataset.theme !== theme) document.documentElement.dataset.theme = theme;
  if (document.title !== t("title")) document.title = t("title");
}

/** A pip for each of the `steps`, which are terms or rounds. */
export function fillMasthead({ caption, step, steps, finished, stalled }, status, setting) {
  const trouble = status !== "live" ? "lost" : stalled ? "stalled" : null;
  const pip = (_, index) => h("i", { class: index + 1 < step || finished ? "past" : index + 1 === step && "present" });
  refill(document.querySelector("#masthead"), [setting, caption, trouble], () => [
    h("span.live", { class: trouble && "off" }, t("live")),
    h("h1", t("title")),
    h("p.trouble", { role: "status" }, trouble && t(trouble)),
    !trouble && steps <= MOST_PIPS && h(".pips", Array.from({ length: steps }, pip)),
    h("p.term", caption),
  ]);
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}
