// A new evening, in three questions. After each change the server says what the answers come to.

import { h, refill, setText } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { extras } from "./extras.js";
import { goToNew } from "./game.js";
import { counted, day, heading, icon, numberField, option, pills, redraw, select, warnings, workButton } from "./parts.js";
import { ask, newId, uploadOf } from "./requests.js";
import { rosterPanel } from "./roster.js";

const TIMES = ["", "60", "90", "120", "180"];
const TYPING_MS = 200;

const blank = () => ({
  ...{ id: newId(), how: "phones", like: null, who: "join", players: "", roster: null, teams: "", minutes: "", plan: null },
  ...{ title: "", language: null, deck: "", deckFile: null, isDeckAlone: false, house: {}, repeal: null, isUnfolded: false },
});

// It outlasts a look at another screen, and a change of language.
let draft = blank();

function formOf() {
  const typed = (text) => text.trim() || null;
  return {
    language: draft.language ?? language(),
    ...(draft.how === "like" ? { like: draft.like.name } : { way: draft.how }),
    players: draft.who === "count" ? typed(draft.players) : null,
    roster: draft.who === "roster" ? draft.roster : null,
    teams: typed(draft.teams),
    minutes: typed(draft.minutes),
    plan: draft.plan,
    title: draft.title,
    deck: draft.deckFile && draft.isDeckAlone ? null : draft.deck,
    deck_file: draft.deckFile,
    house: Object.fromEntries(Object.entries(draft.house).filter(([, text]) => typed(text))),
    repeal: draft.repeal,
  };
}

const wayOf = () => (draft.how === "like" ? draft.like.way : draft.how);

/** Why it cannot be made yet, where that is no fault. */
function lacking(outlook) {
  if (draft.who === "count" && !draft.players.trim()) return t("lacks_count");
  if (draft.who === "roster" && !draft.roster) return t("lacks_roster");
  return outlook?.roster?.question ? t("lacks_answer") : null;
}

function takeAfter(game) {
  const { minutes, teams, language: spoken } = game.habits;
  Object.assign(draft, { like: game, minutes: String(minutes ?? ""), teams: String(teams ?? ""), language: spoken, house: {}, repeal: null, deck: "" });
}

function howQuestion(earlier, change) {
  const choose = (how) => {
    if (how === "like") takeAfter(draft.like ?? earlier[0]);
    draft.how = how;
    if (wayOf() !== "phones" && draft.who === "join") draft.who = "roster";
    if (wayOf() === "phones" && draft.who === "roster" && !draft.roster) draft.who = "join";
    change({}, "whole");
  };
  const card = (how) =>
    option(".card", { group: "how", value: how, checked: draft.how === how, choose }, icon(how), h("b", t(`way_${how}`)), h("small", t(`way_${how}_about`)));
  const games = earlier.map((game) => [game.name, [game.title, day(game.at), t(`way_${game.way}`)].join(" · ")]);
  const chooseGame = (name) => ((draft.like = earlier.find((game) => game.name === name)), choose("like"));
  return [
    h(".cards", ["phones", "sheets", "kit", ...(earlier.length ? ["like"] : [])].map(card)),
    draft.how === "like" && select("like", t("like_which"), games, draft.like.name, chooseGame),
  ];
}

function whoQuestion(roster, change) {
  const ways = [...(wayOf() === "phones" ? ["join"] : []), "roster", "count"].map((who) => [who, t(`who_${who}`)]);
  const count = numberField("players", t("how_many"), draft.players, (players) => change({ players }, "typing"));
  const teams = numberField("teams", t("how_many_teams"), draft.teams, (typed) => change({ teams: typed }, "typing"), t("optional"));
  return [
    h(".row", pills("who", ways, draft.who, (who) => change({ who }, "whole")), draft.who === "count" && count, teams),
    draft.who === "roster" ? roster : h("p.hint", t(draft.who === "join" ? "who_join_about" : `who_count_${wayOf() === "phones" ? "phones" : "paper"}`)),
  ];
}

function timeQuestion(plans, change) {
  const times = TIMES.map((minutes) => [minutes, minutes ? t("minutes", { minutes }) : t("no_limit")]);
  const type = (minutes) => {
    for (const pill of row.querySelectorAll("[type=radio]")) pill.checked = pill.id === `time-${minutes.trim()}`;
    change({ minutes }, "typing");
  };
  const other = numberField("minutes", t("other_minutes"), TIMES.includes(draft.minutes) ? "" : draft.minutes, type);
  const row = h(".row", pills("time", times, draft.minutes, (minutes) => change({ minutes }, "whole")), other);
  return [row, plans];
}

