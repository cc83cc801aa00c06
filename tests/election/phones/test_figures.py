"""Every figure that a phone is sent, against what then happens; and none follows what the player may not know."""

import random

import pytest
from msgspec.structs import replace

from staff.core.colours import Colour, tallied
from staff.election.board import controls
from staff.election.paperless import joining as door
from staff.election.paperless import sending
from staff.election.phones.accounts import Copy, accounts
from staff.election.phones.evening import Evenings
from staff.election.phones.hand import hand_data
from staff.election.questions import entries_for
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.rules.hands import hand_of
from staff.election.rules.scoring import standings
from tests.support import games, party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.marks import first_is_quick
from tests.support.playing import DRAWS, TRADING, put_up

# Of the standard deck: cards that ask, compare players, draw, or count at the end.
LIVELY = ("47", "48", "20", "49", "50", "7", "91", "92", "21", "22", DRAWS, "60", "69", "70", "81", "87", "90", "71")


class Room:
    def __init__(self, staff):
        self.staff, self.feed = staff, ElectionFeed(staff.path)

    def page(self, player):
        self.feed.refresh()
        return self.feed.snapshot_for(player)

    def hand(self, player, pair=()):
        self.feed.refresh()
        return hand_data(self.feed.phones.show, player, pair)

    def evening(self, player):
        self.feed.refresh()
        return Evenings().of(self.feed.phones.show, self.staff.game_file.history.entries(), player)

    def offer(self, player, partner, gives, gets):
        with self.staff.game_file.ledger.writing() as writing:
            id = str(len(writing.party.mail.offers))
            sending.make_offer(writing, player, id, partner, gives, gets, blind=False)

    def accept(self):
        with self.staff.game_file.ledger.writing() as writing:
            sending.settle(writing, *writing.party.mail.open_offers.values(), True)


def scores(game):
    return {row.player.number: row.score for row in standings(game).rows}


def holds(gain, change):
    return gain[0] <= change <= gain[1]


def a_trade(room, rng):
    pair = rng.sample(sorted(room.staff.game.players), 2)
    held = (room.staff.game.players[each].holding.chips for each in pair)
    room.offer(*pair, *(e.Goods(tallied(rng.sample(list(Colour), 3, counts=each))) for each in held))
    shown, before = [room.page(each)["play"]["offers"][-1]["gain"] for each in pair], scores(room.staff.game)
    room.accept()
    assert shown == [scores(room.staff.game)[each] - before[each] for each in pair]


def a_campaign(room, rng):
    staff = room.staff
    term, lineup = staff.game.term_number + 1, staff.game.upcoming[0]
    pledges = {each: (rng.choice(hand_of(staff.game, each)), rng.choice(LIVELY)) for each in lineup}
    staff.record(e.Deal(tuple(e.Share(each, cards[1:]) for each, cards in pledges.items())), e.OpenTerm(term, lineup))
    in_hand = {each: room.hand(each, cards)["pair"] for each, cards in pledges.items()}
    staff.game_file.enter(lambda _: [*(e.Pledge(term, *each) for each in pledges.items()), e.OpenVote(term)])
    assert in_hand == {each: room.page(each)["me"]["advice"][str(each)] for each in lineup}
    party.cast(staff, {voter: rng.choice(lineup) for voter in staff.game.voters(staff.game.terms[-1])})
    staff.record(e.CloseVote(term))


def an_enactment(room, rng):
    """Gives the kinds of figure that were held to it."""
    staff, shown, colours, kinds = room.staff, [], [], set()
    while (game := staff.game).open_term:
        before, question = scores(game), next(iter(staff.game_file.questions(game)))
        values = [option.value for option in question.options]
        answer = rng.sample(values, len(values) if question.kind == "janken" else min(1, len(values)))
        outlooks = [(each, room.page(each)["me"]["outlook"]) for each in game.players]
        shown += outlooks
        if isinstance(question.want, wants.WantOrder | wants.WantOption):
            own = room.page(question.player)["play"]["questions"][0]
            shown.append((question.player, own["gains"][answer[0]]))
            colours += [(question.want.choice, own["prices"])] if "prices" in own else []
            kinds.add(own["shown"]["kind"])
        staff.record(*entries_for(game, question.want, answer))
    term, after = staff.game.terms[-1], scores(staff.game)
    assert all(holds(gain, after[player] - before[player]) for player, gain in shown if gain)
    # With nothing left to choose or draw, the figure is one number.
    assert term.drawn or all(gain[:2] == (after[player] - before[player],) * 2 for player, gain in outlooks)
    for choice, prices in colours:
        steps = [step for step in term.steps if (step.player, step.card) == (choice.player, choice.card)]
        assert all(map(holds, prices, steps[choice.copy - 1].before))
    return kinds | {"draw"} if term.drawn else kinds


