import { t } from "../../lib/words.js";
import { answer, current, person } from "../session.js";
import { teamwise } from "../teams.js";
import { numbersView } from "../views/numbers.js";
import { optionsView } from "../views/options.js";

export default {
  /** On the dock's button. */
  label: (questions) => (questions.length > 1 ? t("host_open_questions", { count: questions.length }) : questions[0].text),
  /** The view that answers one question: a button for each option, or a single button. */
  form(question) {
    const { text: title, items, takes, size } = question;
    const send = (values) => answer(question, values);
    if (takes === "numbers") return numbersView({ title, rows: items.map(({ label }) => label) }, send);
    const shown = { title, items: () => current(question).items, warnings: () => current(question).warnings };
    if (items.length === 0) return optionsView({ ...shown, confirm: t("host_go_ahead") }, () => send([]));
    return size > 1 ? optionsView({ ...shown, places: size }, send) : optionsView(shown, (value) => send([value]));
  },
  /** Makes one view for all of the kind's questions, in place of `form` and the list. It says itself when it is over. */
  overview: null,
  /** Called once this page's answer is saved, and the game after it has arrived. */
  afterwards() {},
  /** The look of the dock's button, unless it leads. */
  tone: null,
  /** Over the list of players, when several are asked. */
  listTitle: () => teamwise("host_whose"),
  /** Under a name in that list. */
  note: ({ player }) => person(player).reading,
  /** Whether several are taken in the game's order, with no list. */
  inTurn: () => false,
  /** Whether the game can go on without it, so that another kind leads. */
  canWait: () => false,
  /** Whether a phone goes straight to it from the entry before. */
  followsOn: () => false,
  /** Whether the view that follows shows its receipt's warnings, so that they need not cover that view's button. */
  passesOnWarnings: false,
  /** Whether the dock's button itself answers it, with `[]`, unless it has a warning. */
  atOnce: false,
};
