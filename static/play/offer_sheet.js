// Making an offer: each colour moves one way or the other, and so does cash.

import { chip, COLOURS } from "../lib/chips.js";
import { h, setText } from "../lib/dom.js";
import { figure, t } from "../lib/words.js";
import { newId } from "../phone/outbox.js";
import { panel } from "../phone/shell.js";
import { change } from "../phone/worded.js";
import { button, naming, person } from "./parts.js";
import { changed, notify, seat, send } from "./seat.js";

const CASH_STEP = 5;
// For a partner whose holding is frozen, and may have grown since.
const MOST_UNSEEN = 999;

// Asks again what the offer on the open sheet is worth.
let appraise = () => {};
// Brings what the open sheet says that each side holds up to date.
let restock = () => {};

/** Call whenever the room's holdings, or the player's own, may have changed. */
export const noteHoldings = (holdings) => panel("sheet").open && restock(holdings);

/** Call with each snapshot. */
export const reappraise = () => panel("sheet").open && appraise();

/**
 * `amount()` is what the player would get, or below zero give. `hold()` tells it what each side holds.
 * What is typed is never changed into something else: `fault()` says why it cannot be offered.
 */
function dial({ name, label, step }, onChange) {
  let [sign, mostGiven, mostGot, isUnseen] = [0, 0, 0, false];
  const [way, held] = [h("small"), h("small")];
  const size = h("input", { inputmode: "numeric", autocomplete: "off", "aria-label": t("how_many", { what: name }) });
  const typed = () => size.value.normalize("NFKC").trim();
  const isNumber = () => /^\d*$/.test(typed());
  const amount = () => (isNumber() ? sign * Number(typed()) : 0);
  const move = (by, word) => button("", `${word} ${name}`, () => set(amount() + by), { "aria-label": t(`${word}_more`, { what: name }) }, t(word));
  const [give, get] = [move(-step, "give"), move(step, "get")];
  function fault() {
    if (!isNumber()) return t("not_a_number", { what: name });
    if (amount() < -mostGiven) return t("more_than_yours", { what: name, most: mostGiven });
    return amount() > mostGot ? t(isUnseen ? "more_than_allowed" : "more_than_theirs", { what: name, most: mostGot }) : "";
  }
  function show() {
    give.disabled = amount() <= -mostGiven;
    get.disabled = amount() >= mostGot;
    size.setAttribute("aria-invalid", Boolean(fault()));
  }
  function hold(own, theirs, isFrozen) {
    [mostGiven, mostGot, isUnseen] = [Math.max(0, own), isFrozen ? MOST_UNSEEN : Math.max(0, theirs), isFrozen];
    setText(held, t("you_and_they", { own: figure(own), theirs: theirs === null ? "?" : figure(theirs) }));
    show();
  }
  function set(wanted) {
    const allowed = Math.max(-mostGiven, Math.min(mostGot, wanted));
    sign = Math.sign(allowed);
    Object.assign(size, { value: Math.abs(allowed), disabled: !sign });
    setText(way, sign ? t(sign > 0 ? "you_get" : "you_give") : "");
    row.dataset.way = sign;
    show();
    onChange();
  }
  size.onfocus = () => size.select();
  size.oninput = () => (show(), onChange());
  size.onchange = () => fault() || set(amount());
  const row = h(".dial", h("p", label, held), give, h("label", way, size), get);
  return { row, set, hold, amount, fault };
}

export function openOfferSheet(partner, holdings) {
  const [sheet, { player }] = [panel("sheet"), seat.state.me];
  const colour = (name) => ({
    name: t(name),
    label: h("b", chip(name), h("span", { "aria-hidden": "true" }, t(name))),
    step: 1,
  });
  const cash = { name: t("part_cash"), label: h("b", t("part_cash")), step: CASH_STEP };
  const dials = [...COLOURS.map(colour), cash].map((each) => dial(each, update));
  const [problem, sum] = [h("p.problem", { role: "alert" }), h("small")];
  const submit = button(".primary", "send offer", offer, t("send_offer"), " ", sum);
  // The same terms keep their id, so that pressing again after a lost answer offers once.
  let id = null;

  function side(sign) {
    const amounts = dials.map(({ amount }) => Math.max(0, sign * amount()));
    return { chips: amounts.slice(0, -1), cash: amounts.at(-1) };
  }
  const terms = () => ({ id, player, partner: partner.player, gives: side(-1), gets: side(1) });
  let asked = 0;
  appraise = async () => {
    const request = ++asked;
    const { data } = submit.disabled ? {} : await send("/api/appraise", terms());
    if (request === asked) setText(sum, data ? t("offer_worth", { points: change(data.gain) }) : "");
  };
  let stock = null;
  restock = ({ players, frozen }) => {
    const [{ me }, other] = [seat.state, players.find(({ player }) => player === partner.player)];
    if (!other) return sheet.close();
    const [own, theirs] = [me, other].map(({ chips, cash }) => [...COLOURS.map((_, index) => chips?.[index] ?? null), cash]);
    const facts = JSON.stringify([own, theirs, frozen]);
    if (facts === stock) return;
    stock = facts;
    dials.forEach(({ hold }, index) => hold(own[index], theirs[index], frozen));
    check();
  };
  function update() {
    id = newId();
    check();
  }
  function check() {
    const fault = dials.map((each) => each.fault()).find(Boolean);
    submit.disabled = Boolean(fault) || dials.every(({ amount }) => !amount());
    setText(sum, "…");
    setText(problem, fault ?? "");
    appraise();
  }
  async function offer() {
    const { data, error } = await send("/api/offer", terms());
    if (!data) return setText(problem, error ?? t("not_sent"));
    sheet.close();
    if (seat.state.play.offers.every((each) => !each.id.endsWith(data.id) || each.status === "open")) notify("neutral", t("offer_sent", naming(partner)));
    scrollTo(0, 0);
    changed();
  }

  sheet.replaceChildren(
    h("h2", { id: "sheet-title", tabindex: -1, autofocus: true }, person(partner)),
    h(".hint", problem, h("p", t("offer_hint"))),
    h(".dials", dials.map(({ row }) => row)),
    h(".actions", button("", "cancel", () => sheet.close(), t("cancel")), submit),
  );
  restock(holdings);
  for (const { set } of dials) set(0);
  sheet.showModal();
}
