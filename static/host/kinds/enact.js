import { h, refill } from "../../lib/dom.js";
import { badge } from "../../lib/parts.js";
import { t } from "../../lib/words.js";
import { isPaperless } from "../actions/moments.js";
import { judge } from "../actions/rulings.js";
import { button, mainButton, warningLines } from "../parts.js";
import { answer, current } from "../session.js";
import { open } from "../sheet.js";

const step = ({ value: player, label, outcome }) =>
  h("li.row", player ? badge({ player }) : h("span.badge.law", t("law")), h("span", label, h("b.outcome", outcome)));

// With paper the host has been asked already.
const overrule = () => isPaperless() && judge.when() && button(t("host_judge"), () => open(judge.view(t("host_judge"))), { class: "quiet" });

export default {
  label: () => t("host_enact"),
  followsOn: () => true,
  form(question) {
    const body = h(".stack");
    function draw() {
      const { items, warnings } = current(question);
      refill(body, [items, warnings], () => [warningLines(warnings), h("ol.stack", items.map(step)), overrule()]);
    }
    return { title: t("host_enact_title"), body, draw, action: mainButton(t("host_enact"), () => answer(question, [])) };
  },
};
