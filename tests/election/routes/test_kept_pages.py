"""A feed keeps what it can of each page. What it sends must be what a feed started that moment would."""

import random

import pytest

from staff.election.board import controls
from staff.election.bots.seated import SeatedBots
from staff.election.paperless import sending
from staff.election.paperless.questions import posts_wanted_of
from staff.election.paperless.signing import Signed
from staff.election.questions import entries_for
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.teams.state import members_of
from tests.support import games, party, phones, teams
from tests.support.commands import done, typed
from tests.support.scribe import an_evening

# With these, who else wins can matter to a voter, and a win to a score.
CARDS = (
    *("pick", "baron", "repeal", "up", "draw"),
    *("winners get 2 red", "losers get 3 red", "at end: if most red then +20", "at end: +10 per win"),
)
# With these, the count itself can change anyone's score or advice.
BY_THE_COUNT = (
    "at end: if most votes then +7",
    "at end: if fewest wins then +3",
    "at end: +1 per vote",
    "backers cash +5",
)
DECK = games.deck_of(*CARDS[5:], *BY_THE_COUNT)


class Witness:
    def __init__(self, staff):
        self.staff, self.feed, self.kept = staff, ElectionFeed(staff.path), 0

    def check(self):
        fresh = ElectionFeed(self.staff.path)
        earlier = self.feed.phones and dict(self.feed.phones._made)
        for feed in (self.feed, fresh):
            feed.refresh()
        assert self.feed.room == fresh.room
        for player in self.staff.game.players:
            page = self.feed.snapshot_for(player)
            assert page == fresh.snapshot_for(player)
            if earlier and page["play"] and page is not earlier.get(player, page):
                self.kept += page["play"]["hand"] is earlier[player]["play"]["hand"]


def phones_answer(staff, rng):
    with staff.game_file.ledger.writing() as writing:
        for player in rng.sample(list(writing.party.seats), 5):
            for id, question in posts_wanted_of(writing.party, player).items():
                if question.kind == "ballot" or rng.random() < 0.2:
                    values = [option.value for option in rng.sample(question.options, question.size)]
                    seats = [writing.party.own_seats[each.number] for each in members_of(writing.party.game, player)]
                    sending.answer(Signed(writing, rng.choice(seats)) if seats else writing, player, id, values)


def next_step(game, question, rng, deck):
    values = [option.value for option in question.options]
    match question.want:
        case wants.WantPledges(term):
            cards = tuple(rng.sample(deck, 2))
            return [e.Deal((e.Share(question.player, cards),)), e.Pledge(term.number, question.player, cards)]
        case wants.WantCloseVote(term) if rng.random() < 0.2:
            return [e.Count(term.number, term.candidates, games.winning_votes(game, term.candidates))]
        case wants.WantOrder() | wants.WantOption():
            return entries_for(game, question.want, SeatedBots(game).as_winner(question.want))
    return entries_for(game, question.want, values if question.kind == "janken" else values[:1], True)


def a_member_changes(staff, rng):
    member = rng.choice([each for each in staff.game.members.values() if each.remains])
    name, other = member.name, member.team % 12 + 1
    change = rng.choice([f"--team {other}", "--remove", f"--rename {name}x", "--speaks"])
    # A team that stands no more is refused a speaker.
    typed(staff.path, f"member {name} {change}")


@pytest.mark.long
@pytest.mark.parametrize(
    ("seed", "cards", "kind"),
    [(0, CARDS, party), (1, CARDS, party), (2, CARDS, party), (3, BY_THE_COUNT, party), (4, CARDS, teams)],
)
def test_through_a_paperless_game(staff, seed, cards, kind):
    kind.started(staff, 12, deck=DECK, seed=seed)
    witness, rng = Witness(staff), random.Random(seed)
    while (game := staff.game).phase not in ("tally", "finished"):
        entries = next_step(game, next(iter(staff.game_file.questions(game))), rng, cards)
        # These ballots are first seen together with the count.
        phones_answer(staff, rng)
        staff.record(*entries)
        witness.check()
        if game.is_voting and rng.random() < 0.3:
            for change in (staff.game_file.undo, staff.game_file.redo):
                change()
                witness.check()
        if staff.game.is_voting:
            phones_answer(staff, rng)
            witness.check()
        if kind is teams and rng.random() < 0.3:
            a_member_changes(staff, rng)
            witness.check()
        if staff.game.phase == "elected" and rng.random() < 0.3:
            staff.stage(lambda show: controls.set_advice(show, rng.choice(["auto", "on", "off"])))
            witness.check()
    assert witness.kept > (20 if cards == CARDS else 0)


@pytest.mark.long
def test_through_a_game_on_paper_with_claims(staff):
    staff.create(10, dealt=True)
    witness, rng = Witness(staff), random.Random(1)
    for entry in an_evening(staff.game, seed=1):
        if isinstance(entry, e.Count) and rng.random() < 0.5:
            phones.claim(staff, rng.randint(1, 10))
        staff.record(entry)
        witness.check()


def test_through_a_lobby(staff):
    party.create(staff, roster=["Ada", "Bo"])
    witness = Witness(staff)
    for step in (
        *("+Cy", "+Di", "+Cy", "undo", "+Eli", "undo", "undo", "redo", "+Fay", "rename 3 Gil", "leave 4"),
        *("release 3", "checkin 1", "lobby close", "lobby open", "board theme light", "+Hal", "start --fill"),
    ):
        party.seat(staff, step[1:]) if step[0] == "+" else done(staff, step)
        witness.check()


def test_through_a_lobby_of_teams(staff):
    teams.create(staff)
    witness = Witness(staff)
    for step in (
        *("+Cy", "+Di", "+Eli", "member Cy --team 2", "undo", "member Di --rename Gil", "rename 3 Owls"),
        *("member Eli --remove", "undo", "release 1", "+Hal", "start --fill"),
    ):
        party.seat(staff, step[1:]) if step[0] == "+" else done(staff, step)
        witness.check()


def test_a_teams_members_share_one_page_which_no_other_teams_newcomer_remakes(staff):
    teams.create(staff)
    paths, feed = teams.seat(staff, teams=1, size=3), ElectionFeed(staff.path)
    feed.refresh()
    before = feed.snapshot_for(1)
    party.seat(staff, "Ada")
    feed.refresh()
    assert [feed.private_snapshot("/me", phones.key_of(path)) is before for path in paths.values()] == [True] * 3


def test_a_join_remakes_no_other_page(staff):
    party.create(staff)
    feed, pages = ElectionFeed(staff.path), []
    for name in ("Ada", "Bo"):
        party.seat(staff, name)
        feed.refresh()
        pages.append(feed.snapshot_for(1))
    assert pages[0] is pages[1]


def test_a_page_has_the_winners_places(staff):
    party.started(staff)
    party.voting(staff)
    party.cast(staff, {6: 4, 7: 4, 8: 4, 9: 2, 10: 2})
    staff.record(e.CloseVote(1))
    feed = ElectionFeed(staff.path)
    feed.refresh()
    assert [each["place"] for each in feed.snapshot_for(10)["candidates"]] == [0, 2, 0, 1, 0]
