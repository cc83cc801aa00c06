// Picking players by a tap, with a search once the list is long.

import { h, refill, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, hint, mainButton, named, newMeaning } from "../parts.js";
import { redraw } from "../session.js";
import { hasTeams, membersOf, namesOf, teamwise } from "../teams.js";

const SEARCH_ABOVE = 12;

const loose = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s\u0300-\u036f]/g, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

// A team is found by its members too.
const matches = (each, words) => String(each.player).startsWith(words) || [each, ...membersOf(each.player)].some(({ name, reading }) => loose(`${name}|${reading}`).includes(words));

const usualNote = ({ player, reading }) => (hasTeams() ? namesOf(membersOf(player)) : reading);

/**
 * `then` gets the number tapped. With `many` it gets a list, in the order of the taps; "ordered" shows that order,
 * and "all" adds a button for everyone. `extra` goes under the list, and `empty` in the place of one with nobody on it.
 * With `none`, the label for choosing nobody, the list is a whole answer. `face` draws a row from its player and `note`,
 * and `size` is how many names there are to search.
 * @returns {import("../sheet.js").View}
 */
export function peopleView({ title, hint: advice, people, note = usualNote, face = named, size = () => people().length, many, extra, empty = t("host_nobody"), none }, then) {
  const [list, meaning, buttons] = [h(".people"), newMeaning(), new Map()];
  const input = h("input", { type: "search", autocomplete: "off", "aria-label": t("count_search"), placeholder: t("count_search"), oninput: redraw });
  let chosen = [];
  function tap(number) {
    input.value = "";
    if (!many) return then(number);
    chosen = chosen.includes(number) ? chosen.filter((each) => each !== number) : [...chosen, number];
    redraw();
  }
  function row(each) {
    const settings = { class: "row", "data-value": each.player, "data-meaning": `${meaning} ${each.player}` };
    buttons.set(each.player, button([face(each, note(each)), many && h("b.place")], () => tap(each.player), settings));
    return buttons.get(each.player);
  }
  const toggleAll = () => redraw((chosen = chosen.length < people().length ? people().map(({ player }) => player) : []));
  const action = many && mainButton("", () => then(chosen));
  function draw() {
    const everyone = people();
    const shown = everyone.filter((each) => matches(each, loose(input.value)));
    input.hidden = size() <= SEARCH_ABOVE && !input.value;
    refill(list, [shown, shown.map(note), everyone.length > 0], () => (shown.length ? shown.map(row) : everyone.length ? hint(t("host_nobody")) : empty && hint(empty)));
    if (!many) return;
    chosen = chosen.filter((number) => everyone.some(({ player }) => player === number));
    for (const { player } of shown) {
      const place = chosen.indexOf(player) + 1;
      buttons.get(player).setAttribute("aria-pressed", place > 0);
      setText(buttons.get(player).lastChild, place ? (many === "ordered" ? String(place) : "✓") : "");
    }
    setText(action, chosen.length ? teamwise(none ? "host_save_with" : "host_next_with", { count: chosen.length }) : (none ?? t("next")));
    action.disabled = chosen.length === 0 && !none;
  }
  return { title, body: [input, advice && hint(advice), many === "all" && button(t("host_select_all"), toggleAll, { class: "quiet" }), list, extra], action, draw, typed: () => [chosen, input.value], retype: (kept) => ([chosen, input.value] = kept) };
}
