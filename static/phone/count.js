// The page for helpers who count other people's chips. It knows who is missing, and nobody's holding.

import { h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { loose } from "../lib/loose.js";
import { badge } from "../lib/parts.js";
import { guardTaps } from "../lib/taps.js";
import { preferWords, t } from "../lib/words.js";
import { openOutbox } from "./outbox.js";
import { NO_CHIPS, openSheet } from "./sheet.js";
import { drawShell, key, lockOut, panel, show } from "./shell.js";

const TO_DO = ["missing", "doubtful", "unsent"];
const search = h("input", { type: "search", autocomplete: "off" });
let outbox = null;
let people = [];
let everyone = false;

/** A number is found as the tool and a badge write it: 7, 07, #7, No. 7, 7番, or "#7 Ada". */
function found() {
  const typed = loose(search.value);
  if (!typed || typed === "#") return people.filter(({ status }) => everyone || TO_DO.includes(status));
  const isCalled = ({ name, reading }, part) => loose(name + reading).includes(part);
  const [, number, rest] = typed.match(/^(?:#|no\.?)?0*(\d+)[番.]?(.*)$/) ?? [];
  const numbered = number ? people.filter((person) => String(person.player).startsWith(number) && isCalled(person, rest)) : [];
  return numbered.length ? numbered : people.filter((person) => isCalled(person, typed));
}

function startCount(person) {
  const start = outbox.held()[person.player]?.chips ?? NO_CHIPS;
  openSheet(person, start, t(person.status === "missing" ? "sheet_other" : person.status === "doubtful" ? "sheet_doubtful" : "sheet_again"), (chips) => {
    outbox.send(people.find(({ player }) => player === person.player) ?? person, chips);
    search.value = "";
  });
}

const row = (person) =>
  h(
    "li",
    h(
      `button.person.${person.status}`,
      { type: "button", "data-meaning": person.player, onclick: () => startCount(person) },
      badge(person),
      h("span.who", person.name),
      h("span.status", t(`status_${person.status}`)),
    ),
  );

function progress(done, all) {
  const tab = (label, wanted) =>
    h("button", { type: "button", "data-meaning": `everyone ${wanted}`, "aria-pressed": String(everyone === wanted), onclick: () => (everyone = wanted) }, label);
  return [
    h(".top", h("h2.title", t("count_page")), h("b", `${done} / ${all}`)),
    h(".bar", { "--share": done / all }, h("i")),
    h(".tabs", tab(t("tab_to_do", { count: all - done }), false), tab(t("tab_everyone"), true)),
  ];
}

const unsentCount = () => Object.keys(outbox?.held() ?? {}).length;

function draw(state, status) {
  if (state.in_teams) preferWords("ours_");
  outbox ??= openOutbox(`outbox ${state.game} helper`, key);
  const held = outbox.held();
  people = state.people.map((person) => (held[person.player] ? { ...person, status: outbox.failing ? "unsent" : "sending" } : person));
  drawShell("count_page", state, status, () =>
    outbox.failing && unsentCount() ? t("unsent_counts", { count: unsentCount() }) : outbox.refused && t("refused_count", { player: outbox.refused }),
  );

  const over = state.phase === "finished";
  const done = people.filter((person) => !TO_DO.includes(person.status)).length;
  const listed = over ? [] : found();
  const why = over ? "count_over" : search.value ? "count_nobody" : "count_done";
  if (over) panel("sheet").close();
  show("progress", [over, done, people.length, everyone], () => !over && progress(done, people.length));
  show("people", [listed, !listed.length && why], () => (listed.length ? h("ol", listed.map(row)) : h("p.empty", t(why))));
  show("thumb", over, () => !over && Object.assign(search, { placeholder: t("count_search"), ariaLabel: t("count_search") }));
}

function drawRefusal() {
  drawShell("count_page", null, "refused", () => unsentCount() > 0 && t("unsent_dead"));
  lockOut(() => [h("h2.title", t("count_page")), h("p", t("link_dead"))]);
}

search.onkeydown = ({ key: pressed, isComposing }) => {
  const [first] = found();
  if (pressed === "Enter" && !isComposing && search.value && first) startCount(first);
};
guardTaps();
follow({ namespace: "/count", auth: { key } }, draw, drawRefusal);
