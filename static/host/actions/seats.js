// The lobby and the seats of a paperless game.

import { h } from "../../lib/dom.js";
import { qrCode } from "../../lib/parts.js";
import { t } from "../../lib/words.js";
import { button, hint, titled } from "../parts.js";
import { get, person, session } from "../session.js";
import { open } from "../sheet.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { inLobby, inPlay, isPaperless, unfinished, whoAre } from "./moments.js";
import { renameView } from "./people.js";

const settingLobby = (isOpen) => ({
  when: () => isPaperless() && (inLobby() || inPlay()) && session.game.seats.is_open !== isOpen,
  view: (title) => previewView(title, { type: "lobby", is_open: isOpen }),
});

export const openLobby = settingLobby(true);
export const closeLobby = settingLobby(false);

const isVacant = (player) => session.game.seats.vacant.includes(player);

export function seatNote({ player, reading, checked_in }) {
  return [reading, checked_in ? isVacant(player) && t("host_no_phone") : t("host_not_come")].filter(Boolean).join(" · ");
}

async function showLink(player) {
  const response = await get(`/api/seat?player=${player}`);
  if (!response) return;
  const link = await response.json();
  const code = h("p.seat-code", h("small", t("host_seat_code")), h("b", link.code));
  open({ title: titled(t("host_seat_link"), person(player)), body: [hint(t("host_link_hint")), h(".seat-link", qrCode(link, "").querySelector(".qr"), code)] });
}

export function seatView(player) {
  const { bot, checked_in, presence } = person(player);
  const option = (name, act) => button(h("span.what", t(`host_${name}`), h("small", t(`host_${name}_text`))), () => act(t(`host_${name}`)), { class: "row", "data-value": name });
  const proposing = (name, action) => option(name, (title) => propose(title, action));
  const options = [
    inLobby() && !checked_in && proposing("seat_check_in", { type: "check_in", players: [player] }),
    option("seat_rename", (title) => open(renameView(title, player))),
    !bot && option("seat_link", () => showLink(player)),
    !bot && proposing("seat_release", { type: "release", player }),
    (inLobby() || unfinished()) && presence !== "no_show" && proposing("seat_remove", { type: "presence", players: [player], presence: "left" }),
  ];
  return { title: titled(seatNote(person(player)), person(player)), body: h(".stack", options) };
}

export const seats = {
  when: isPaperless,
  view: (title) => peopleView({ title, people: () => whoAre("here", "away")().sort((one, other) => one.bot - other.bot), note: seatNote }, (player) => open(seatView(player))),
};