@pytest.mark.long
def test_in_random_games_every_figure_holds_what_then_happens(staff):
    kinds = set()
    for seed in range(4):
        staff.path.unlink(missing_ok=True)
        party.started(staff, 13, deck="standard", seed=seed)
        done(staff, "board advice on")
        room, rng = Room(staff), random.Random(seed)
        party.voting(staff, (TRADING, "91"), ("81", "41"), others=("12", "15"))
        party.cast(staff, party.BALLOTS)
        staff.record(e.CloseVote(1), e.Enact(1))
        while staff.game.upcoming:
            if room.page(1)["play"]["trading"]:
                a_trade(room, rng)
            a_campaign(room, rng)
            kinds |= an_enactment(room, rng)
        staff.record(e.Finish())
        put_up(staff, "podium")
        for player, score in scores(staff.game).items():
            parts = dict(room.evening(player)["parts"])
            assert (sum(parts.values()), parts["start"], "rulings" in parts) == (score, 100, False)
    assert kinds == {"order", "colour", "choice", "draw"}


@pytest.fixture
def room(staff):
    """Everyone has 5 red and 5 blue."""
    party.started(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in range(1, 11)])
    return Room(staff)


def test_a_card_is_put_down_for_what_it_did_to_the_chips_that_were_held_then(staff, room):
    party.play(staff, ("zero", "trade"))
    room.offer(6, 7, e.Goods(chips(blue=1)), e.Goods(chips(red=4)))
    room.accept()
    party.play(staff, ("up", "noblue"))
    staff.record(e.Adjust("a prize", 6, e.Goods(points=7)))
    account = accounts(staff.game_file.history.entries())[6]
    by_name = {cause.card.id if isinstance(cause, Copy) else cause: points for cause, points in account.items()}
    assert by_name == {"start": 100, "zero": -50, "trades": -10, "up": 90, "rulings": 7}


def told(room, player):
    return {each["id"]: (each["points"], each["own"]) for each in room.evening(player)["best"]}


def test_a_law_is_ones_own_pledge_only_for_what_ones_own_copy_did(staff, room):
    party.play(staff, ("drift", "idle"))
    party.play(staff, second=("drift", "idle"))
    assert told(room, 2) == {"drift": (5, 0)}
    party.play(staff)
    assert (told(room, 1), told(room, 2), told(room, 6)) == tuple({"drift": (15, own)} for own in (10, 5, 0))


def test_a_law_for_the_end_is_put_down_for_the_bonus_that_is_announced(staff, room):
    staff.record(e.CountChips(7, chips(red=6, blue=4)))
    party.play(staff, ("baron", "trade"))
    room.offer(6, 7, e.Goods(chips(blue=1)), e.Goods(chips(red=1)))
    room.accept()
    assert told(room, 6) == {"baron": (standings(staff.game).of(6).bonus, 0)} == {"baron": (30, 0)}
    assert room.evening(7)["parts"] == [("start", 100)]


def test_a_voter_is_told_the_term_both_ways_whoever_she_backed(staff, room):
    party.play(staff, ("draw", "idle"))
    party.voting(staff, ("up", "idle"))
    party.cast(staff, {6: 1, 7: 1, 8: 2, 9: 2, 10: 3})
    room.page(6)
    staff.record(e.CloseVote(2), e.Janken(2, (1, 2)))
    for voter in (6, 10):
        me = room.page(voter)["me"]
        plain = me["chips"][0] * 10
        assert [gain[:2] for gain in me["by_backing"]] == [(plain + 10, plain + 20), (plain, plain)]
    assert room.page(3)["me"]["by_backing"] is None


@first_is_quick("then", ["amend candidates 1 6 2 3 4 5 --yes", "leave 1", "board freeze"])
def test_whoever_takes_a_released_seat_is_told_only_that_a_ballot_is_in(staff, room, then):
    party.holding(staff, 6, "idle", "idle")
    party.voting(staff)
    party.cast(staff, {7: 1, 8: 2, 9: 2, 10: 3})
    for voter in (7, 8):
        done(staff, f"release {voter}")
        with staff.game_file.ledger.writing() as writing:
            door.join(writing, f"another {voter}", player=voter)
    done(staff, then)

    def votes():
        return [room.page(voter)["play"]["vote"] for voter in (7, 8)]

    assert votes() == [{"status": "open", "candidate": None, "sealed": True}] * 2
    done(staff, "vote close")
    assert votes() == [{"status": "closed", "candidate": None}] * 2
    assert staff.game.terms[0].ballots[8] == 2
    done(staff, "undo")
    party.cast(staff, {7: 3})
    assert [vote["candidate"] for vote in votes()] == [3, None]


