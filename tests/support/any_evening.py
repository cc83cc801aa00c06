"""A state machine over every entry and correction, on a real file. Each is refused or keeps the game sound."""

import random
import tempfile
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from staff.core.colours import Colour
from staff.core.text import LANGUAGES, Refusal
from staff.election.actions import members
from staff.election.actions.proposal import propose
from staff.election.amend import corrections
from staff.election.amend.answers import Answers
from staff.election.amend.lineup import correct_candidates
from staff.election.amend.striking import strike
from staff.election.board.desk import desk_state
from staff.election.board.room import room_state
from staff.election.board.script import script
from staff.election.board.settings import EarlierRanks, read_show
from staff.election.exports.results_csv import results_csv
from staff.election.game_file import RULES, ElectionFile
from staff.election.rules import enactment, referee, wants
from staff.election.rules import entries as e
from staff.election.rules.holdings import latest_draw_term
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.scoring import standings
from staff.election.schedule import changes
from staff.election.schedule.fit import Refitter
from staff.election.schedule.pace import Pace
from staff.election.teams import forming
from staff.election.teams.entries import FormTeams
from staff.election.teams.state import TeamGame
from staff.election.views.explanation import explanation, score_lines
from staff.election.views.hints import hint
from staff.election.views.tables import status_lines
from staff.journal.audit import audit
from staff.journal.log import log_table
from staff.locale import say
from staff.locale.layout import lines_of
from tests.support.games import (
    CARDS,
    DECK,
    DESIGNED,
    ENVELOPE,
    campaign,
    chips,
    setup_for,
    winning_votes,
)


def worded(things):
    return [lines_of(thing, language) for thing in things for language in LANGUAGES]


def some_cards(rng):
    return tuple(
        rng.choices(
            [
                *CARDS,
                "rare",
                "repeal",
                "byhand",
                "draw",
                "rise",
                "fall",
                *(card.id for card in rng.sample(DESIGNED, 9)),
            ],
            k=2,
        )
    )


def some_players(rng, game, most):
    return rng.sample(list(game.players), min(most, len(game.players)))


def some_votes(rng, game, term):
    hands = Counter(rng.choices(term.candidates, k=len(game.voters(term))))
    return tuple(hands[player] for player in term.candidates)


def some_voters(rng, game, term):
    return tuple(voter for voter in sorted(game.voters(term)) if rng.random() < 0.5)


def the_next_thing(rng, game):
    if game.handovers and rng.random() < 0.5:
        return [e.SettleChips()]
    match wants.wanted(game):
        case wants.WantTerm():
            return changes.open_term(game)
        case wants.WantPledges(term, missing):
            return [e.Pledge(term.number, player, some_cards(rng)) for player in missing]
        case wants.WantCount(term, _):
            return [e.Count(term.number, term.candidates, some_votes(rng, game, term))]
        case wants.WantJanken(term, tied, _):
            order = tuple(rng.sample(tied, len(tied)))
            return [e.Janken(term.number, order) if term else e.FinalJanken(order)]
        case wants.WantJudgement(newer, older):
            return [e.JudgeContradiction("why", (newer.id, older.id), rng.random() < 0.5)]
        case wants.WantOrder(term, player):
            return [e.PickOrder(term.number, player, rng.random() < 0.5)]
        case wants.WantOption(term, choice):
            return [e.PickOption(term.number, choice.card.id, rng.choice(list(choice.options)))]
        case wants.WantBackers(term):
            return [e.NameBackers(term.number, some_voters(rng, game, term))]
        case wants.WantEnact():
            return [enactment.plan(game)[0]]
        case wants.WantChips(missing):
            return [e.CountChips(player, rng.choice([ENVELOPE, chips(blue=10)])) for player in missing]
    return [e.Finish()]


