// A roster as it was read: a tick for each person, and ways to have it read otherwise.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { fileButton, select, theirs, warnings } from "./parts.js";

const ENCODINGS = ["utf-8", "cp932", "euc_jp", "cp1252", "mac_roman"];
// After one of these the rows are other rows, so what was said of them no longer holds.
const REREADING = ["--sheet", "--encoding", "--column", "--first-row", "--separator"];

function withAnswer({ answers, ticks }, flag, value) {
  const isList = ["--keep", "--drop"].includes(flag);
  const outdated = REREADING.includes(flag) ? [flag, "--keep", "--drop", ...(["--column", "--first-row"].includes(flag) ? ["--name-row"] : [])] : isList ? [] : [flag];
  const kept = answers.filter(([each]) => !outdated.includes(each));
  return { answers: value ? [...kept, [flag, value]] : kept, ticks: REREADING.includes(flag) ? [] : ticks };
}

function person(each, tick) {
  const input = h("input", { type: "checkbox", id: `row-${each.row}`, checked: each.plays && "", onchange: ({ target }) => tick(each.row, target.checked) });
  const about = [each.reading, each.team].filter(Boolean).join(" · ");
  const words = h("span", theirs(each.name), about && h("small", theirs(about)), each.reason && h("small.reason", each.reason));
  return h("li", h("label.tick", input, h("i", each.number ?? ""), words));
}

function settings(form, { columns, first_rows: firstRows }, answer) {
  const choice = (flag, label, usual, options) => {
    const chosen = form.answers.findLast(([each]) => each === flag)?.[1] ?? "";
    const own = chosen && !options.some(([value]) => value === chosen) ? [[chosen, chosen]] : [];
    return select(`roster${flag}`, t(label), [["", t(usual)], ...options, ...own], chosen, (value) => answer(flag, value));
  };
  const listed = columns.map((cells, at) => cells && [String(at + 1), t("column", { number: at + 1, cells })]).filter(Boolean);
  return h(
    ".fields",
    listed.length > 1 && [choice("--column", "names_column", "automatic", listed), choice("--team-column", "teams_column", "no_column", listed)],
    firstRows.length > 1 && choice("--first-row", "first_row", "automatic", firstRows.map(([number, cells]) => [String(number), t("row", { number, cells })])),
    choice("--encoding", "encoding", "automatic", ENCODINGS.map((name) => [name, t(`encoding_${name.replace("-", "_")}`)])),
  );
}

/** `seen` is what the server made of `form`, once it has answered. */
export function rosterPanel(form, seen, take, change) {
  if (!form) return h(".drop", h("p", h("b", t("drop_roster")), h("small", t("drop_roster_about"))), fileButton("roster-file", t("choose_file"), take));
  const answer = (flag, value) => change((now) => withAnswer(now, flag, value));
  const tick = (row, plays) => change(({ ticks }) => ({ ticks: [...ticks.filter(([each]) => each !== row), [row, plays]] }));
  const choice = ([label, flag, value], at) => h("button.button", { type: "button", id: `way-${at}`, onclick: () => answer(flag, value) }, label);
  const { people = [], notes = [] } = seen ?? {};
  const [doubted, plain] = [true, false].map((hasReason) => people.filter(({ reason }) => Boolean(reason) === hasReason));
  const list = (title, some) => some.length > 0 && [title && h("h2", title), h("ol.people", some.map((each) => person(each, tick)))];
  const count = people.length > 0 && h("span.count", t("ticked", { count: people.filter(({ plays }) => plays).length, all: people.length }));
  const again = form.answers.length > 0 && h("button.button", { type: "button", onclick: () => change(() => ({ answers: [], ticks: [] })) }, t("read_afresh"));
  return h(
    ".roster",
    h(".row", h("b", theirs(form.file.name)), count, h(".gap"), again, fileButton("roster-file", t("another_file"), take)),
    !seen && h("p.hint", t("reading")),
    seen?.question && h(".asking", { role: "group", "aria-labelledby": "asked" }, h("p", { id: "asked" }, seen.question), h(".row", seen.choices.map(choice))),
    seen?.error && h("p.problem", seen.error),
    warnings(seen?.warnings ?? []),
    list(t("left_out"), doubted),
    list(doubted.length > 0 && t("the_others"), plain),
    notes.length > 0 && h("p.hint", notes.join(" ")),
    seen && settings(form, seen, answer),
  );
}
