// The strip at the foot of a private page: what to do, what it would do, Confirm and Undo.

import { chip } from "../lib/chips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { control } from "./controls.js";
import { showPhones } from "./phones.js";
import { act, confirm, isDrafting, play, said, startOver } from "./play.js";

/**
 * @typedef {object} Step What the game asks of whoever holds the page.
 * @property {string} prompt
 * @property {number} [player] Whose move it is.
 * @property {string} [detail] Under the prompt. It says what a proposal would do, and never that it is done.
 * @property {boolean} [canStartOver] Unless it says, there is Start over once anything has been tapped.
 * @property {Node[]} [buttons] Made with `control`; `.primary` is the way on.
 */

const dock = () => document.querySelector("#dock") ?? document.body.appendChild(h("aside", { id: "dock" }));

function idlePrompt({ final, play: { bots_held }, waiting_for, players }) {
  if (final) return t("table_over");
  if (bots_held) return t(play.seat ? "table_bots_held_there" : "table_bots_held");
  return t(waiting_for.some((seat) => players[seat - 1].bot) ? "table_bot_moves" : "table_not_due");
}

function status() {
  if (play.sending) return h(`span.state.${play.sending}`, t(`table_${play.sending}`));
  if (play.proposal) return h("span.state", t("table_unsaved"));
  return play.isJustSaved && h("span.state.saved", `✓ ${t("table_saved")}`);
}

function tools({ play: { undo, redo, latest }, players }) {
  const me = players[play.seat - 1];
  if (me) return [h(".me", chip(me.colour), h("b", t("table_you", { name: me.name }))), h("p.latest", latest && said(latest))];
  return [
    undo ? control(`undo ${undo.id}`, ".undo", () => act(undo), h("b", `↶ ${t("table_undo")}`), h("span", said(undo.text))) : h("p.latest"),
    redo && control(`redo ${redo.id}`, ".redo", () => act(redo), { title: said(redo.text) }, `↷ ${t("table_redo")}`),
    control("phones", ".phones", () => showPhones(players), t("table_phones")),
  ];
}

/** @param {Step | null} step */
export function drawDock(state, step) {
  const { proposal, problem } = play;
  const { resume } = state.play;
  const [mover, detail] = [state.players[step?.player - 1], step?.detail];
  dock().className = [mover?.colour, step && "due", play.sending && "sending", (proposal || play.sending) && "unsaved"].filter(Boolean).join(" ");
  dock().replaceChildren(
    h(
      ".step",
      h(".words", h("p.prompt", mover && chip(mover.colour), h("span", step?.prompt ?? idlePrompt(state))), problem ? h("p.problem", { role: "alert" }, problem) : detail && h("p.detail", detail)),
      h(
        ".buttons",
        step?.buttons,
        resume && control(`resume ${resume.id}`, ".resume.primary", () => act(resume), t("table_resume")),
        (step?.canStartOver ?? isDrafting()) && control("clear", ".clear", startOver, t("table_clear")),
        proposal && control(`confirm ${proposal.question.id}`, ".confirm.primary", confirm, { disabled: !proposal.outcome || Boolean(play.sending) }, t("table_confirm")),
      ),
    ),
    h(".tools", tools(state), h(".status", { role: "status" }, status())),
  );
}

/** The link has been renewed. */
export function drawRefusal() {
  if (document.body.classList.contains("refused")) return;
  document.body.classList.add("refused");
  dock().className = "refused";
  dock().replaceChildren(h("p.problem", { role: "alert" }, t("table_link_dead")));
}
