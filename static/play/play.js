// A player's page in a paperless game.

import { h, setText } from "../lib/dom.js";
import { clockFace, follow, secondsLeft, shotDue } from "../lib/live.js";
import { guardTaps } from "../lib/taps.js";
import { language, preferWords, t } from "../lib/words.js";
import { rememberedPlayer, rememberPlayer } from "../phone/entrance.js";
import { drawShell, key, panel } from "../phone/shell.js";
import { findSelf, noteTeam } from "../phone/team.js";
import { hasUnsent, questionOf, reconcile, resumeAnswers, wasTooLate } from "./answers.js";
import { drawAwaited, onWaiting } from "./awaited.js";
import * as campaign from "./campaign.js";
import { fill, speakNews } from "./drawing.js";
import { curtain, result } from "./ending.js";
import { figuresOf, suspense } from "./figures.js";
import { dropDraft, handView, pledgeReceipt } from "./hand.js";
import { icon } from "./icons.js";
import { noteLostLink } from "./lost_link.js";
import { comingCandidacy, momentNow, shouldChoose, speaker } from "./moment.js";
import { reappraise } from "./offer_sheet.js";
import { deal, lobby, out } from "./opening.js";
import * as outcome from "./outcome.js";
import { button } from "./parts.js";
import { roomView } from "./room.js";
import { purse, scoreView } from "./score.js";
import { buzz, changed, dismissNotice, keep, kept, leaveTeam, openTab, seat } from "./seat.js";
import { listening, onStageAsATeam, speakerLine, withSpeakerLine } from "./speaking.js";
import { meeting, teamLobby, teamView } from "./team.js";
import { withWhoVoted } from "./team_answers.js";
import { announceOffers, incomingOffer } from "./trades.js";
import { decide } from "./winner.js";

const LAST_SECONDS = 10;
// These screens say that a ballot came late, so no notice need repeat it.
const TELLING_OF_THE_BALLOT = ["counting", "counted", "enacting"];
const path = `/me?key=${key}`;

/** While there is only watching to do, the thumb's place is for the player's own next term. */
function nextTerm(isBetweenTerms) {
  const coming = comingCandidacy();
  if (!coming || coming.status === "now") return null;
  const choose = (look, word) => button(look, "choose ahead", () => openTab("cards"), t(word, coming));
  return pledgeReceipt() || (shouldChoose() ? choose(".primary", "choose_next") : isBetweenTerms && questionOf("pledge") && choose("", "choose_later"));
}

const MOMENTS = {
  out,
  lobby,
  team_lobby: teamLobby,
  meeting,
  deal,
  choose: () => ({ ...withSpeakerLine(handView()), isTimed: speaker()?.player === seat.state.me.player }),
  on_stage: () => onStageAsATeam(campaign.onStage(), "stage"),
  speak: () => onStageAsATeam(campaign.speak(), "floor"),
  speeches: () => ({ body: [!speaker() && outcome.draws(), listening(campaign.speeches()).body, speakerLine()], dock: nextTerm(false) }),
  ballot: (moment) => withWhoVoted(campaign.ballot(moment), moment.question),
  voted_on: campaign.votedOn,
  counting: outcome.counting,
  janken: outcome.janken,
  counted: outcome.counted,
  decide,
  enacting: outcome.enacting,
  between: () => ({ ...outcome.between(), dock: nextTerm(true) }),
  offer: incomingOffer,
  curtain,
  result,
};
const TABS = {
  now: { picture: "screen", view: (moment) => MOMENTS[moment.name](moment) },
  cards: { picture: "cards", view: () => withSpeakerLine(handView()) },
  score: { picture: "chips", view: scoreView },
  room: { picture: "people", view: roomView },
  team: { picture: "flag", view: teamView },
};

let [lastCall, lastDrawn, lastScreen] = [null, null, null];
let [isLeaving, wasUrgent] = [false, false];

/** The link is the same, but it is another player's: the lobby has become teams or gone back, or the member has moved. */
const isAnotherPlayers = (before, state) => before.me.player !== state.me.player || !before.team !== !state.team;

function receive(state) {
  const earlier = seat.state;
  const before = earlier && !isAnotherPlayers(earlier, state) ? earlier : null;
  seat.state = state;
  if (before) announceOffers(before.play.offers, state.play.offers);
  else begin(state, earlier);
  if (before?.me.name !== state.me.name) rememberPlayer({ path, game: state.game, player: state.me.player, name: state.me.name });
  if (state.play.vote && state.play.vote.status !== "open") keep("closed vote", state.term);
  // The ballot calls them once more.
  if (state.play.vote?.again && !before?.play.vote?.again) lastCall = null;
  reappraise();
  reconcile();
  seat.revision++;
}

