// What the player's page and the counting page share: the masthead, the alert, and the link's key.

import { h, refill, setText } from "../lib/dom.js";
import { clockFace, now, timeOfDay } from "../lib/live.js";
import { language, setLanguage, t } from "../lib/words.js";
import { noteConnection } from "./clock.js";
import { chosenLanguage, languageButton } from "./entrance.js";

export const key = new URLSearchParams(location.search).get("key");

// Until the server says, the phone's own language is the best guess.
let ofGame = navigator.language.startsWith("ja") ? "ja" : "en";

export const panel = (id) => document.getElementById(id);

/** Fill a panel afresh when its facts or the language change. */
export const show = (id, facts, make) => refill(panel(id), [language(), facts], make);

/** What the board has for everyone: the event's title, a break, and the MC's message. */
function drawEvent({ title, message, pause }) {
  const ends = pause && now() < pause.lifts ? pause.ends : null;
  const isOver = ends !== null && now() >= ends;
  const when = () => (isOver ? t("break_over") : [t("break_title"), h("small", t("break_until", { time: timeOfDay(ends) }))]);
  show("event", [title, message, ends, isOver], () => [
    title && h("p.event-title", title),
    ends !== null && h(".pause", h("p", when()), h("b", { role: "timer" })),
    message && h("p.message", { role: "status" }, h("small", t("message_label")), message),
  ]);
  if (ends !== null) setText(panel("event").querySelector("b"), clockFace(Math.max(0, ends - now())));
}

/** `state` is null once the link is refused. `alert` outranks any news of the connection. */
export function drawShell(title, state, status, alert) {
  noteConnection(status);
  ofGame = state?.language ?? ofGame;
  setLanguage(chosenLanguage() ?? ofGame);
  const root = document.documentElement;
  if (state && root.dataset.theme !== state.theme) root.dataset.theme = state.theme;
  if (document.title !== t(title)) document.title = t(title);
  const special = { finished: "final", tally: "tally_title" }[state?.phase] ?? (state?.term ? "term_of" : "title");
  const caption = t(special, state ?? {});
  show("masthead", [caption, status], () => [
    h("span.live", { class: status !== "live" && "off" }, t("live")),
    h("h1", caption),
    languageButton(),
  ]);
  if (state && panel("event")) drawEvent(state);
  setText(panel("alert"), alert?.() || (status === "lost" ? t("lost") : state?.stalled ? t("stalled") : ""));
}

/** Take everything private off the page, and put up the way back in. */
export function lockOut(make, facts = null) {
  panel("sheet").close();
  for (const part of document.querySelectorAll("main > :not(#entrance), #thumb")) Object.assign(part, { hidden: true, textContent: "" });
  show("entrance", facts, make);
}
