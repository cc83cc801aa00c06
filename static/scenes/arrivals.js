// The lobby of a paperless game: the way in, and who has come.

import { h, refill } from "../lib/dom.js";
import { fitAll } from "../lib/layout.js";
import { note, qrCode, roomCodePlate, typedAddress } from "../lib/parts.js";
import { t } from "../lib/words.js";
import { drawRoll } from "./roll.js";

// The most names for each size of tile, as in party.css.
const SIZES = { few: 10, some: 21, many: Infinity };
// Only the solo page may frame the board.
const isBesideAPhone = window.parent !== window;

/** The lobby as last drawn, with its people in the order in which this page saw them come. */
let seen = { lobby: null, people: [] };

export const facts = ({ board: { title, join, party } }) => ({ title, join, isOpen: party.is_open, steps: [party.lobby.expected > 0 ? "arrivals_pick" : "arrivals_type"] });

const notice = (key, ...more) => h(".way-in.shut.fit", h("div", h("h3", t(key)), h("p", t(`${key}_text`)), more));

export function wayIn({ join, isOpen, steps }) {
  if (!isOpen) return notice("arrivals_closed", join && h(".way-back", h("h4", t("door_way_back")), h("p", typedAddress(join)), roomCodePlate(join)));
  if (!join) return isBesideAPhone ? notice("arrivals_solo") : notice("arrivals_no_phones", h("code", "staff party --lan"));
  const step = (key, index) => h("li", h("span.badge", index + 1), t(key));
  return h(
    ".way-in",
    qrCode(join, "").querySelector(".qr"),
    h("p.address.fit", h("span", typedAddress(join))),
    roomCodePlate(join),
    h(".fit", steps.length ? h("ol.how", ["arrivals_scan", ...steps].map(step)) : h("p.how", t("join"))),
  );
}

export const draw = (shown) =>
  h(
    "section.arrivals",
    wayIn(shown),
    h(".guests", h("h2.fit", h("span.prose", shown.title || t("lobby_title"))), h(".head-count"), h("ol.roll", { "data-empty": t("arrivals_nobody") })),
  );

/** @returns {Set<number>} those who have come since the last look, if there was one */
function takeIn(lobby) {
  if (lobby === seen.lobby) return new Set();
  const places = new Map(seen.people.map(({ player }, place) => [player, place]));
  const placeOf = ({ player }) => places.get(player) ?? places.size;
  const newcomers = seen.lobby ? lobby.people.filter(({ player }) => !places.has(player)) : [];
  seen = { lobby, people: [...lobby.people].sort((one, other) => placeOf(one) - placeOf(other)) };
  return new Set(newcomers.map(({ player }) => player));
}

export function tick(root, { board: { party } }) {
  const newcomers = takeIn(party.lobby);
  const [{ people }, { expected }, roll] = [seen, party.lobby, root.querySelector(".roll")];
  const bots = people.filter(({ bot }) => bot).length;
  refill(root.querySelector(".head-count"), [people.length, bots, expected, party.waiting.kind], () => [
    h("p", h("b", people.length), t("arrivals_in")),
    party.waiting.kind === "plan" && h("p.note.planning.fit", h("span", t("arrivals_planning"))),
    bots > 0 && note(t("arrivals_bots", { count: bots })),
    expected > 0 && note(t("arrivals_expected", { count: expected })),
  ]);
  const size = Object.keys(SIZES).find((each) => people.length <= SIZES[each]);
  if (roll.dataset.size !== size) {
    roll.dataset.size = size;
    fitAll(roll);
  }
  drawRoll(roll, people, newcomers);
}
