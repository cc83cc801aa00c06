import { t } from "../../lib/words.js";
import { named } from "../parts.js";
import { answer, person, session } from "../session.js";
import { stageNote, teamwise } from "../teams.js";
import { optionsView } from "../views/options.js";

export default {
  label: () => t("host_janken"),
  // A shared final rank may stand.
  followsOn: () => session.game.phase === "janken",
  form(question) {
    const tied = question.items.map(({ value }) => value);
    const items = () => tied.map(person).map((each) => ({ value: each.player, note: stageNote(each), label: named(each, stageNote(each)) }));
    const hint = teamwise(question.number > 1 ? "host_janken_order" : "host_janken_winner");
    return optionsView({ title: t("tie"), hint, items, places: question.number }, (order) => {
      const rest = tied.filter((player) => !order.includes(player));
      return answer(question, rest.length === 1 ? [...order, ...rest] : order);
    });
  },
};
