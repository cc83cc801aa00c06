// How long a lobby's game would take, and the plans that it could have instead.

import { h, refill, setText } from "../../lib/dom.js";
import { post } from "../../lib/post.js";
import { t } from "../../lib/words.js";
import { inLobby, needsAPlan } from "../actions/moments.js";
import { button, hint, warningLines } from "../parts.js";
import { failure, key, redraw, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams } from "../teams.js";
import { numberView } from "./numbers.js";
import { previewView } from "./preview.js";

const overruns = ({ minutes, allowed }) => allowed !== null && minutes > allowed;

/** The game's length, against its time. */
export function lengthLine(length) {
  const { minutes, allowed } = length;
  const against = allowed === null ? t("host_no_time") : t(overruns(length) ? "host_time_over" : "host_time_within", { allowed, over: minutes - allowed });
  return h("p.total", h("b", t(needsAPlan() ? "host_at_least" : "host_about", { minutes })), h("span", { class: overruns(length) ? "bad" : "soft" }, against));
}

function gauge(length) {
  const { minutes, allowed, text, shape } = length;
  return h(
    ".length",
    { class: overruns(length) && "over" },
    lengthLine(length),
    allowed !== null && h(".turnout", { "--share": Math.min(minutes, allowed) / Math.max(minutes, allowed) }, h("i")),
    h("p", text, shape && h("small", shape)),
  );
}

/** It follows the arrivals. */
export function lengthPanel() {
  const box = h(".stack");
  const draw = () => refill(box, [session.game.length, needsAPlan()], () => session.game.length && gauge(session.game.length));
  return { box, draw };
}

function confirming(action) {
  const isOverrun = action.shape.overruns;
  // New teams must find each other before Start, and the words for that are on the desk.
  const toTheDesk = action.shape.teams && !hasTeams() ? () => null : undefined;
  const view = previewView(t(isOverrun ? "host_overrun_title" : "host_plan_title"), action, toTheDesk);
  setText(view.action, t(isOverrun ? "host_overrun_confirm" : "host_plan_confirm"));
  view.action.classList.toggle("risky", isOverrun);
  return view;
}

function isTheOneNow({ minutes, shape }) {
  const { term_size: size, candidacies } = session.game.length;
  return minutes === null && !needsAPlan() && Boolean(shape.teams) === hasTeams() && shape.term_size === size && shape.candidacies === candidacies;
}

/** A button stands for the plan itself and not for its place, which an arrival may change. */
function planButton({ label, action, lines }, place) {
  const value = Object.values(action.shape).join(" ");
  const tag = action.shape.overruns ? t("host_plan_overrun") : isTheOneNow(action) ? t("host_plan_now") : place === 0 && needsAPlan() && t("host_plan_best");
  const face = h("span.what", tag && h("span.tag", tag), label.replace(/(\d) /g, "$1\u00a0"), lines.map((line) => h("small", line)));
  return button(face, () => open(confirming(action)), { class: ["row", "plan", action.shape.overruns && "over"], "data-value": value, "data-meaning": `plan ${value}` });
}

const timeView = () => numberView({ title: t("host_set_time"), hint: t("host_set_time_hint"), unit: t("host_minutes") }, (minutes) => open(plansView(minutes)));

/** With `minutes`, the plan that is taken sets that time too. @returns {import("../sheet.js").View} */
export function plansView(minutes = null) {
  const [title, list] = [h("div"), h(".stack")];
  let [reply, revision, looking] = [null, null, null];
  async function look() {
    revision = session.game.revision;
    reply = await post("/api/preview", { action: { type: "fit", minutes } }, key);
    looking = null;
    redraw();
  }
  const lookAgain = () => (looking ??= look());
  function parts() {
    if (!reply) return hint(t("host_looking"));
    if (reply.status !== 200) return [warningLines([failure(reply)]), reply.status !== 409 && button(t("host_try_again"), lookAgain)];
    const { choices } = reply.data;
    return [choices.every(({ action }) => action.shape.overruns) && hint(t("host_no_plan_fits")), choices.map(planButton)];
  }
  function draw() {
    if (!inLobby()) return;
    if (revision !== session.game.revision) lookAgain();
    const allowed = minutes ?? session.game.length.allowed;
    setText(title, allowed === null ? t("host_choose_plan") : t("host_plans_for", { allowed }));
    refill(list, [reply, session.game.length], parts);
  }
  const action = minutes === null ? button(t("host_set_time"), () => open(timeView())) : undefined;
  return { title, body: list, action, draw, isOver: () => !inLobby(), loaded: lookAgain() };
}
