"""The state machine for paperless games, with phones that send at any moment."""

import random
import tempfile
from functools import partial
from pathlib import Path

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from staff.core.text import Refusal
from staff.election.board.room import room_state
from staff.election.board.settings import EarlierRanks, read_show
from staff.election.cards.base import CardSpec
from staff.election.game_file import ElectionFile
from staff.election.paperless import joining as door
from staff.election.paperless import questions, sending, trades
from staff.election.phones.accounts import accounts
from staff.election.phones.hand import hand_data
from staff.election.phones.holdings import holdings_data
from staff.election.phones.play import play_data
from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.rules.hands import hand_of
from staff.election.rules.scoring import standings
from staff.election.setup import lobby
from staff.election.views.loose_ends import owed_lines
from staff.journal.question_ids import QuestionIds
from tests.support import any_evening, party
from tests.support import teams as team_games
from tests.support.any_evening import LUCK, Evening, some_votes, worded
from tests.support.games import DECK, DESIGNED, chips
from tests.support.house_cards import HOUSE
from tests.support.processes import Staff

# Laws for backers and for trading come often.
LIVELY = (*DECK, *(CardSpec(f"{effect}!", effect, 300) for effect in ("allow trading", "each term: backers draw 1")))
LIVELY += DESIGNED + HOUSE


class Party(Evening):
    @initialize(people=st.sampled_from([4, 11]), bots=st.sampled_from([0, 4]), luck=LUCK, teams=st.booleans())
    def start(self, people, bots, luck, teams=False):
        self.luck, self.rng, self.folder = luck, random.Random(luck), tempfile.TemporaryDirectory()
        staff = Staff(Path(self.folder.name))
        self.game_file, self.sent = staff.game_file, []
        if teams:
            game = team_games.create(staff, deck=LIVELY, seed=luck)
        else:
            game = party.create(staff, bots, ["Aki", "Ben"], LIVELY, seed=luck)
        self.done, self.undone = [game], []
        for number in range(people):
            self.send(lambda writing, number=number: door.join(writing, str(number), "Kai"))

    def the_next_thing(self, rng, game):
        match wants.wanted(game):
            case wants.WantStart():
                return lobby.start(game, with_bots=True)
            case wants.WantPledges(term, missing) if game.phase != "campaign" or not self.all_have_chosen():
                return [e.Pledge(term.number, missing[0], tuple(rng.sample(hand_of(game, missing[0]), 2)))]
            case wants.WantPledges(term) | wants.WantOpenVote(term) | wants.WantCloseVote(term):
                if rng.random() < 0.15:
                    return [e.Count(term.number, term.candidates, some_votes(rng, game, term))]
                return [(e.CloseVote if game.is_voting else e.OpenVote)(term.number)]
            case wants.WantBackers(term):
                return [e.NameBackers(term.number, tuple(sorted(game.voters(term))[::2]))]
            case wants.WantChips():
                raise AssertionError("every holding is exact")
        return any_evening.the_next_thing(rng, game)

    def all_have_chosen(self):
        now = self.game_file.ledger.party
        return all(map(now.pledge_of, now.game.terms[-1].candidates))

    def send(self, job):
        """A job that is refused shares its transaction with others, so it must have written nothing."""
        with self.game_file.ledger.writing() as writing:
            before = writing.party.game, len(writing.party.mail.posts)
            try:
                job(writing)
            except Refusal as refusal:
                worded([refusal.text])
                assert (writing.party.game, len(writing.party.mail.posts)) == before
        if self.game_file.read() is not before[0]:
            self.done, self.undone = [*self.done, self.game_file.read()], []

    @rule(steps=st.integers(1, 6), luck=LUCK)
    def play_on(self, steps, luck=None):
        self.use(luck)
        for _ in range(steps):
            self.phones_answer()
            self.record(lambda: self.game_file.enter(lambda game: self.the_next_thing(self.rng, game)))
        self.suffer_a_mishap()

    @rule(luck=LUCK)
    def the_time_changes(self, luck=None):
        self.use(luck)
        self.record(lambda: self.game_file.enter(lambda _: [e.SetMinutes(self.rng.choice([90, 600]))]))

    @rule(luck=LUCK)
    def phones_answer(self, luck=None):
        self.use(luck)
        rng, now = self.rng, self.game_file.read_party()
        asked = [(player, *each) for player in now.seats for each in questions.posts_wanted_of(now, player).items()]
        asked += [(None, *each) for each in questions.admissions(now).items()]
        for player, id, question in rng.sample(asked, min(4, len(asked))):
            self.sent.append((player, id, [option.value for option in rng.sample(question.options, question.size)]))
            self.send(lambda writing: sending.answer(writing, *self.sent[-1]))

    @rule(luck=LUCK)
    def an_old_answer_comes_again(self, luck=None):
        self.use(luck)
        now = self.game_file.read_party()
        posts = len(now.mail.posts)
        for sent in self.sent[-9:]:
            if sent[1] in now.mail.answers and sent[0] in (None, *now.seats):
                self.send(lambda writing, sent=sent: sending.answer(writing, *sent))
        assert len(self.game_file.read_party().mail.posts) == posts

    @rule(luck=LUCK)
    def phones_do_something(self, luck=None):
        self.use(luck)
        rng, now = self.rng, self.game_file.read_party()
        one, other = rng.sample(list(now.seats), 2)
        goods = [e.Goods(chips(**{colour: rng.randint(0, 2)})) for colour in ("red", "blue")]
        self.send(lambda writing: sending.make_offer(writing, one, str(rng.random()), other, *goods, False))
        self.send(
            rng.choice(
                [
                    lambda writing: door.join(writing, str(rng.random()), "Late"),
                    lambda writing: door.join(writing, str(rng.randrange(12)), player=one),
                    lambda writing: door.release(writing, one),
                    lambda writing: writing.post(*writing.party.giving_the_floor(writing.party.campaigning[:2])),
                ]
            )
        )

    @invariant()
    def every_score_is_exact_unless_a_card_is_owed_and_every_offer_can_be_paid(self):
        now = self.game_file.read_party()
        if not now.game.in_lobby:
            known = "estimate" if owed_lines(now.game) and not now.game.finished else "exact"
            assert {row.certainty for row in standings(now.game).rows if row.player.remains} == {known}
        assert not trades.lapsed(now)
        assert ElectionFile(self.game_file.path).read_party().mail.posts == now.mail.posts

    @invariant()
    def every_view_can_be_drawn(self):
        if not self.done[-1].in_lobby:
            super().every_view_can_be_drawn()
        show = read_show(self.game_file)
        room, ids = room_state(show, EarlierRanks().of(self.game_file.history, show)), QuestionIds(self.game_file)
        now, term = show.party, show.party.game.open_term
        worded([question.text for question in questions.for_the_host(now, ids.open()).values()])
        assert len(holdings_data(show)["players"]) == len(now.game.remaining)
        for player in {max(now.seats), *(term.winners or term.candidates[:1] if term else ())}:
            own = play_data(now, player, room["board"], ids.open, partial(show.as_known, player), True)
            assert set(own["hand"]) <= {card["id"] for card in hand_data(show, player, own["hand"][:2])["cards"]}
        told = accounts(self.game_file.history.entries())
        assert all(told[row.player.number].total() == (row.score or 0) for row in standings(now.game).rows)
