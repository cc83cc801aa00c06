import { desk } from "../../desk/watch.js";
import { setText } from "../../lib/dom.js";
import { shotDue } from "../../lib/live.js";
import { t } from "../../lib/words.js";
import { answer, current, session } from "../session.js";
import { open } from "../sheet.js";
import { optionsView } from "../views/options.js";

function overruling(question) {
  const shown = { title: t("host_finish_anyway"), hint: t("host_finish_anyway_hint"), warnings: () => current(question).warnings };
  const view = optionsView({ ...shown, confirm: t("host_finish_anyway") }, () => answer(question, [], { accept: true }));
  view.action.classList.add("risky");
  return view;
}

/** The desk's snapshot may not have the enactment yet. */
const areCardsPlaying = () => session.receipt.kind === "enact" || Boolean(desk && ["count", "enactment"].includes(shotDue(desk.timeline).scene));

export default {
  label: () => t("host_finish"),
  followsOn: () => !areCardsPlaying(),
  form(question) {
    const isBlocked = () => current(question).number > 0;
    const shown = { title: t("host_finish"), hint: () => (isBlocked() ? t("host_finish_blocked") : question.text), warnings: () => current(question).warnings };
    const view = optionsView({ ...shown, confirm: t("host_finish") }, () => (isBlocked() ? open(overruling(question)) : answer(question, [])));
    function draw() {
      view.draw();
      setText(view.action, t(isBlocked() ? "host_finish_overrule" : "host_finish"));
      view.action.classList.toggle("early", isBlocked());
    }
    return { ...view, draw };
  },
};
