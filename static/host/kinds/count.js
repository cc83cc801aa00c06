import { setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { answer, current, redraw } from "../session.js";
import { handsView } from "../views/numbers.js";

export default {
  label: () => t("host_hands"),
  form(question) {
    // A wrong sum is sent as it is, and refused. Only then is there a button to accept it.
    let refused = null;
    const candidates = question.items.map(({ value }) => value);
    const shown = { title: t("host_hands_title"), candidates, voters: () => current(question).number, label: t("host_save") };
    const isRefused = () => String(view.values()) === refused;
    const view = handsView(shown, async (votes) => {
      const isWrong = votes.reduce((sum, each) => sum + each) !== shown.voters();
      if (!(await answer(question, votes, { accept: isRefused() })) && isWrong) refused = String(votes);
      redraw();
    });
    function draw() {
      view.draw();
      setText(view.action, t(isRefused() ? "host_accept_sum" : "host_save"));
      view.action.classList.toggle("risky", isRefused());
      view.action.dataset.meaning = `${question.id} ${isRefused()}`;
    }
    return { ...view, draw };
  },
};
