// Numbers on the pad: one, or one beside each name or colour.

import { chip, COLOURS } from "../../lib/chips.js";
import { h, refill, setText } from "../../lib/dom.js";
import { figure, t } from "../../lib/words.js";
import { button, hint, mainButton, named, newMeaning, numberPad, titled } from "../parts.js";
import { person, redraw, session } from "../session.js";
import { hasTeams, stageNote, teamwise } from "../teams.js";

const MOST_DIGITS = 4;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * The pad moves down a row by itself once a further digit would pass `most()`, unless the row was tapped.
 * A keyboard never does: its typist is not watching, and ends each number with Space or Enter.
 * `total(values)` gives the running total's text and tone.
 */
export function numbersView({ title, rows, start = [], most = () => Infinity, total, label = t("host_save") }, then) {
  const typed = rows.map((_, row) => String(start[row] ?? ""));
  const values = () => typed.map((text) => (text === "" ? null : Number(text)));
  // The first digit in a row replaces what was there.
  let cursor = { row: 0, isFresh: true, isTapped: false };
  const goTo = (row, isTapped = false) => (cursor = { row, isFresh: true, isTapped });

  function onKey(key, isKeyboard) {
    const { row, isFresh, isTapped, hasMovedOn } = cursor;
    if (key === "erase") {
      const at = row > 0 && (row === rows.length || typed[row] === "") ? row - 1 : row;
      typed[at] = "";
      goTo(at, isTapped && at === row);
    } else if (row === rows.length) return;
    // After the pad has moved on by itself, a habitual Next must not skip a row.
    else if (key === "next" && hasMovedOn) goTo(row);
    else if (key === "next") typed[row] === "" || goTo(row + 1);
    else if (/\d/.test(key)) {
      typed[row] = String(Number(((isFresh ? "" : typed[row]) + key).slice(0, MOST_DIGITS)));
      const isWhole = !isKeyboard && !isTapped && (typed[row] === "0" || typed[row] * 10 > most());
      cursor = { row: isWhole ? row + 1 : row, isFresh: isWhole, isTapped, hasMovedOn: isWhole };
    }
  }

  const meaning = newMeaning();
  const cells = rows.map(() => h("b.cell"));
  const tap = (row) => () => redraw(goTo(row, true));
  const lines = rows.map((name, row) => button([name, cells[row]], tap(row), { class: "row", "data-meaning": `${meaning} ${row}` }));
  const [running, pad] = [h("p.total", { role: "status" }), numberPad(onKey)];
  const action = mainButton(label, () => then(values()));
  let scrolledTo = 0;
  function draw() {
    lines.forEach((line, row) => line.setAttribute("aria-current", row === cursor.row));
    cells.forEach((cell, row) => setText(cell, typed[row]));
    if (scrolledTo !== cursor.row) lines[(scrolledTo = cursor.row)]?.scrollIntoView({ block: "nearest" });
    action.disabled = typed.includes("");
    const [left, right, tone] = total?.(values()) ?? [];
    refill(running, [left, right, tone], () => left && [h("span", left), h("b", { class: tone }, right)]);
  }
  function retype(kept) {
    Object.assign(typed, kept.typed);
    cursor = kept.cursor;
  }
  const isMidway = () => cursor.row < rows.length - 1 && !cursor.isFresh;
  return { title, body: h(".stack.tight", lines), pad: { ...pad, keys: h("div", running, pad.keys) }, action, draw, values, isMidway, typed: () => ({ typed, cursor }), retype };
}

export function handsView({ candidates, voters, ...rest }, then) {
  function total(votes) {
    const over = sum(votes) - voters();
    const [word, tone] = over > 0 ? ["over", "bad"] : over === 0 ? ["right", "good"] : votes.includes(null) ? ["to_go", null] : ["short", "bad"];
    return [teamwise("host_hands_sum", { hands: sum(votes), voters: voters() }), t(`host_hands_${word}`, { count: Math.abs(over) }), tone];
  }
  const rows = candidates.map(() => h("span.person"));
  const view = numbersView({ ...rest, rows, most: voters, total }, then);
  // A team may send someone else up while the view is kept.
  function draw() {
    candidates.map(person).forEach((each, row) => {
      const shown = [each, hasTeams() && stageNote(each)];
      refill(rows[row], shown, () => [...named(...shown).children]);
    });
    view.draw();
  }
  return { ...view, draw };
}

export function chipsView({ player, ...rest }, then) {
  const rows = COLOURS.map((colour) => h("span.person", chip(colour), h("span", { "aria-hidden": "true" }, t(colour))));
  const worth = (chips) => figure(sum(chips.map((count, colour) => count * session.game.prices[colour])));
  const total = (chips) => [t("chips_in_all", { count: sum(chips) }), t("host_worth", { points: worth(chips) })];
  const view = numbersView({ ...rest, title: titled(t("host_chips_how"), person(player)), rows, most: () => 9, total }, then);
  view.body.classList.add("pairs");
  return view;
}

/** One number. With `isOptional` it may be left empty, and `then` gets null. */
export function numberView({ title, hint: advice, unit, isSigned, isOptional }, then) {
  let [digits, sign] = ["", 1];
  function onKey(key) {
    if (key === "erase") digits = digits.slice(0, -1);
    else if (key === "sign" && isSigned) sign = -sign;
    else if (/\d/.test(key)) digits = String(Number((digits + key).slice(0, MOST_DIGITS + 2)));
  }
  const [face, pad] = [h("b"), numberPad(onKey, "sign")];
  pad.keys.lastChild.hidden = !isSigned;
  const action = mainButton(t("next"), () => then(digits ? sign * digits : null));
  function draw() {
    setText(face, (sign < 0 ? "−" : "") + digits);
    action.disabled = !digits && !isOptional;
  }
  return { title, body: h(".stack", advice && hint(advice), h("p.figure", { role: "status" }, face, unit)), pad, action, draw, typed: () => [digits, sign], retype: (kept) => ([digits, sign] = kept) };
}
