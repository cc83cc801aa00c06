// The lobby and the seats of a paperless game.

import { h } from "../../lib/dom.js";
import { qrCode, typedAddress } from "../../lib/parts.js";
import { t } from "../../lib/words.js";
import { button, hint, titled } from "../parts.js";
import { get, person, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams } from "../teams.js";
import { peopleView } from "../views/people.js";
import { previewView, propose } from "../views/preview.js";
import { inLobby, inPlay, isPaperless, unfinished } from "./moments.js";
import { renameView } from "./people.js";

const settingLobby = (isOpen) => ({
  when: () => isPaperless() && (inLobby() || inPlay()) && session.game.seats.is_open !== isOpen,
  view: (title) => previewView(title, { type: "lobby", is_open: isOpen }),
});

export const openLobby = settingLobby(true);
export const closeLobby = settingLobby(false);

const isVacant = (player) => session.game.seats.vacant.includes(player);

/** Why this player may not be answering. */
export function phoneNote({ player, bot }) {
  const { online, with_phone: withPhone } = session.game.seats;
  return !bot && !online.includes(player) && t(withPhone.includes(player) ? "door_phone_gone" : "host_no_phone");
}

export const isOut = ({ presence }) => presence === "left" || presence === "no_show";

export function seatNote(each) {
  const why = !each.checked_in ? t("host_not_come") : isVacant(each.player) ? t("door_released") : isOut(each) ? t("door_removed") : phoneNote(each);
  return [each.reading, why].filter(Boolean).join(" · ");
}

/** `whose` is `{ player }` or `{ member }`. */
export function linkView(whose, title, advice, extra) {
  const plate = h(".seat-link");
  async function load() {
    const link = await (await get(`/api/seat?${new URLSearchParams(whose)}`))?.json();
    if (link) plate.append(qrCode(link, "").querySelector(".qr"), h("p.seat-code", h("small", t("host_seat_code")), h("b", link.code)));
  }
  return { title, body: [hint(advice), plate, extra], loaded: load() };
}

/** One thing that can be done for someone, with a line on what it means. `act` is given its label. */
export const option = (name, act) => button(h("span.what", t(`host_${name}`), h("small", t(`host_${name}_text`))), () => act(t(`host_${name}`)), { class: "row", "data-value": name });

export const proposing = (name, action) => option(name, (title) => propose(title, action));

/** The board does not always show it, and a player on another phone needs it at any time. */
async function showRoomCode() {
  const response = await get("/api/state");
  if (!response) return;
  const { join } = (await response.json()).board;
  const plate = join && h(".seat-link", qrCode(join, "").querySelector(".qr"), h("p.seat-code", h("small", typedAddress(join)), h("b", join.code)));
  open({ title: t("door_title"), body: [hint(t(join ? "door_room_hint" : "door_not_shared")), plate] });
}

export const roomCodeButton = () => button(t("door_title"), showRoomCode, { class: "quiet" });

export function seatView(player) {
  const { bot, checked_in, presence } = person(player);
  const [isOpen, isIn] = [inLobby() || unfinished(), !isOut({ presence })];
  const options = [
    isOpen && !isIn && proposing("seat_back", { type: "presence", players: [player], presence: "here" }),
    inLobby() && isIn && !checked_in && proposing("seat_check_in", { type: "check_in", players: [player] }),
    option("seat_rename", (title) => open(renameView(title, player))),
    !bot && option("seat_link", (title) => open(linkView({ player }, titled(title, person(player)), t("host_link_hint")))),
    !bot && presence !== "left" && proposing("seat_release", { type: "release", player }),
    isOpen && isIn && proposing("seat_remove", { type: "presence", players: [player], presence: "left" }),
  ];
  return { title: titled(seatNote(person(player)), person(player)), body: h(".stack", options) };
}

export const seats = {
  when: () => isPaperless() && !hasTeams(),
  view(title) {
    const people = () => [...session.game.players].sort((one, other) => isOut(one) - isOut(other) || one.bot - other.bot);
    const list = peopleView({ title, people, note: seatNote }, (player) => open(seatView(player)));
    return { ...list, body: [roomCodeButton(), list.body] };
  },
};