function planCards(plans, choose) {
  const card = ({ number, heading: words, costs }, place) => {
    const checked = draft.plan === null ? place === 0 : draft.plan === number;
    return option(".card.plan", { group: "plan", value: number, checked, choose }, h("b", words), costs.map((cost) => h("small", cost)));
  };
  return h(".cards", { role: "radiogroup", "aria-label": t("plans") }, plans.map(card));
}

export async function eveningScreen({ folder, signal }) {
  const earlier = ((await ask("/api/games")).data?.games ?? []).filter((game) => game.habits);
  const [questions, roster, plans, deckNotes] = [h(".questions"), h("div"), h("div"), h("div")];
  const [summary, problem] = [h("p.summary", { role: "status" }), h("p.problem", { role: "alert" })];
  let [outlook, latest, timer, drawings] = [null, Promise.resolve(), 0, 0];

  const fault = () => outlook?.error ?? outlook?.roster?.error;

  function showOutlook() {
    const offered = (!lacking(outlook) && outlook?.plans) || [];
    const plan = offered.find(({ number }) => number === draft.plan) ?? offered[0];
    const hint = !fault() && h("p.hint", t(draft.who !== "join" ? "plans_after_who" : draft.minutes ? "plans_at_start" : "plans_in_full"));
    redraw(plans, [offered, draft.who, draft.plan, draft.minutes, fault()], () => (offered.length ? planCards(offered, (number) => ((draft.plan = number), showOutlook())) : hint));
    redraw(roster, [outlook?.roster, draft.roster?.file.name, draft.roster?.answers], () => rosterPanel(draft.roster, outlook?.roster, takeRoster, changeRoster));
    refill(deckNotes, outlook?.deck_notes, () => warnings(outlook?.deck_notes ?? []));
    const who = outlook?.people ? counted("people", outlook.people) : draft.who === "join" && t("who_join");
    setText(summary, fault() ? "" : (lacking(outlook) ?? [t(`way_${wayOf()}`), plan?.heading ?? who].filter(Boolean).join(" · ")));
    setText(problem, fault() ?? "");
    create.setAttribute("aria-disabled", Boolean(fault() || lacking(outlook)));
  }

  function look() {
    clearTimeout(timer);
    timer = 0;
    const asking = ask("/api/outlook", {}, formOf()).then(({ data, error }) => {
      if (latest !== asking || signal.aborted) return;
      outlook = data ?? { error };
      showOutlook();
    });
    return (latest = asking);
  }

  function draw() {
    const question = (name, at, content) => h("fieldset.question", h("legend", h("i", at), t(`question_${name}`)), h(".answers", content));
    redraw(questions, ++drawings, () => [
      question("how", 1, howQuestion(earlier, change)),
      question("who", 2, whoQuestion(roster, change)),
      question("time", 3, timeQuestion(plans, change)),
      extras(draft, folder, deckNotes, change),
    ]);
  }

  /** `how` is `whole` where other fields come or go with it, and `typing` where more may follow. */
  function change(changes, how) {
    // The plans are numbered afresh for other people, times or rules.
    const keepsPlan = Object.keys(changes).some((name) => ["title", "language", "deck", "deckFile", "isDeckAlone"].includes(name));
    Object.assign(draft, changes, !keepsPlan && { plan: null });
    if (how === "whole") (draw(), showOutlook());
    clearTimeout(timer);
    if (how === "typing") timer = setTimeout(look, TYPING_MS);
    else look();
  }

  const changeRoster = (changed) => change({ roster: { ...draft.roster, ...changed(draft.roster) } });

  async function takeRoster(chosen) {
    const file = await uploadOf(chosen);
    if (!file) return setText(problem, t("unreadable"));
    outlook = null;
    change({ who: "roster", roster: { file, answers: [], ticks: [] } }, "whole");
  }

  async function make() {
    await (timer ? look() : latest);
    if (lacking(outlook)) return (questions.querySelector(".asking button") ?? questions.querySelector("#players, #roster-file"))?.focus();
    const { data, error } = await ask("/api/evening", {}, { id: draft.id, form: formOf() });
    if (!data) return setText(problem, error);
    goToNew(data, wayOf() === "phones" ? "play" : "print");
    // Only once the screen has gone, so that a late second click is still of this form.
    if (signal.aborted) draft = blank();
    else signal.addEventListener("abort", () => (draft = blank()));
  }

  const create = workButton(".button.leading.large", make, t("create"));
  addEventListener("drop", ({ dataTransfer }) => dataTransfer.files[0] && takeRoster(dataTransfer.files[0]), { signal });
  draw();
  await look();
  return h(".screen.evening", heading(t("new_evening")), questions, h(".dock", h("div", summary, problem), create));
}
