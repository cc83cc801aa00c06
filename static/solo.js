// A paperless game in one window: the board, the host's page and one player's phone, with a word on what comes next.

import { h, refill } from "./lib/dom.js";
import { follow } from "./lib/live.js";
import { language, setLanguage, t } from "./lib/words.js";

const key = new URLSearchParams(location.search).get("key");
// Each page is laid out at the width that it was made for, and then scaled to its place.
const SCREENS = {
  board: { path: "/", width: 1024 },
  host: { path: `/host?${new URLSearchParams({ key })}`, width: 360 },
  player: { path: "/join", width: 360 },
};
const STAGES = {
  lobby: ["join", "start"],
  pledges: ["pledge", "speeches"],
  vote: ["vote", "close"],
  count: ["janken", "won", "elected"],
  prices: ["between"],
  results: ["tally", "finished", "podium"],
};

function mount(name, { path, width }) {
  const [screen, frame] = [document.querySelector(`#${name} .screen`), h("iframe", { src: path, name, "--width": `${width}px` })];
  new ResizeObserver(() => frame.style.setProperty("--scale", screen.clientWidth / width)).observe(screen);
  screen.append(frame);
}

/** What to do now, and on which screen. */
function nextStep({ phase, board: { party, term, questions, timeline } }) {
  const isAPerson = ({ bot }) => !bot;
  if (party.lobby) return party.lobby.people.some(isAPerson) ? ["start", "host"] : ["join", "player"];
  if (timeline.at(-1).scene === "podium") return ["podium", "player"];
  if (party.voting) return party.voting.missing.some(isAPerson) ? ["vote", "player"] : ["close", "host"];
  if (phase === "campaign") return term.candidates.every(({ player }) => party.ready.includes(player)) ? ["speeches", "host"] : ["pledge", "player"];
  return phase === "elected" && questions.length > 0 ? ["won", "player"] : [phase, "host"];
}

function draw(state) {
  setLanguage(state.board.language);
  document.title = t("solo_title");
  const [step, where] = nextStep(state);
  for (const name of Object.keys(SCREENS)) {
    const section = document.getElementById(name);
    refill(section.querySelector("h2"), language(), () => [t(`solo_${name}`), h("small", t(`solo_${name}_text`))]);
    section.querySelector("iframe").title = t(`solo_${name}`);
    section.classList.toggle("due", name === where);
  }
  const stages = Object.entries(STAGES).map(([stage, steps]) => [t(`solo_stage_${stage}`), steps.includes(step)]);
  refill(document.querySelector("#guide ol"), stages, () => stages.map(([label, isNow]) => h("li", { "aria-current": isNow && "step" }, label)));
  refill(document.querySelector("#guide p"), [language(), step], () => [h("b", t(`solo_as_${where}`)), h("span", t(`solo_step_${step}`))]);
}

for (const [name, screen] of Object.entries(SCREENS)) mount(name, screen);
follow({}, draw);
