import { h, refill } from "../../lib/dom.js";
import { badge } from "../../lib/parts.js";
import { t } from "../../lib/words.js";
import { mainButton, warningLines } from "../parts.js";
import { answer, current } from "../session.js";

const step = ({ value: player, label, outcome }) =>
  h("li.row", player ? badge({ player }) : h("span.badge.law", t("law")), h("span", label, h("b.outcome", outcome)));

export default {
  label: () => t("host_enact"),
  followsOn: () => true,
  form(question) {
    const body = h(".stack");
    function draw() {
      const { items, warnings } = current(question);
      refill(body, [items, warnings], () => [warningLines(warnings), h("ol.stack", items.map(step))]);
    }
    return { title: t("host_enact_title"), body, draw, action: mainButton(t("host_enact"), () => answer(question, [])) };
  },
};
