// An open vote: who is missing, voting for them, and closing it. The host is never shown a ballot.

import { desk } from "../../desk/watch.js";
import { h, refill, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { phoneNote } from "../actions/seats.js";
import { byHandsButton } from "../actions/term.js";
import { button, hint, mainButton, named, titled, warningLines } from "../parts.js";
import { answer, get, person, session } from "../session.js";
import { open } from "../sheet.js";
import { hasTeams, membersOf, namesOf, teamwise } from "../teams.js";
import { optionsView } from "../views/options.js";
import { peopleView } from "../views/people.js";
import { doorBell } from "./admit.js";

/** Null for the moment in which the desk's snapshot is behind the host's. */
const voting = () => desk?.party?.voting ?? null;

// Closing takes the bots' ballots, so they are never missed.
const missing = () => (voting()?.missing ?? []).filter(({ bot }) => !bot).map(({ player }) => person(player));

const note = (each) => [each.reading, phoneNote(each), namesOf(membersOf(each.player))].filter(Boolean).join(" · ");

const allVoted = () => t(hasTeams() ? "host_all_voted_teams" : "all_voted");

/** There may be hundreds, so they are fetched only when one is wanted. */
async function ballots() {
  const response = await get("/api/questions");
  return response ? (await response.json()).questions.filter(({ kind }) => kind === "ballot") : [];
}

async function voteFor(voter) {
  const ballot = (await ballots()).find(({ player }) => player === voter);
  if (!ballot) return;
  const items = () => ballot.options.map(({ value }) => ({ value, label: named(person(value)) }));
  open(optionsView({ title: titled(teamwise("host_ballot_title"), person(voter)), items }, (candidate) => answer({ ...ballot, warnings: [] }, [candidate])));
}

async function changeBallot() {
  const voters = (await ballots()).map(({ player }) => player).sort((one, other) => one - other);
  open(peopleView({ title: t("host_change_ballot"), people: () => voters.map(person) }, voteFor));
}

function closingAnyway(question) {
  const body = h(".stack");
  function draw() {
    const people = missing();
    const told = people.length ? warningLines([teamwise("host_close_warning", { count: people.length })]) : hint(allVoted());
    refill(body, [people, people.map(note)], () => [told, h(".people", people.map((each) => h(".row", named(each, note(each)))))]);
  }
  return { title: t("host_close_title"), body, draw, action: mainButton(t("host_close_anyway"), () => answer(question, [])) };
}

export default {
  label: () => t("host_the_vote"),
  followsOn: () => true,
  form(question) {
    const [title, bar, heading] = [h("div"), h(".turnout", h("i")), h("p.hint")];
    const [list, bell] = [peopleView({ people: missing, note, empty: "" }, voteFor), doorBell()];
    const action = mainButton(t("host_close_vote"), () => (missing().length ? open(closingAnyway(question)) : answer(question, [])));
    const change = button(t("host_change_ballot"), changeBallot, { class: "quiet" });
    const warnings = warningLines(session.receipt?.kind === "open_vote" ? session.receipt.warnings : []);
    function draw() {
      const { voted, voters } = voting() ?? { voted: 0, voters: session.game.terms.at(-1).voters };
      const count = missing().length;
      setText(title, t(hasTeams() ? "host_voted_of_teams" : "voted_of", { voted, voters }));
      bar.style.setProperty("--share", voted / Math.max(1, voters));
      setText(heading, !voting() ? "" : count ? teamwise("host_missing_hint") : voted < voters ? t("host_only_bots") : allVoted());
      setText(action, count ? teamwise("host_close_missing", { count }) : t("host_close_vote"));
      action.disabled = !voting();
      action.classList.toggle("early", count > 0);
      list.draw();
      bell.draw();
    }
    return { title, body: [bar, bell.box, heading, list.body, warnings, h(".menu", change, byHandsButton())], action, draw, leave: t("back") };
  },
};
