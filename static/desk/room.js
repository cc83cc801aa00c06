// What the MC can do for the room at any point: a break, a message, and the sound.

import { h, refill } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

const BREAK_MINUTES = [3, 5, 10, 15, 20];

const button = (label, onclick, settings) => h("button", { type: "button", onclick }, settings, label);

/** Takes the speech timer's place, under the script. */
export const breakClock = (send) => [
  h("h2", t("break_title")),
  h(".buttons", h("b", { role: "timer" }), button(t("break_end"), () => send({ action: "break", minutes: 0 }))),
];

const breakLengths = (isOn, send) => [
  h("h2", t(isOn ? "break_afresh" : "break_for")),
  h(
    ".buttons.halves",
    BREAK_MINUTES.map((minutes) => button(minutes, () => send({ action: "break", minutes }), { "aria-label": t("break_minutes", { minutes }) })),
  ),
];

function messageForm(send) {
  // `maxlength` would cut a pasted message short without a word. The server says by how much it is too long.
  const field = h("input", { id: "message-text", autocomplete: "off", enterkeyhint: "send", required: true });
  async function onsubmit(event) {
    event.preventDefault();
    // In a field, a clicker's keys would only move the caret.
    field.blur();
    const text = field.value;
    if ((await send({ action: "message", text })) && field.value === text) field.value = "";
  }
  return [h("h2", h("label", { for: field.id }, t("message_field"))), h("form.buttons", { onsubmit }, field, h("button", t("message_send")))];
}

function soundSwitch(sound, send) {
  const isOn = sound !== "off";
  const settings = { role: "switch", "aria-checked": String(isOn), "data-meaning": `sound ${isOn}` };
  return [
    button([t("sound_switch"), h("i")], () => send({ action: "sound", on: !isOn }), settings),
    sound === "blocked" && h("p.warning", { role: "status" }, t("sound_blocked")),
  ];
}

/**
 * Call on every draw, with a section of its own. Its parts are redrawn apart, so that the show never wipes a half-typed message.
 * @param {HTMLElement} section @param {(control: object) => Promise<boolean>} send
 */
export function drawRoomControls(section, { message, sound }, { scene }, send) {
  refill(section, language(), () => [h(".room-part"), h(".room-part", messageForm(send)), h(".buttons.showing"), h(".room-part", { id: "sound" })]);
  const [pause, , showing, loudspeaker] = section.children;
  const isOnBreak = scene === "break";
  refill(pause, isOnBreak, () => breakLengths(isOnBreak, send));
  refill(showing, message, () => message && [h("p", message), button(t("message_clear"), () => send({ action: "message", text: "" }))]);
  refill(loudspeaker, sound, () => soundSwitch(sound, send));
}
