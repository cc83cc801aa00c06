import { t } from "../../lib/words.js";
import { answer, current } from "../session.js";
import { optionsView } from "../views/options.js";

export default {
  label: () => t("host_finish"),
  followsOn: () => true,
  form: (question) =>
    optionsView({ title: t("host_finish"), hint: question.text, warnings: () => current(question).warnings, confirm: t("host_finish") }, () =>
      answer(question, []),
    ),
};
