import { t } from "../../lib/words.js";
import { answer, current, person } from "../session.js";
import { peopleView } from "../views/people.js";

export default {
  label: () => t("host_backers"),
  followsOn: () => true,
  form(question) {
    const people = () => current(question).items.map(({ value }) => person(value));
    return peopleView({ title: t("host_backers"), hint: question.text, people, many: "all", none: t("host_no_backers") }, (players) => answer(question, players));
  },
};
