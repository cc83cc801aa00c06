import { chip, COLOURS } from "../../lib/chips.js";
import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, hint, mainButton, named, unmarked } from "../parts.js";
import { person, session } from "../session.js";
import { open } from "../sheet.js";
import { chipsView, handsView } from "../views/numbers.js";
import { optionsView } from "../views/options.js";
import { peopleView } from "../views/people.js";
import { propose } from "../views/preview.js";
import { inLobby, unfinished } from "./moments.js";

const counted = () => session.game.terms.filter(({ votes }) => votes).reverse();

export const recount = {
  when: () => counted().length > 0,
  view(title) {
    const summary = ({ candidates, votes }) => candidates.map((number, seat) => `${person(number).name} ${votes[seat]}`).join(" · ");
    const items = () => counted().map((each) => ({ value: each.term, label: t("term_number", each), outcome: summary(each) }));
    return optionsView({ title, items }, (term) => {
      const { candidates, votes: start, voters } = session.game.terms[term - 1];
      const shown = { title: t("host_recount_title", { term }), candidates, start, voters: () => voters, label: t("next") };
      open(handsView(shown, (votes) => propose(title, { type: "recount", term, votes })));
    });
  },
};

export const holding = {
  when: () => !inLobby(),
  view: (title) =>
    peopleView({ title, people: () => session.game.players }, (player) =>
      open(chipsView({ player, start: person(player).chips ?? [], label: t("next") }, (chips) => propose(title, { type: "holding", player, chips }))),
    ),
};

export const reports = {
  when: () => unfinished() && session.game.reports.length > 0,
  view() {
    const [title, body] = [t("host_reports"), h(".stack")];
    const decide = (accept, players) => () => propose(title, { type: "claims", accept, players }, () => reports.when() && reports.view());
    function row({ player, chips, verdict, text }) {
      const choice = (accept) => button(t(accept ? "host_accept" : "host_reject"), decide(accept, [player]), { "data-meaning": `${accept} ${player} ${chips}` });
      const held = h("p.handful", COLOURS.map((colour, index) => h("span", chip(colour), h("b", chips[index]))));
      return h(".report", named(person(player), ""), held, h("small.verdict", { class: verdict === "match" ? "good" : "bad" }, unmarked(text)), h(".menu", choice(false), choice(true)));
    }
    const action = mainButton(t("host_accept_matching"), decide(true, []));
    function draw() {
      const waiting = session.game.reports;
      refill(body, waiting, () => (waiting.length ? waiting.map(row) : hint(t("host_no_reports"))));
      action.disabled = !waiting.some(({ verdict }) => verdict === "match");
    }
    return { name: "reports", title, body, action, draw };
  },
};

export const manual = {
  when: () => unfinished() && session.game.owed.length > 0,
  view(title) {
    const items = () => session.game.owed.map(({ term, player, card, text }) => ({ value: JSON.stringify({ term, player, card }), label: text }));
    return optionsView({ title, hint: t("host_manual_hint"), items }, (owed) => propose(title, { type: "settle", ...JSON.parse(owed) }));
  },
};

export const chipMoves = {
  when: () => session.game.chip_moves.length > 0,
  view(title) {
    const shown = { title, hint: t("host_chip_moves_hint"), warnings: () => session.game.chip_moves, confirm: t("host_chip_moves_done") };
    return optionsView(shown, () => propose(title, { type: "settle_chips" }));
  },
};
