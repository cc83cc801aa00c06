// Cards by their number on the pad, or by search. Each shows its wording as soon as it is known.

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, cardFace, hint, mainButton, newMeaning, numberPad } from "../parts.js";
import { card, get, redraw, session } from "../session.js";
import { back, open } from "../sheet.js";

const MOST_FOUND = 40;

const plain = (id) => id.replace(/^0+(?=\d)/, "");
const numbered = (typed) => card(typed) ?? session.game.cards.find(({ id }) => plain(id) === plain(typed));
const couldGrow = (typed) => session.game.cards.some(({ id }) => plain(id) !== plain(typed) && (typed === "0" || plain(id).startsWith(plain(typed))));

export const pledgeFace = (each, isOwn = false) =>
  cardFace(each, [each.left <= 0 && !isOwn && t("host_used_up"), ...each.abolishes.map((law) => t("abolishes_law", { id: law }))]);

function searchView(offered, then) {
  const list = h(".stack");
  let found = offered;
  async function search() {
    const words = input.value.trim();
    redraw();
    const response = words && (await get(`/api/cards?words=${encodeURIComponent(words)}`));
    const ids = response ? (await response.json()).cards : offered;
    if (words !== input.value.trim()) return;
    found = offered.length ? ids.filter((id) => offered.includes(id)) : ids;
    redraw();
  }
  const input = h("input", { type: "search", maxlength: 100, autocomplete: "off", "aria-label": t("host_search"), placeholder: t("host_search_example"), oninput: search });
  function draw() {
    const cards = found.slice(0, MOST_FOUND).map(card);
    const note = found.length > MOST_FOUND ? t("and_more", { count: found.length - MOST_FOUND }) : !found.length && input.value.trim() && t("host_no_match");
    refill(list, [cards, note], () => [cards.map((each) => button(pledgeFace(each), () => then(each.id), { class: ["row", "paper"] })), note && hint(note)]);
  }
  function retype(kept) {
    input.value = kept;
    search();
  }
  return { title: t("host_search"), body: [input, list], draw, typed: () => input.value, retype, focus: offered.length ? null : input };
}

/** `start` are cards that this player has pledged already, and `offered` their hand, if it is known. */
export function cardsView({ title, size, start = [], offered = [], label }, then) {
  const typed = Array.from({ length: size }, (_, slot) => start[slot] ?? "");
  let [at, isFresh, hasMovedOn] = [0, true, false];
  const goTo = (slot, isByItself = false) => ([at, isFresh, hasMovedOn] = [slot, true, isByItself]);

  // It moves on by itself, and takes Next, as `numbersView` does.
  function onKey(key, isKeyboard) {
    const isHabit = hasMovedOn && key === "next";
    hasMovedOn = false;
    if (key === "erase") {
      if (at === size || (at > 0 && !typed[at])) at -= 1;
      [typed[at], isFresh] = [/^\d+$/.test(typed[at]) ? typed[at].slice(0, -1) : "", false];
    } else if (at === size || isHabit) return;
    else if (key === "next") (isKeyboard ? typed[at] : numbered(typed[at])) && goTo(at + 1);
    else if (/\d/.test(key)) {
      // A tapped number that leads to no card is begun again.
      const goesOn = !isFresh && (isKeyboard || !typed[at] || couldGrow(typed[at]));
      [typed[at], isFresh] = [(goesOn ? typed[at] : "") + key, false];
      if (!isKeyboard && numbered(typed[at]) && !couldGrow(typed[at])) goTo(at + 1, true);
    }
  }

  function take(id) {
    const slot = Math.min(at, size - 1);
    typed[slot] = id;
    goTo(slot + 1);
    back();
  }

  const meaning = newMeaning();
  const slots = typed.map((_, slot) => button([], () => redraw(goTo(slot)), { class: ["row", "slot"], "data-meaning": `${meaning} ${slot}` }));
  const action = mainButton(label, () => then(typed.map((text) => numbered(text).id)));
  function draw() {
    slots.forEach((slot, index) => {
      const [text, found] = [typed[index], numbered(typed[index])];
      const waiting = text && !couldGrow(text) ? h("span.what.bad", t("host_no_card")) : h("span.what.soft", t("host_card_number"));
      refill(slot, [text, found], () => (found ? pledgeFace(found, start.includes(found.id)) : [h("b.card-id", text), waiting]));
      slot.classList.toggle("paper", Boolean(found));
      slot.setAttribute("aria-current", index === at);
    });
    action.disabled = !typed.every(numbered);
  }
  const search = button(t(offered.length ? "host_from_hand" : "host_search"), () => open(searchView(offered, take)), { class: "quiet" });
  const pad = numberPad(onKey);
  function retype(kept) {
    Object.assign(typed, kept.typed);
    ({ at, isFresh, hasMovedOn } = kept);
  }
  const isMidway = () => at < size - 1 && !isFresh;
  return { title, body: h(".stack", slots), pad: { ...pad, keys: h("div", search, pad.keys) }, action, draw, isMidway, typed: () => ({ typed, at, isFresh, hasMovedOn }), retype };
}
