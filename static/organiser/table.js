// A new table game: who sits down, and how many bots.

import { h, setText } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { goToNew } from "./game.js";
import { field, heading, pills, redraw, workButton } from "./parts.js";
import { ask, newId } from "./requests.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

// They outlast a change of language, and serve the next game too.
const names = [];
let [people, bots] = [2, 0];

export function tableScreen({ rest: [kind], folder }) {
  const game = folder.tables.find((each) => each.kind === kind) ?? folder.tables[0];
  const [id, questions, summary, problem] = [newId(), h(".questions"), h("p.summary", { role: "status" }), h("p.problem", { role: "alert" })];

  function draw() {
    people = Math.min(people, game.most);
    const [least, most] = [Math.max(0, game.fewest - people), game.most - people];
    bots = Math.min(most, Math.max(least, bots));
    const numbers = (group, first, last, chosen, choose) =>
      h(".row", pills(group, range(first, last).map((each) => [each, each]), chosen, (value) => (choose(value), draw())));
    const name = (at) => field(`name-${at}`, t("seat", { number: at + 1 }), names[at] ?? "", (typed) => (names[at] = typed), { placeholder: t("optional") });
    const question = (key, at, ...content) => h("fieldset.question", h("legend", h("i", at), t(key)), h(".answers", content));
    redraw(questions, [people, bots], () => [
      question("table_people", 1, numbers("people", 1, game.most, people, (count) => (people = count)), h(".fields", range(0, people - 1).map(name))),
      question("table_bots", 2, numbers("bots", least, most, bots, (count) => (bots = count))),
    ]);
    setText(summary, t("table_summary", { count: people + bots }));
  }

  async function make() {
    const form = { kind: game.kind, language: language(), names: range(0, people - 1).map((at) => names[at] ?? ""), bots };
    const { data, error } = await ask("/api/table", {}, { id, form });
    if (data) goToNew(data, "play");
    else setText(problem, error);
  }

  draw();
  const dock = h(".dock", h("div", summary, problem), workButton(".button.leading.large", make, t("create")));
  return h(".screen.evening", heading(game.title), h("p.lead", t(`${game.kind}_about`)), questions, dock);
}
