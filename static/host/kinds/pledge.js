import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { titled } from "../parts.js";
import { answer, current, person, session } from "../session.js";
import { stageNote, teamwise } from "../teams.js";
import { cardsView } from "../views/cards.js";
import { handView } from "../views/hand.js";

// Before the count anyone's cards may go in. After it, the winners' must.
const isDecided = () => session.game.phase !== "campaign";

export default {
  label: () => t(isDecided() ? "host_winners_cards" : "host_cards"),
  listTitle: () => teamwise("host_whose_cards"),
  note: stageNote,
  inTurn: isDecided,
  followsOn: isDecided,
  canWait: () => !isDecided(),
  form(question) {
    const { player } = question;
    if (session.game.hands[player]) return handView({ player, asked: question.text, label: t("host_save") }, (cards) => answer(question, cards));
    const title = h("div");
    const shown = { title, size: question.size, offered: question.items.map(({ value }) => value), label: t("host_save") };
    const view = cardsView(shown, (cards) => answer(question, cards));
    function draw() {
      const parts = [current(question).text, person(question.player)];
      refill(title, parts, () => titled(...parts));
      view.draw();
    }
    return { ...view, draw };
  },
};
