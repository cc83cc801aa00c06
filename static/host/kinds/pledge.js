import { t } from "../../lib/words.js";
import { titled } from "../parts.js";
import { answer, person, session } from "../session.js";
import { cardsView } from "../views/cards.js";

// Before the count anyone's cards may go in. After it, the winners' must.
const isDecided = () => session.game.phase !== "campaign";

export default {
  label: () => t(isDecided() ? "host_winners_cards" : "host_cards"),
  listTitle: () => t("host_whose_cards"),
  inTurn: isDecided,
  followsOn: isDecided,
  canWait: () => !isDecided(),
  form: (question) =>
    cardsView(
      { title: titled(t("host_two_cards"), person(question.player)), size: question.size, offered: question.items.map(({ value }) => value), label: t("host_save") },
      (cards) => answer(question, cards),
    ),
};