function begin({ team, term, play }, earlier) {
  const hadAnotherTeam = noteTeam(seat.state) || Boolean(earlier?.team);
  if (earlier) {
    leaveTeam();
    panel("sheet").close();
    panel("sheet").replaceChildren();
    [lastScreen, panel("search").value] = [null, ""];
  }
  preferWords(...(team ? ["ours_", "play_"] : ["play_"]));
  if (team && !earlier?.team) findSelf(changed);
  if (team && !kept("meeting")) keep("meeting", { term, isMoved: hadAnotherTeam && !play.in_lobby });
  resumeAnswers();
}

/** A call is made once, so a player who then looks at another tab is left there. */
function heed({ name, call, interrupts }) {
  if (name.endsWith("lobby")) seat.tab = "now";
  // An undo can bring back a duty that had passed.
  if (!call && wasUrgent) lastCall = null;
  wasUrgent = Boolean(interrupts);
  if (!call || call === lastCall) return;
  lastCall = call;
  buzz();
  if (!interrupts) return;
  seat.tab = "now";
  panel("sheet").close();
}

function tabs(moment) {
  const { in_lobby: inLobby, trading } = seat.state.play;
  const isUndone = moment.interrupts && !(moment.name === "ballot" && seat.state.play.vote.candidate) && moment.name !== "result";
  const wanting = { now: isUndone || moment.name === "offer", cards: shouldChoose(), room: Boolean(questionOf("trade")) };
  const tab = ([name, { picture }]) => {
    const isTrade = name === "room" && trading;
    const dot = wanting[name] && name !== seat.tab && h("i.dot", h("span.unseen", ` ${t("needs_you")}`));
    return button("", `tab ${name}`, () => openTab(name), { "aria-current": name === seat.tab && "page" }, icon(isTrade ? "trade" : picture), t(isTrade ? "tab_trade" : `tab_${name}`), dot);
  };
  return !inLobby && Object.entries(TABS).filter(([name]) => name !== "team" || seat.state.team).map(tab);
}

function drawViews() {
  seat.figures = figuresOf(seat.state);
  const moment = momentNow();
  heed(moment);
  const screen = seat.tab === "now" ? moment.name : seat.tab;
  const isNew = screen !== lastScreen;
  if (isNew) dropDraft();
  if (seat.tab !== "now") keep("knows chips", true);
  const { body, dock, isSearchable, isTimed } = TABS[seat.tab].view(moment);
  if (TELLING_OF_THE_BALLOT.includes(screen) && wasTooLate() && seat.notice?.matter === `ballot ${seat.state.term}`) seat.notice = null;
  const { notice } = seat;

  document.body.dataset.screen = lastScreen = screen;
  fill("purse", purse());
  fill("view", [isTimed && campaign.speechTimer(), body]);
  fill("dock", dock);
  fill("notice", notice && button(`.notice.${notice.tone}`, "notice", dismissNotice, h("span", notice.text), h("span", { "aria-hidden": "true" }, "×")));
  fill("tabs", tabs(moment));
  Object.assign(panel("search"), { hidden: !isSearchable, placeholder: t("count_search"), ariaLabel: t("count_search") });
  if (!seat.state.play.trading) panel("sheet").close();
  if (isNew) enter();
  speakNews();
}

function enter() {
  scrollTo(0, 0);
  for (const part of panel("view").children) part.classList.add("entering");
}

function drawTimer() {
  const [box, { timer }] = [document.querySelector(".speech-timer"), seat.state.play];
  if (!box) return;
  const left = secondsLeft(timer);
  setText(box.firstChild, left ? clockFace(left) : t("time_is_up"));
  box.style.setProperty("--share", Math.min(1, left / timer.seconds));
  box.dataset.ending = left <= LAST_SECONDS;
}

function draw(state, status) {
  if (state !== seat.state) receive(state);
  seat.redraw = () => draw(seat.state, status);
  drawShell("title", state.phase === "tally" ? { ...state, phase: "between" } : state, status, () => hasUnsent() && t("unsent_alert"));
  const facts = JSON.stringify([seat.revision, language(), shotDue(state.play.timeline), suspense(state)]);
  if (facts !== lastDrawn) {
    lastDrawn = facts;
    drawViews();
  }
  drawAwaited(lastScreen);
  drawTimer();
}

function leave() {
  if (isLeaving) return;
  isLeaving = true;
  if (rememberedPlayer()?.path === path) rememberPlayer(null);
  noteLostLink(key);
  location.replace(key ? "/join?link=dead" : "/join");
}

guardTaps();
panel("search").oninput = changed;
if (key) follow({ namespace: "/me", auth: { key }, onWaiting }, draw, leave);
else leave();
