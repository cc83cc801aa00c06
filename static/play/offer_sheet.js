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

/** Call with each snapshot. */
export const reappraise = () => panel("sheet").open && appraise();

/**
 * `amount()` is what the player would get, or below zero give. `own` and `theirs` are what each holds.
 * What is typed is never changed into something else: `fault()` says why it cannot be offered.
 */
function dial({ name, label, own, theirs, most, step }, onChange) {
  let sign = 0;
  const [mostGiven, mostGot] = [Math.max(0, own), Math.max(0, most)];
  const way = h("small");
  const size = h("input", { inputmode: "numeric", autocomplete: "off", "aria-label": t("how_many", { what: name }) });
  const typed = () => size.value.normalize("NFKC").trim();
  const isNumber = () => /^\d*$/.test(typed());
  const amount = () => (isNumber() ? sign * Number(typed()) : 0);
  const move = (by, word) => button("", `${word} ${name}`, () => set(amount() + by), { "aria-label": t(`${word}_more`, { what: name }) }, t(word));
  const [give, get] = [move(-step, "give"), move(step, "get")];
  function fault() {
    if (!isNumber()) return t("not_a_number", { what: name });
    if (amount() < -mostGiven) return t("more_than_yours", { what: name, most: mostGiven });
    return amount() > mostGot ? t(most === theirs ? "more_than_theirs" : "more_than_allowed", { what: name, most: mostGot }) : "";
  }
  function show() {
    give.disabled = amount() <= -mostGiven;
    get.disabled = amount() >= mostGot;
    size.setAttribute("aria-invalid", Boolean(fault()));
    onChange();
  }
  function set(wanted) {
    const allowed = Math.max(-mostGiven, Math.min(mostGot, wanted));
    sign = Math.sign(allowed);
    Object.assign(size, { value: Math.abs(allowed), disabled: !sign });
    setText(way, sign ? t(sign > 0 ? "you_get" : "you_give") : "");
    row.dataset.way = sign;
    show();
  }
  size.onfocus = () => size.select();
  size.oninput = show;
  size.onchange = () => fault() || set(amount());
  const held = h("small", t("you_and_they", { own: figure(own), theirs: theirs === null ? "?" : figure(theirs) }));
  const row = h(".dial", h("p", label, held), give, h("label", way, size), get);
  return { row, set, amount, fault };
}

export function openOfferSheet(partner, isFrozen) {
  const [sheet, { me }] = [panel("sheet"), seat.state];
  const limit = (theirs) => ({ theirs, most: isFrozen ? MOST_UNSEEN : theirs });
  const colour = (name, index) => ({
    name: t(name),
    label: h("b", chip(name), h("span", { "aria-hidden": "true" }, t(name))),
    own: me.chips[index],
    step: 1,
    ...limit(partner.chips?.[index] ?? null),
  });
  const cash = { name: t("part_cash"), label: h("b", t("part_cash")), own: me.cash, step: CASH_STEP, ...limit(partner.cash) };
  const dials = [...COLOURS.map(colour), cash].map((each) => dial(each, update));
  const [problem, sum] = [h("p.problem", { role: "alert" }), h("small")];
  const submit = button(".primary", "send offer", offer, t("send_offer"), " ", sum);
  // The same terms keep their id, so that pressing again after a lost answer offers once.
  let id = null;

  function side(sign) {
    const amounts = dials.map(({ amount }) => Math.max(0, sign * amount()));
    return { chips: amounts.slice(0, -1), cash: amounts.at(-1) };
  }
  const terms = () => ({ id, partner: partner.player, gives: side(-1), gets: side(1) });
  let asked = 0;
  appraise = async () => {
    const request = ++asked;
    const { data } = submit.disabled ? {} : await send("/api/appraise", terms());
    if (request === asked) setText(sum, data ? t("offer_worth", { points: change(data.gain) }) : "");
  };
  function update() {
    const fault = dials.map((each) => each.fault()).find(Boolean);
    id = newId();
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
  for (const { set } of dials) set(0);
  sheet.showModal();
}
