import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { mainButton, named, warningLines } from "../parts.js";
import { answer, current, person, session } from "../session.js";

const label = () => t("host_open_term", { term: session.game.terms.length + 1 });

export default {
  label,
  atOnce: true,
  form(question) {
    const body = h(".stack");
    function draw() {
      const [people, { warnings }] = [session.game.next.map(person), current(question)];
      refill(body, [people, warnings], () => [warningLines(warnings), people.map((each) => h(".row", named(each)))]);
    }
    return { title: t("up_next"), body, draw, action: mainButton(label(), () => answer(question, [])) };
  },
};
