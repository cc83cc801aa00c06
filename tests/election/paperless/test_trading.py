"""Offers between players (P10)."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.marks import first_is_quick
from tests.support.processes import until

RED = {"chips": chips(red=1)}


@pytest.fixture
def room(staff, serve):
    """Trading is allowed. Player 1 has 10 in cash, and everyone 5 red and 5 blue."""
    paths = party.started(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in paths])
    party.play(staff, ("trade", "cash"))
    return party.phones_for(serve(), paths)


def held(staff, *players):
    return [(each.holding.chips[0], each.cash) for each in staff.game.people(players)]


def test_an_accepted_trade_is_one_entry_however_often_it_is_sent(staff, room):
    assert [room[1].offer(2, {"cash": 7}, RED, id="a")[0] for _ in range(2)] == [200, 200]
    (question,) = room[2].questions("trade")
    assert (room[1].questions("trade"), room[1].answer(question, True)[0]) == ([], 409)
    assert [room[2].answer(question, answer)[0] for answer in (True, True, False)] == [200, 200, 409]
    assert room[1].offer(2, {"cash": 7}, RED, id="a")[0] == 200
    assert (held(staff, 1, 2), room[2].questions("trade")) == ([(6, 3), (4, 7)], [])
    assert room[1].call("/api/withdraw", {"id": "a"})[0] == 409
    done(staff, "undo", answers=["1"])
    assert (held(staff, 1, 2), room[2].questions("trade")) == ([(5, 10), (5, 0)], [])


def test_a_declined_or_withdrawn_offer_moves_nothing(staff, room):
    room[1].offer(2, RED)
    room[1].offer(3, RED, id="a")
    withdrawn = room[3].question("trade")
    assert room[2].answer(room[2].question("trade"), False)[0] == 200
    room[4].call("/api/withdraw", {"id": "a"})
    assert room[3].questions("trade") == [withdrawn]
    room[1].call("/api/withdraw", {"id": "a"})
    assert room[3].answer(withdrawn, True)[0] == 409
    assert held(staff, 1, 2, 3) == [(5, 10), (5, 0), (5, 0)]


def test_the_same_cash_offered_to_two_is_paid_once(staff, room):
    for partner in (2, 3):
        room[1].offer(partner, {"cash": 10}, RED)
    asked = [(room[partner], room[partner].question("trade")) for partner in (2, 3)]
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(lambda each: each[0].answer(each[1], True)[0], asked)) == [200, 409]
    assert held(staff, 1) == [(6, 0)]


@first_is_quick(
    "line", ["rule cash 1 -4 --reason x", "chips 2 blue=10", "rule abolish trade --reason x", "leave 1", "end --yes"]
)
def test_an_offer_lapses_for_good(staff, room, line):
    room[1].offer(2, {"cash": 7}, RED)
    question = room[2].question("trade")
    done(staff, line, "undo")
    assert (room[2].questions("trade"), room[2].answer(question, True)[0]) == ([], 409)


def test_an_offer_that_cannot_be_kept_is_refused(staff, room):
    for partner in (2, 3, 4):
        assert room[1].offer(partner, RED)[0] == 200
    before = staff.contents()
    for sender, offer, words in [
        (1, (5, RED), "3 offers open"),
        (1, (2, RED), "already"),
        (2, (2, RED), "another player"),
        (2, (99, RED), "another player"),
        (2, (3,), "empty"),
        (2, (3, {"cash": 1}), "You do not have"),
        (2, (3, RED, {"chips": chips(pink=1)}), "does not have"),
        (2, (3, {"cash": -1}), "cash"),
    ]:
        assert words in room[sender].offer(*offer)[1]["error"]
    assert staff.contents() == before
    done(staff, "rule abolish trade --reason x")
    assert "No law" in room[2].offer(3, RED)[1]["error"]


def test_while_frozen_neither_holdings_nor_offers_tell_what_others_have(staff, room):
    done(staff, "board freeze")
    frozen = room[2].call("/api/holdings")[1]
    done(staff, "rule cash 3 50 --reason x")
    assert (room[2].call("/api/holdings")[1], frozen["frozen"]) == (frozen, True)
    assert [room[2].offer(partner, RED, {"cash": 50})[0] for partner in (3, 4)] == [200, 200]
    assert [room[partner].answer(room[partner].question("trade"), True)[0] for partner in (3, 4)] == [200, 409]


def test_a_bot_takes_a_good_offer_and_declines_a_bad_one(staff, serve):
    paths = party.started(staff, people=8, bots=2)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in range(1, 11)])
    party.play(staff, ("trade", "idle"))
    phone = party.Phone(serve(), paths[3])
    phone.offer(1, {"chips": chips(blue=2)}, RED)
    phone.offer(2, {}, RED)
    until(lambda: len(staff.game_file.read_party().mail.outcomes) == 2)
    assert held(staff, 1, 2, 3) == [(4, 0), (5, 0), (6, 0)]