def a_mishap(rng, game):
    one, other = rng.sample(list(game.players), 2)
    term, card, chip = game.term_number, some_cards(rng)[0], chips(**{rng.choice(["red", "blue"]): 1})
    on_stage = game.open_term.candidates if game.open_term else (one, other)
    return rng.choice(
        [
            lambda: changes.join(game, "Kai"),
            lambda: changes.set_presence(game, [one], rng.choice(["left", "away"])),
            lambda: changes.set_presence(game, [*(game.players.keys() - game.present), one][:1], "here"),
            lambda: changes.drop_out(game, on_stage[0], rng.random() < 0.5),
            lambda: changes.swap_terms(game, one, other),
            lambda: changes.open_term(game, some_players(rng, game, rng.randint(2, 6)), extra=True),
            lambda: changes.check_in(game, some_players(rng, game, 8)),
            lambda: changes.drop_no_shows(game, rng.random() < 0.5),
            lambda: changes.even_out(game),
            lambda: changes.load_names(game, [e.Entrant(n, "Name") for n in range(1, 14)], False),
            lambda: [e.Rename(one, "山田")],
            lambda: [e.HandIn(one, some_cards(rng))],
            lambda: [e.Pledge(term, on_stage[0], some_cards(rng))],
            lambda: [e.CountChips(one, chips(red=rng.randint(0, 12)), 100)],
            lambda: [e.Drew(latest_draw_term(game), one, chip)],
            lambda: [e.Levy(1), e.Paid(one, chip)],
            lambda: [e.EndEarly()] if rng.random() < 0.5 else [e.Finish(accepted=True)],
            lambda: [e.SetPrice("why", rng.choice(list(Colour)), rng.randint(-5, 5))],
            lambda: [e.Adjust("why", one, e.Goods(chip, -3, 4))],
            lambda: [e.AdjustAll("why", (one, other), 3, -1)],
            lambda: [e.Trade("why", one, other, e.Goods(chip), e.Goods(cash=2), accepted=True)],
            lambda: [e.Abolish("why", rng.choice(game.laws).card.id if game.laws else card)],
            lambda: [e.JudgeContradiction("why", ("drift", "boom"), True)],
            lambda: [e.NameWinners("why", term, on_stage[::-1][:2])],
            lambda: [
                e.Reinstate(
                    "why", next((law.card.id for t in game.terms for s in t.steps for law in s.abolished), card)
                )
            ],
            lambda: [e.SetMinutes(rng.choice([90, 600]))],
            lambda: [e.AllowCard("why", card)],
            lambda: [e.SetTitle("選挙の夜"), e.SetDeadline(30)],
            lambda: next((plan.entries for plan in Refitter(game, Pace(), 0).plans(1500) if plan.entries), [e.Levy(0)]),
            lambda: [owed.settled(rng.random() < 0.5) for owed in owed_cards(game)] or [e.Settle(term, one, card)],
        ]
    )()


def a_change_of_members(rng, game):
    member, team = rng.choice([1, *game.members]), rng.choice(list(game.players))
    return rng.choice(
        [
            members.AddMember("Kai", team=rng.choice([None, team])),
            members.MoveMember(member, team),
            members.RenameMember(member, "山田"),
            members.RemoveMember(member),
            members.SendUp(member),
        ]
    ).entries(game)


def a_correction(rng, rows, game):
    term = corrections.past_term(game, rng.randint(1, max(1, game.term_number)))
    player, shuffled = (
        rng.choice(term.winners or term.candidates),
        tuple(rng.sample(term.deciding_tie, len(term.deciding_tie))),
    )
    return rng.choice(
        [
            lambda: corrections.correct_count(rows, term, some_votes(rng, game, term), False, keep_winners=False),
            lambda: corrections.correct_count(rows, term, some_votes(rng, game, term), False, keep_winners=True),
            lambda: corrections.correct_pledge(rows, term, player, some_cards(rng)),
            lambda: correct_candidates(rows, term, (rng.choice(list(game.players)), *term.candidates[1:])),
            lambda: corrections.correct_choice(rows, term, [("repeal", some_cards(rng)[0])]),
            lambda: corrections.correct_janken(rows, term, shuffled),
            lambda: corrections.correct_backers(rows, term, some_voters(rng, game, term)),
            lambda: corrections.correct_order(rows, game, term, player),
            lambda: corrections.correct_chips(rows, game, player, chips(pink=3), None),
            lambda: strike(rows, rng.choice(list(rows))),
        ]
    )()


# Each step has luck of its own, so that the steps before it can be shrunk away without changing what it does.
LUCK = st.integers(0, 2**32)


