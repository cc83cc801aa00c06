// Two cards from a candidate's hand, where the tool has dealt it.

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, mainButton, newMeaning, titled } from "../parts.js";
import { card, person, redraw, session } from "../session.js";
import { open } from "../sheet.js";
import { cardsView, pledgeFace } from "./cards.js";

const SIZE = 2;

/** `then` gets them in the order of the taps. `extra` goes above the hand, and `asked` under the name. */
export function handView({ player, hand = session.game.hands[player], asked = t("host_hand_title"), label, extra }, then) {
  const [list, meaning] = [h(".stack"), newMeaning()];
  const title = () => titled(asked, person(player));
  // By place, since a hand may hold a card twice.
  let chosen = [];
  const tap = (place) => redraw((chosen = chosen.includes(place) ? chosen.filter((each) => each !== place) : [...chosen, place].slice(-SIZE)));
  function row(id, place) {
    const order = chosen.indexOf(place) + 1;
    const settings = { class: ["row", "paper"], "data-value": id, "data-meaning": `${meaning} ${place}`, "aria-pressed": String(order > 0) };
    return button([pledgeFace(card(id), true), h("b.tick", order || "")], () => tap(place), settings);
  }
  const action = mainButton(label, () => then(chosen.map((place) => hand[place])));
  function draw() {
    refill(list, chosen, () => hand.map(row));
    action.disabled = chosen.length < SIZE;
  }
  // For a card that a ruling has allowed.
  const byNumber = button(t("host_by_number"), () => open(cardsView({ title: title(), size: SIZE, label }, then)), { class: "quiet" });
  const typed = () => ({ hand, chosen });
  const retype = (kept) => (chosen = String(kept.hand) === String(hand) ? kept.chosen : []);
  return { title: title(), body: [extra, list, byNumber], action, draw, typed, retype };
}
