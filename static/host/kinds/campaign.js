// A paperless term until its vote opens: who has chosen their pledges, and pledging for one who has not.

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { during, onStage } from "../actions/moments.js";
import { byHandsButton } from "../actions/term.js";
import { button, hint, mainButton, named } from "../parts.js";
import { answer, person, questionsOf, session } from "../session.js";
import { open } from "../sheet.js";
import { stageNote, teamwise } from "../teams.js";
import { handView } from "../views/hand.js";
import { propose } from "../views/preview.js";

const isCampaign = during("campaign");

function pledgeView(question) {
  const { player } = question;
  const withdraw = isCampaign() && button(t("host_withdraw"), () => propose(t("host_drop_out"), { type: "drop_out", player }), { class: "quiet" });
  const view = handView({ player, label: t("host_save"), extra: withdraw }, (cards) => answer(question, cards));
  return { ...view, about: { question: question.id }, isOver: () => !questionsOf("pledge").some(({ id }) => id === question.id) };
}

/** A hand is shown only when the host asks for it. */
function overview() {
  const list = h(".people");
  function row(each) {
    const question = questionsOf("pledge").find(({ player }) => player === each.player);
    if (!question) return h(".row", named(each, stageNote(each)), h("b.state.good", t("host_ready")));
    return button([named(each, stageNote(each)), h("b.state", t("host_choosing"))], () => open(pledgeView(question)), { class: "row", "data-value": each.player });
  }
  const action = mainButton(t("host_open_vote"), () => answer(questionsOf("open_vote")[0], []));
  const byHands = byHandsButton();
  function draw() {
    const missing = questionsOf("pledge");
    const people = isCampaign() ? onStage() : missing.map(({ player }) => person(player));
    refill(list, [people, people.map(stageNote), missing], () => [people.map(row), hint(missing.length ? teamwise("host_pledges_hint") : t("host_speeches_first"))]);
    action.disabled = questionsOf("open_vote").length === 0;
    action.hidden = byHands.hidden = !isCampaign();
  }
  const isOver = () => questionsOf("pledge").length + questionsOf("open_vote").length === 0;
  return { title: t("host_pledges"), body: [list, byHands], action, draw, isOver };
}

export const awaitedPledge = {
  label: (questions) => teamwise("host_pledges_missing", { count: questions.length }),
  followsOn: () => !isCampaign() || session.receipt.kind === "pledge",
  form: pledgeView,
  overview,
};

export const openVote = { label: () => t("host_open_vote"), atOnce: true, passesOnWarnings: true, overview };