def test_a_colour_is_priced_as_it_will_be_after_the_runner_ups_cards(staff, room):
    party.voting(staff, ("pick", "idle"), ("up", "pick"))
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(1))
    assert room.page(1)["play"]["questions"][0]["prices"][:2] == [(20, 24), (10, 14)]
    staff.record(*entries_for(staff.game, wants.wanted(staff.game), ["yellow"]))
    assert room.page(1)["play"]["questions"][0]["prices"][:2] == [(20, 20), (14, 14)]


def test_the_known_game_has_no_seed_no_ballot_and_no_other_hand(staff, room):
    party.play(staff, ("draw", "idle"))
    party.play(staff)
    room.page(6)
    known = room.feed.phones.show.as_known(6)
    assert staff.game.setup.seed and staff.game.terms[-1].ballots and staff.game.terms[-1].drawn
    assert (known.setup.seed, list(known.dealt)) == (0, [6])
    assert not any(term.ballots or term.drawn for term in known.terms)
    assert replace(known, setup=staff.game.setup).players == staff.game.players


@first_is_quick("law", ["baron", "at end: if most cash then -4"])
def test_while_frozen_no_figure_follows_what_others_hold(staff, law):
    party.started(staff, deck=games.deck_of("at end: if most cash then -4"))
    room = Room(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in range(1, 11)])
    party.play(staff, (law, "trade"))
    party.holding(staff, 6, law, "repeal")
    staff.stage(controls.freeze)
    staff.record(e.Adjust("a prize", 6, e.Goods(chips(red=1), cash=5)))
    party.voting(staff, (law, "pick"), ("repeal", "idle"))
    room.offer(6, 7, e.Goods(chips(red=2), cash=5), e.Goods(chips(blue=1)))

    def seen():
        page = room.page(6)
        return page["me"], page["play"]["offers"], room.hand(6, (law, "repeal"))

    def without_and_with_a_secret():
        plain = seen()
        staff.record(e.Adjust("a prize", 8, e.Goods(chips(red=4), cash=50)))
        other = seen()
        staff.game_file.undo()
        return plain, other

    plain, other = without_and_with_a_secret()
    assert plain == other and plain[0]["provisional"]
    party.cast(staff, party.BALLOTS)
    staff.record(e.CloseVote(2))
    plain, other = without_and_with_a_secret()
    assert plain == other and plain[0]["outlook"]
    done(staff, "board unfreeze")
    assert all(one != two for one, two in zip(*without_and_with_a_secret(), strict=True))


def test_at_the_end_a_law_for_the_most_is_settled_only_as_the_reveal_reaches_the_player(staff, room):
    party.play(staff, ("baron", "idle"))
    staff.record(e.EndEarly(), e.Adjust("a prize", 8, e.Goods(chips(red=1))), e.Finish())
    me = room.page(6)["me"]
    assert (me["score"], me["provisional"], room.evening(6)["parts"]) == (130, True, None)
    put_up(staff, "podium")
    me = room.page(6)["me"]
    assert (me["score"], me["provisional"]) == (100, False)
    assert room.evening(6)["parts"] == [("start", 100)]


def test_of_two_trades_on_the_same_terms_one_is_undone_at_a_time(staff, room):
    party.play(staff, ("trade", "idle"))
    for _ in range(2):
        room.offer(6, 7, e.Goods(chips(red=1)), e.Goods(chips(blue=1)))
        room.accept()

    def undone():
        return [[each["status"] for each in room.page(player)["play"]["offers"]].count("undone") for player in (6, 7)]

    for change, count in (("undo", 1), ("undo", 2), ("redo", 1), ("redo", 0)):
        done(staff, change, answers=["1"])
        assert undone() == [count, count]


def test_each_tiebreak_is_told_to_both_whom_it_parts(staff, room):
    party.play(staff)
    holdings = {3: chips(red=11), 4: chips(red=4, blue=3, pink=3)}
    staff.record(*(e.CountChips(*each) for each in holdings.items()), e.Adjust("a fine", 3, e.Goods(points=-10)))
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    put_up(staff, "podium")

    def told(player):
        return [(each["side"], each["by"]) for each in room.page(player)["me"]["rank"]["level"]]

    assert told(2) == [("behind", "votes"), ("ahead", "wins")]
    assert told(4) == [("behind", "chips"), ("ahead", "colours")]
    assert told(6) == [("level", None)] * 2
    staff.record(e.FinalJanken((10, 9, 8, 7, 6, 5)))
    put_up(staff, "podium")
    assert told(6) == [("behind", "janken"), ("ahead", "janken")]
