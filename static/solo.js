// A paperless game in one window: the board, the host's page and one player's phone, with a word on what comes next.

import { h, refill } from "./lib/dom.js";
import { follow, now, shotDue } from "./lib/live.js";
import { waitingLine } from "./lib/waiting.js";
import { language, setLanguage, t } from "./lib/words.js";
import { rememberedPlayer } from "./phone/entrance.js";
import { RACE_MS } from "./scenes/count.js";

const key = new URLSearchParams(location.search).get("key");
// Each page is laid out at the width that it was made for, and then scaled to its place.
const SCREENS = {
  board: { path: "/", width: 1024 },
  host: { path: `/host?${new URLSearchParams({ key })}`, width: 360 },
  player: { path: "/join", width: 360 },
};
const STAGES = ["lobby", "pledges", "vote", "count", "prices", "results"];
const STAGE_OF_PHASE = { campaign: "pledges", janken: "count", elected: "count", between: "prices", tally: "results", finished: "results" };
// By the kind of question that the game is waiting for.
const OWN_STEPS = { pledge: "pledge", ballot: "vote", order: "won", choice: "won" };
const HOSTS_STEPS = {
  plan: "plan",
  start: "start",
  open_term: "between",
  pledge: "cards",
  open_vote: "speeches",
  close_vote: "close",
  janken: "janken",
  order: "answer",
  choice: "answer",
  backers: "backers",
  enact: "elected",
  finish: "tally",
};
const MOST_NAMED = 3;

function mount(name, { path, width }) {
  const [screen, frame] = [document.querySelector(`#${name} .screen`), h("iframe", { src: path, name, "--width": `${width}px` })];
  new ResizeObserver(() => frame.style.setProperty("--scale", screen.clientWidth / width)).observe(screen);
  screen.append(frame);
}

/** What to do now, on which screen, and for whom else the game is waiting. */
function nextStep({ game, phase, term, board: { party, timeline } }) {
  const { kind, players } = party.waiting;
  const me = rememberedPlayer()?.game === game ? rememberedPlayer().player : null;
  const { scene, part, at } = shotDue(timeline);
  if (party.lobby && !party.lobby.people.some(({ player }) => player === me)) return ["join", "player"];
  if (phase === "finished") return scene === "podium" ? ["podium", "player"] : ["finished", "host"];
  if (scene === "count" && part === 0 && now() < at + RACE_MS / 1000) return ["counting", "board"];
  if (kind === "open_term" && term === 0) return ["first", "host"];
  if (kind === "janken" || players.length === 0) return [HOSTS_STEPS[kind], "host", waitingLine(party.waiting, MOST_NAMED)];
  return players.some(({ player }) => player === me) ? [OWN_STEPS[kind], "player"] : ["others", "host", waitingLine(party.waiting, MOST_NAMED)];
}

/** A sheet on the host's page may cover the button that a step names: a receipt or More covers any, and every sheet covers Next. */
function uncovered([step, where, waiting]) {
  const { classList, dataset } = document.querySelector("#host iframe").contentDocument?.body ?? {};
  if (where !== "host" || !classList?.contains("entering")) return [step, where, waiting];
  if (dataset.sheet === "receipt") return ["receipt", where];
  // The sheet that finished the game is about to close by itself.
  return (step === "finished" && dataset.sheet !== "finish") || dataset.sheet === "more" ? ["sheet", where] : [step, where, waiting];
}

const stageOf = ({ phase, board: { party } }) => (party.lobby ? "lobby" : party.voting ? "vote" : STAGE_OF_PHASE[phase]);

function draw(state) {
  setLanguage(state.board.language);
  document.title = t("solo_title");
  const [step, where, waiting] = uncovered(nextStep(state));
  for (const name of Object.keys(SCREENS)) {
    const section = document.getElementById(name);
    refill(section.querySelector("h2"), language(), () => [t(`solo_${name}`), h("small", t(`solo_${name}_text`))]);
    section.querySelector("iframe").title = t(`solo_${name}`);
    section.classList.toggle("due", name === where);
  }
  const stages = STAGES.map((stage) => [t(`solo_stage_${stage}`), stage === stageOf(state)]);
  refill(document.querySelector("#guide ol"), stages, () => stages.map(([label, isNow]) => h("li", { "aria-current": isNow && "step" }, label)));
  refill(document.querySelector("#guide p"), [language(), step, waiting], () => [h("b", waiting ?? t(`solo_as_${where}`)), h("span", t(`solo_step_${step}`))]);
  document.querySelector("#guide").dataset.step = step;
}

for (const [name, screen] of Object.entries(SCREENS)) mount(name, screen);
follow({}, draw);
