// The projector's page. It draws whole snapshots, so it needs no history to be right.

import { drawLaws, drawMasthead, drawTicker } from "./frame.js";
import { h, refill } from "./lib/dom.js";
import { fitAll, onPhone } from "./lib/layout.js";
import { follow, now, shotDue } from "./lib/live.js";
import { dress, keepBoardAwake, toggleFullScreen } from "./lib/masthead.js";
import { motionAllowed } from "./lib/motion.js";
import { guardTaps } from "./lib/taps.js";
import { language, preferWords, t } from "./lib/words.js";
import { drawWayIn } from "./late.js";
import { drawMessage } from "./message.js";
import { drawNews } from "./news.js";
import { chosenLanguage, entrance, rememberedPlayer } from "./phone/entrance.js";
import * as arrivals from "./scenes/arrivals.js";
import * as ballots from "./scenes/ballots.js";
import * as pause from "./scenes/break.js";
import * as call from "./scenes/call.js";
import * as count from "./scenes/count.js";
import * as curtain from "./scenes/curtain.js";
import * as enactment from "./scenes/enactment.js";
import * as lobby from "./scenes/lobby.js";
import * as place from "./scenes/place.js";
import * as podium from "./scenes/podium.js";
import * as questions from "./scenes/questions.js";
import * as slips from "./scenes/slips.js";
import * as speeches from "./scenes/speeches.js";
import * as standings from "./scenes/standings.js";
import * as sweep from "./scenes/sweep.js";
import * as tables from "./scenes/tables.js";
import * as tally from "./scenes/tally.js";
import * as vote from "./scenes/vote.js";
import { sound } from "./sound/loudspeaker.js";

// A scene has `facts(state, shot)`, which picks all that it shows, and `draw(facts)`. It may also have
// `settle(root, facts, entrance)`, for what needs measuring or moves, and `tick(root, state)`.
const SCENES = { lobby, call, speeches, ballots, count, enactment, standings, slips, tally, curtain, sweep, place, podium, break: pause };
const FRESH_SECONDS = 2;

const stage = document.querySelector("#stage");
let onStage = null;
let since = 0;

function sceneFor({ party, teams }, { scene, part }) {
  if (scene === "count" && part === 1) return questions;
  if (scene === "lobby" && part === 0 && teams?.tables.length) return tables;
  if (scene === "lobby" && part === 0 && party?.lobby) return arrivals;
  return scene === "ballots" && party ? vote : SCENES[scene];
}

function drawEntrance({ game, board }) {
  const player = rememberedPlayer()?.game === game ? rememberedPlayer() : null;
  const parts = () => {
    const [top, ...ways] = entrance(player);
    // A paperless game has no printed codes.
    return [top, board.party && !player ? h("a.return", { href: "/join" }, h("b", t("join_here"))) : ways];
  };
  refill(document.querySelector("#entrance"), [language(), player, onPhone(), Boolean(board.party)], () => onPhone() && parts());
}

function draw(state, status) {
  const { board } = state;
  preferWords(board.teams ? "in_teams_" : "");
  dress((onPhone() && chosenLanguage()) || board.language, board.theme, board.title);

  const shot = shotDue(board.timeline);
  const setting = [language(), innerWidth, innerHeight, Boolean(board.teams)];
  const identity = `${state.term} ${shot.scene} ${shot.part}`;
  const isNew = identity !== onStage;
  // A page opened late, or a correction, shows the picture at rest.
  const animate = isNew && now() - shot.at < FRESH_SECONDS && motionAllowed();
  if (isNew) [onStage, since] = [identity, Date.now()];

  drawMasthead(state, shot, status, setting, sound(state, status));
  drawEntrance(state);
  const scene = sceneFor(board, shot);
  const footer = [setting, drawWayIn(state, shot), document.body.classList.toggle("seating", scene === tables)];
  drawLaws(state, shot, footer);
  const hasNews = drawNews(state, shot, setting);
  const strips = [hasNews, drawMessage(state, shot, [setting, hasNews])];
  drawTicker(state, shot, [footer, strips], animate);

  const facts = scene.facts(state, shot);
  if (refill(stage, [identity, setting, strips, facts], () => scene.draw(facts))) {
    stage.classList.remove("entering");
    fitAll(stage);
    scene.settle?.(stage, facts, { animate, since });
    stage.classList.toggle("entering", animate);
  }
  scene.tick?.(stage, state);
  Object.assign(stage.dataset, { scene: shot.scene, part: shot.part, revision: state.revision });
}

guardTaps();
keepBoardAwake();
follow({}, draw);
document.addEventListener("dblclick", ({ target }) => target.closest("#entrance") || toggleFullScreen());
