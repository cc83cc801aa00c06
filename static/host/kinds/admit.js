// Latecomers to a paperless game, who wait for the host's word.

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, hint } from "../parts.js";
import { answer, questionsOf } from "../session.js";

function overview() {
  const list = h(".stack");
  function row(question) {
    const others = () => questionsOf("admit").some(({ id }) => id !== question.id) && overview();
    const choice = ({ value, label }) =>
      button(label, () => answer(question, [value], { then: others }), { class: value && "welcome", "data-value": String(value), "data-meaning": `${question.id} ${value}` });
    return h(".report", h("p", question.text), h(".menu", question.items.map(choice).reverse()));
  }
  const draw = () => refill(list, questionsOf("admit"), () => questionsOf("admit").map(row));
  return { title: t("host_latecomers_title"), body: [hint(t("host_latecomers_hint")), list], draw, isOver: () => questionsOf("admit").length === 0, endsQuietly: true };
}

export default { label: (questions) => t("host_latecomers", { count: questions.length }), canWait: () => true, tone: "calling", overview };