class Evening(RuleBasedStateMachine):
    the_next_thing = staticmethod(the_next_thing)

    @initialize(
        players=st.sampled_from([10, 12]),
        dealt=st.booleans(),
        repeal=st.sampled_from(["law", "any"]),
        luck=st.integers(),
        teams=st.booleans(),
    )
    def start(self, players, dealt, repeal, luck, teams=False):
        self.luck, self.rng = luck, random.Random(luck)
        self.folder = tempfile.TemporaryDirectory()
        self.game_file = ElectionFile(Path(self.folder.name) / "game.staff")
        # The model: the game after each record that stands, and after each that could be redone.
        setup = setup_for(players, dealt=dealt, repeal=repeal, deck=(*DECK, *DESIGNED))
        people = [e.Entrant(number, f"M{number}") for number in range(1, 3 * players)]
        formed = [FormTeams(forming.drawn(people, players, luck))] if teams else []
        self.done, self.undone = [self.game_file.create(setup, *formed)], []
        # Half the evenings start with a law that gives out chips, which chance seldom passes in time.
        if self.rng.random() < 0.5:
            term = campaign(self.done[0], ("draw", self.rng.choice(["rise", DESIGNED[-1].id])))
            votes = winning_votes(self.done[0], term[0].candidates)
            self.record(
                lambda: self.game_file.enter(lambda _: [*term, e.Count(1, term[0].candidates, votes), e.Enact(1)])
            )

    def use(self, luck):
        """Mixed with the evening's: Hypothesis favours a few values, which would make the same mishaps each time."""
        if luck is not None:
            self.rng = random.Random(f"{self.luck} {luck}")

    def attempt(self, write):
        before = self.game_file.path.read_bytes()
        try:
            receipt = write()
        except Refusal as refusal:
            worded([refusal.text])
            assert self.game_file.path.read_bytes() == before
            return None
        worded([*receipt.lines, *receipt.warnings])
        return receipt.game

    def record(self, write):
        before = self.game_file.path.read_bytes()
        game = self.attempt(write)
        if game and self.game_file.path.read_bytes() == before:
            assert game == self.done[-1], "only a repeat records nothing"
        elif game:
            self.done, self.undone = [*self.done, game], []

    @rule(steps=st.integers(1, 5), luck=LUCK)
    def play_on(self, steps, luck=None):
        self.use(luck)
        for _ in range(steps):
            self.record(lambda: self.game_file.enter(lambda game: self.the_next_thing(self.rng, game)))
            self.suffer_a_mishap()

    @rule(luck=LUCK)
    def suffer_a_mishap(self, luck=None):
        self.use(luck)
        self.record(lambda: self.game_file.enter(lambda game: a_mishap(self.rng, game)))

    @precondition(lambda self: isinstance(self.done[-1], TeamGame))
    @rule(luck=LUCK)
    def members_change(self, luck=None):
        self.use(luck)
        self.record(lambda: self.game_file.enter(lambda game: a_change_of_members(self.rng, game)))

    @rule(accept=st.booleans(), luck=LUCK)
    def amend(self, accept, luck=None):
        self.use(luck)

        def write():
            game, history = self.game_file.read(), self.game_file.history
            correction = a_correction(self.rng, history.in_force(), game)
            proposal = propose(history, game, correction, Answers(accept_counts=accept))
            worded(proposal.lines)
            return self.game_file.amend(proposal.replaces, history.revision)

        self.record(write)

    @rule(redo=st.booleans())
    def undo(self, redo):
        assert (self.attempt(lambda: self.game_file.undo(row=self.game_file.history.done[-1].id)) is None) == (
            len(self.done) == 1
        )
        if len(self.done) > 1:
            self.undone.append(self.done.pop())
        if redo and self.undone:
            self.done.append(self.undone.pop())
            assert self.attempt(self.game_file.redo) == self.done[-1]

    @invariant()
    def the_file_replays_to_the_model_under_the_full_checks(self):
        fresh = ElectionFile(self.game_file.path)
        assert fresh.read() == self.game_file.read() == self.done[-1]
        setup, *entries = (entry for row in fresh.history.in_force().values() for entry in row)
        assert referee.enter(referee.start(setup), *entries) == self.done[-1]

    @invariant()
    def cards_and_people_add_up(self):
        game = self.done[-1]
        pledged = Counter(
            card
            for held in (*(t.pledges for t in game.terms), game.handed_in)
            for cards in held.values()
            for card in cards
        )
        allowed = Counter(ruling.card for _, ruling in game.rulings if isinstance(ruling, e.AllowCard))
        dealt = Counter(card for cards in game.dealt.values() for card in cards)
        for card in game.setup.deck if game.deck and not game.in_lobby else ():
            copies = max(card.copies, dealt[card.id])
            assert game.unpledged[card.id] == copies + allowed[card.id] - pledged[card.id] >= 0
        assert game.present == {number for number, player in game.players.items() if player.presence == "here"}
        assert all(len(set(lineup)) == len(lineup) for lineup in game.schedule)
        for row in standings(game).rows:
            assert row.score is None or row.score == sum(line.points for line in score_lines(game, row.player))
            assert row.player.remains or row.rank is None

    @invariant()
    def every_view_can_be_drawn(self):
        game, show = self.done[-1], read_show(self.game_file)
        worded([*status_lines(game), hint(game), *explanation(game, standings(game).rows[0].player.number)])
        assert results_csv(game).count(b"\n") == len(standings(game).rows) + 1
        room = room_state(show, EarlierRanks().of(self.game_file.history, show))
        assert room["frozen"] == (game.phase in ("tally", "finished")) == (room["standings"] == [])
        assert desk_state(show)["timeline"]
        assert all(say(script(show, shot), "ja") for shot in show.running_order())

    def kinds_entered(self):
        records = self.game_file.history.records
        return {type(entry) for each in records for row in (each.entries, *each.replaces.values()) for entry in row}

    def teardown(self):
        if hasattr(self, "done"):
            history = self.game_file.history
            assert audit(self.game_file.path, RULES) == history.revision
            worded([log_table(history, history.records, self.game_file.describer(self.game_file.read()))])
            self.folder.cleanup()


def run(machine, evenings, luck):
    limits = settings(
        max_examples=evenings,
        stateful_step_count=40,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(luck)(machine), settings=limits)
