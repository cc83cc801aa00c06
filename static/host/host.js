// The host's page: what it adds to the MC's desk, which draws itself and guards the whole page's taps.

import { onDeskChange } from "../desk/watch.js";
import { h, refill } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { preferWords, setLanguage, t } from "../lib/words.js";
import { needsAPlan } from "./actions/moments.js";
import { door } from "./actions/people.js";
import { closingUp } from "./actions/time.js";
import { dockButtons, dockView } from "./dock.js";
import { kindOf } from "./kinds.js";
import { button, element } from "./parts.js";
import { homeView, interruptedView, nextView } from "./questions.js";
import { drawReplaced } from "./replaced.js";
import { key, onChange, redraw, save, session, setGame } from "./session.js";
import { drawSheet, isWide, open, openOnly, openViews, restack, shownView } from "./sheet.js";
import { keepTrail, retrace } from "./trail.js";
import { keepUnsaved, unsaved } from "./unsaved.js";
import { lengthLine } from "./views/plans.js";
import { mustBeRead, previewView, receiptView } from "./views/preview.js";

let settled = null;

const stopsTheHost = (receipt) => receipt.mustBeRead && !kindOf(receipt.kind).passesOnWarnings;

/** Once the game that a receipt belongs to has arrived, go on to whatever follows it. */
function moveOn() {
  const { receipt } = session;
  if (receipt === settled) return;
  settled = receipt;
  const offer = closingUp();
  const stops = stopsTheHost(receipt);
  restack([receipt.then ? receipt.then() : nextView(), (stops || offer) && receiptView(receipt, offer)]);
  if (!stops) queueMicrotask(kindOf(receipt.kind).afterwards);
}

function latest() {
  const { game, receipt, sending } = session;
  if (sending) return [sending, t(`host_${sending}`), sending === "retrying" ? t("host_retrying_text") : ""];
  if (session.isJustSaved && (session.isBehind || receipt.revision === game.revision)) return ["saved", t("host_saved"), receipt.lines[0]];
  return game.undo ? ["earlier", t("host_latest"), game.undo] : ["earlier", "", t("host_nothing_yet")];
}

function draw() {
  const { game, sending, isBehind } = session;
  const isBusy = Boolean(sending) || isBehind;
  if (!isBusy) moveOn();
  drawSheet(homeView, isBusy);
  keepTrail(isBusy);
  keepUnsaved({ unread: isBehind ? stopsTheHost(session.receipt) && session.receipt : openViews().find((view) => view.unread)?.unread });
  // For the guide in solo.js.
  document.body.dataset.sheet = shownView().name ?? "";
  refill(element("length"), [game.length, needsAPlan()], () => game.length && lengthLine(game.length));
  drawReplaced();
  const [tone, word, text] = latest();
  refill(element("latest-text"), [tone, word, text], () => [word && h("b", { class: tone }, word), " ", text]);
  const correct = (type) => button(t(`host_${type}`), () => openOnly(previewView(t(`host_${type}_title`), { type })), { "data-meaning": `${type} ${game[type]}` });
  refill(element("latest-buttons"), [game.undo, game.redo], () => ["redo", "undo"].map((type) => game[type] && correct(type)));
  if (!isBusy) {
    // Beside an open sheet, its own button would say the same thing twice.
    const said = shownView().name === "start" ? ["start", "plan"] : [shownView().name];
    const buttons = dockButtons().filter(({ name }) => !isWide() || !said.includes(name));
    refill(element("dock"), buttons, () => buttons.map(({ label, act, tone, meaning }) => button(label, act, { class: tone, "data-meaning": meaning })));
  }
  element("dock").inert = element("latest-buttons").inert = isBusy;
}

/** The server records a request once, so one that a reload cut short is simply sent again. */
async function resume(game) {
  session.game = game;
  const { request, unread } = unsaved;
  await retrace((step) => interruptedView(step) || dockView(step.name) || (step.name === "door" && door.when() && door.view()));
  if (unread) open(receiptView(unread, closingUp()));
  if (!request) return;
  const { path, body } = request;
  save(path, body, (receipt) => ({ mustBeRead: body.action ? mustBeRead(receipt, body.action) : receipt.warnings.length > 0 }));
}

preferWords("as_host_");
onChange(draw);
onDeskChange(() => session.game?.seats && redraw());
follow({ namespace: "/host", auth: { key } }, (game) => {
  if (game === session.game) return;
  setLanguage(game.language);
  element("host").hidden = false;
  element("host").setAttribute("aria-label", t("host_entries"));
  element("host").dataset.revision = game.revision;
  if (session.game) setGame(game);
  else resume(game);
});
