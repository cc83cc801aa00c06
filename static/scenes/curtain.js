// The pause before the results.

import { chip, COLOURS } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

export const facts = () => ({});

export const draw = () =>
  h(
    "section.curtain",
    h(".garland", { "aria-hidden": "true" }, COLOURS.map((colour, order) => h("span", { "--order": order }, chip(colour)))),
    h("h2.fit", t("curtain_title")),
    h("p", t("curtain_text")),
  );
