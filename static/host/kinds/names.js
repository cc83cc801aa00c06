import { t } from "../../lib/words.js";
import { answer, current, person } from "../session.js";
import { numbersView } from "../views/numbers.js";
import { peopleView } from "../views/people.js";

// What a card asks the room on paper. The game can go on without the answer.
const inquiry = { label: () => t("host_ask_room"), followsOn: () => true };

export const names = {
  ...inquiry,
  form(question) {
    const people = () => current(question).items.map(({ value }) => person(value));
    return peopleView({ title: t("host_ask_room"), hint: question.text, people, many: "all", none: question.size ? null : t("host_nobody_is") }, (players) => answer(question, players));
  },
};

export const counts = {
  ...inquiry,
  form: (question) => numbersView({ title: question.text, rows: question.items.map(({ label }) => label) }, (values) => answer(question, values)),
};
