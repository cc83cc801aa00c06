// From the open questions to views, by way of the table of kinds.

import { t } from "../lib/words.js";
import { kindOf } from "./kinds.js";
import { person, questionsOf, session } from "./session.js";
import { open } from "./sheet.js";
import { peopleView } from "./views/people.js";
import { optionsView } from "./views/options.js";
import { resultsView } from "./views/results.js";

// By question id, or by kind for a list or an overview, so that what was typed is still there on coming back.
const views = new Map();

function kept(id, name, isOver, make) {
  for (const [other, view] of views) if (view.isOver()) views.delete(other);
  if (!views.has(id)) views.set(id, { ...make(), name, isOver });
  return views.get(id);
}

function formView(question) {
  const isOver = () => !session.game.questions.some(({ id }) => id === question.id);
  return kept(question.id, question.kind, isOver, () => ({ ...kindOf(question.kind).form(question), about: { question: question.id } }));
}

/** The view that a step of the trail stands for, if its question or its kind is still open. */
export function interruptedView({ name, about }) {
  const question = !about?.form && session.game.questions.find(({ id }) => id === about?.question);
  if (about) return question && formView(question);
  const group = openKinds().find((each) => each.name === name);
  return group && viewOf(group);
}

function listView(name) {
  const kind = kindOf(name);
  const make = () =>
    questionsOf(name).every(({ player }) => player !== null)
      ? peopleView(
          { title: kind.listTitle(), people: () => questionsOf(name).map(({ player }) => person(player)), note: kind.note },
          (number) => open(formView(questionsOf(name).find(({ player }) => player === number))),
        )
      : optionsView({ title: t("host_which"), items: () => questionsOf(name).map(({ id, text }) => ({ value: id, label: text })) }, (chosen) =>
          open(formView(questionsOf(name).find(({ id }) => id === chosen))),
        );
  return kept(`list of ${name}`, name, () => questionsOf(name).length === 0, make);
}

/** Each kind that is open, with its questions. The one that the game is waiting for comes first. */
export function openKinds() {
  const names = [...new Set(session.game.questions.map(({ kind }) => kind))];
  const groups = names.map((name) => ({ name, kind: kindOf(name), questions: questionsOf(name) }));
  return groups.sort((one, other) => one.kind.canWait() - other.kind.canWait());
}

/** Players answer these themselves, so it is no news when one ends. */
function overview(name, make) {
  if (views.get(make)?.isOver() ?? true) views.set(make, { ...make(), endsQuietly: true });
  return Object.assign(views.get(make), { name });
}

export function viewOf({ name, kind, questions }) {
  if (kind.overview) return overview(name, kind.overview);
  return questions.length > 1 && !kind.inTurn() ? listView(name) : formView(questions[0]);
}

export function homeView() {
  const [first] = openKinds();
  return first ? viewOf(first) : kept("results", "results", () => session.game.questions.length > 0, resultsView);
}

/** What a phone goes straight on to after an entry. With nothing, it returns to the desk. */
export const nextView = () => (openKinds()[0]?.kind.followsOn() ? homeView() : null);
