// What the MC can do for the room at any point: a break, a message, and the sound.

import { h, refill, setText } from "../lib/dom.js";
import { clockFace, now } from "../lib/live.js";
import { language, t } from "../lib/words.js";

const BREAK_MINUTES = [3, 5, 10, 15, 20];
const LONGEST_MESSAGE = 100;

const button = (label, onclick, settings) => h("button", { type: "button", onclick }, settings, label);

const breakControls = (isOn, send) => [
  isOn && h(".buttons", h("b", { role: "timer" }), button(t("break_end"), () => send({ action: "break", minutes: 0 }))),
  h("h2", t(isOn ? "break_afresh" : "break_for")),
  h(
    ".buttons.halves",
    BREAK_MINUTES.map((minutes) => button(minutes, () => send({ action: "break", minutes }), { "aria-label": t("break_minutes", { minutes }) })),
  ),
];

function messageForm(send) {
  const field = h("input", { id: "message-text", maxlength: LONGEST_MESSAGE, autocomplete: "off", enterkeyhint: "send", required: true });
  function onsubmit(event) {
    event.preventDefault();
    // In a field, a clicker's keys would only move the caret.
    field.blur();
    send({ action: "message", text: field.value });
  }
  return [h("h2", h("label", { for: field.id }, t("message_field"))), h("form.buttons", { onsubmit }, field, h("button", t("message_send")))];
}

const soundSwitch = (sound, send) => [
  button(t(sound === "off" ? "sound_turn_on" : "sound_turn_off"), () => send({ action: "sound", on: sound === "off" })),
  sound === "blocked" && h("p.warning", { role: "status" }, t("sound_blocked")),
];

/**
 * Call on every draw, with a section of its own. Its parts are redrawn apart, so that the show never wipes a half-typed message.
 * @param {HTMLElement} section @param {(control: object) => void} send
 */
export function drawRoomControls(section, { break_ends, message, sound }, { scene }, send) {
  refill(section, language(), () => [h(".room-part"), h(".room-part", messageForm(send)), h(".buttons.showing"), h(".room-part")]);
  const [pause, form, showing, loudspeaker] = section.children;
  const isOnBreak = scene === "break";
  refill(pause, isOnBreak, () => breakControls(isOnBreak, send));
  if (isOnBreak) setText(pause.querySelector("b"), clockFace(Math.max(0, break_ends - now())));
  const takeDown = () => send({ action: "message", text: "" });
  // What was typed stays until it is on the board.
  const field = form.querySelector("input");
  if (refill(showing, message, () => message && [h("p", message), button(t("message_clear"), takeDown)]) && message && field !== document.activeElement) {
    field.value = "";
  }
  refill(loudspeaker, sound, () => soundSwitch(sound, send));
}
