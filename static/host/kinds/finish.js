import { desk } from "../../desk/watch.js";
import { h, refill, setText } from "../../lib/dom.js";
import { shotDue } from "../../lib/live.js";
import { t } from "../../lib/words.js";
import { newMeaning } from "../parts.js";
import { answer, current, session } from "../session.js";
import { open } from "../sheet.js";
import { optionsView } from "../views/options.js";

/** The details may run to several screens, so all that is in the way comes first, in a few words each. */
function finishView(question, shown, then) {
  const [view, summary] = [optionsView({ ...shown, warnings: () => current(question).warnings }, then), h("ul.obstacles")];
  function draw() {
    const { items, warnings } = current(question);
    view.draw();
    // To the tap guard, a button that would now overrule something else is a new one.
    if (refill(summary, [items, warnings], () => items.map(({ label }) => h("li", label)))) view.action.dataset.meaning = newMeaning();
  }
  return { ...view, body: [summary, view.body], draw };
}

function overruling(question) {
  const shown = { title: t("host_finish_anyway"), hint: t("host_finish_anyway_hint"), confirm: t("host_finish_anyway") };
  const view = finishView(question, shown, () => answer(question, [], { accept: true }));
  view.action.classList.add("risky");
  return view;
}

/** The desk's snapshot may not have the enactment yet. */
const areCardsPlaying = () => session.receipt.kind === "enact" || Boolean(desk && ["count", "enactment"].includes(shotDue(desk.timeline).scene));

export default {
  label: () => t("host_finish"),
  followsOn: () => !areCardsPlaying(),
  form(question) {
    const isBlocked = () => current(question).items.length > 0;
    const shown = { title: t("host_finish"), hint: () => (isBlocked() ? t("host_finish_blocked") : question.text), confirm: t("host_finish") };
    const view = finishView(question, shown, () => (isBlocked() ? open(overruling(question)) : answer(question, [])));
    function draw() {
      view.draw();
      setText(view.action, t(isBlocked() ? "host_finish_overrule" : "host_finish"));
      view.action.classList.toggle("early", isBlocked());
    }
    return { ...view, draw };
  },
};
