// A player's own page.

import { h } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { guardTaps } from "../lib/taps.js";
import { preferWords, t } from "../lib/words.js";
import { codeForm, rememberedPlayer, rememberPlayer } from "./entrance.js";
import { openOutbox } from "./outbox.js";
import * as panels from "./panels.js";
import { NO_CHIPS, openSheet } from "./sheet.js";
import { drawShell, key, lockOut, panel, show } from "./shell.js";
import { talkingPoints } from "./talking_points.js";
import { findSelf, hasOwnLink, noteTeam, ownerOf, wasRemoved } from "./team.js";

const path = `/me?key=${key}`;
const SHOWS_CLAIM = ["match", "doubtful", "helper", "helper_doubtful", "stale", "rejected"];
const CALLS_FOR_A_REPORT = ["invited", "asked", "stale", "rejected", "doubtful"];
let outbox = null;
let latest = null;
// The term in which the page found that it was another team's.
let movedIn = null;
/** @type {boolean | null | undefined} Undefined until the server is asked, and null until it says. */
let isRemoved;

function startReport() {
  const { me } = latest;
  const waiting = ["match", "doubtful"].includes(me.claim?.verdict) ? me.claim.chips : null;
  const start = outbox.held()[me.player]?.chips ?? waiting ?? me.chips ?? NO_CHIPS;
  openSheet(me, start, t("sheet_own"), (chips) => {
    outbox.send(latest.me, chips);
    scrollTo(0, 0);
  });
}

function draw(state, status) {
  const { me, phase, team } = state;
  const earlier = latest;
  latest = state;
  if (earlier?.me.player !== me.player) {
    if (noteTeam(state) || earlier) movedIn = state.term;
    if (team) preferWords("ours_");
    if (team && !earlier) findSelf(() => {});
    panel("sheet").close();
    outbox = openOutbox(`outbox ${ownerOf(state)}`, key);
    rememberPlayer({ path, game: state.game, player: me.player, name: me.name });
  }
  const unsent = outbox.held()[me.player];
  drawShell("my_page", state, status, () => (unsent && outbox.failing ? t("unsent_own") : outbox.refused && t("refused_own")));

  const progress = panels.reportStatus(me, phase, unsent, outbox.failing);
  const chips = unsent?.chips ?? (SHOWS_CLAIM.includes(progress) ? me.claim.chips : progress === "counted" && me.chips);
  show("say", me.talking_points, () => talkingPoints(me.talking_points));
  show("moved", [me.player, me.name, movedIn === state.term], () => movedIn === state.term && h("p", t("moved_to", me)));
  show("hero", [me.player, team, hasOwnLink(), me.name, me.score, me.known, me.provisional, me.rank, me.unranked, phase, state.frozen, state.namesakes], () => panels.hero(me, state));
  show("cue", [me.presence, me.terms, phase, team?.speaker, hasOwnLink()], () => panels.cue(me, phase, team?.speaker));
  // Good news gives way to the speeches.
  const told = progress === "counted" && state.candidates.length ? null : progress;
  show("report", [told, chips], () => panels.report(told, chips));
  const gains = ["here", "away"].includes(me.presence) ? me.advice : null;
  show("advice", [state.candidates, gains, me.outlook, me.chips, state.prices, state.lesson], () => state.candidates.length > 0 && panels.advice(state, gains));
  show("lines", [me.lines, me.score, me.cash], () => panels.lines(me, state.laws));
  show("terms", me.terms, () => me.terms.length > 0 && panels.terms(me.terms));
  show("prices", state.prices, () => panels.prices(state.prices));
  show("laws", state.laws, () => panels.laws(state.laws));
  show("away", null, () => h("a", { href: "/" }, t("to_the_board")));

  const mayReport = phase !== "finished" && ["here", "away"].includes(me.presence);
  const urgent = CALLS_FOR_A_REPORT.includes(progress);
  if (!mayReport) panel("sheet").close();
  show("thumb", [mayReport, urgent, !chips], () =>
    mayReport && h("button", { type: "button", class: urgent && "primary", onclick: startReport }, t(chips ? "report_again" : "report")),
  );
}

function drawRefusal() {
  if (rememberedPlayer()?.path === path) rememberPlayer(null);
  if (key && isRemoved === undefined) {
    isRemoved = null;
    wasRemoved(key).then((was) => (isRemoved = was));
  }
  const unsent = outbox && Object.keys(outbox.held()).length > 0;
  drawShell("my_page", null, "refused", () => unsent && t("unsent_dead"));
  lockOut(() => [h("h2.title", t("my_page")), key && h("p", t(isRemoved ? "pass_removed" : "pass_dead")), !isRemoved && codeForm(), h("a", { href: "/" }, t("to_the_board"))], Boolean(isRemoved));
}

guardTaps();
if (!key && rememberedPlayer()) location.replace(rememberedPlayer().path);
else follow({ namespace: "/me", auth: { key } }, draw, drawRefusal);
