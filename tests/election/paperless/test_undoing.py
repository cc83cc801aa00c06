"""Undo when players' own entries lie on top of staff's."""

import re

import pytest

from staff.election.paperless import joining, sending
from staff.election.paperless.trades import parties_to
from staff.election.rules.entries import Goods
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.hosting import Client
from tests.support.terminal import ENTER, UNDO


def trade(staff, player, partner, cash):
    with staff.game_file.ledger.writing() as writing:
        id = str(len(writing.party.mail.offers))
        sending.make_offer(writing, player, id, partner, Goods(cash=cash), Goods(), blind=False)
        [offer] = writing.party.mail.open_offers.values()
        assert parties_to(writing.party, offer) == (player, partner)
        sending.settle(writing, offer, accepts=True)


def cash(staff):
    return [staff.game.players[number].cash for number in (1, 2, 3)]


@pytest.fixture
def slip(staff):
    """Player 2 has 10 honestly, and player 1 has 500 by a slip. Then 2 pays 3."""
    party.started(staff)
    party.play(staff, ("trade", "idle"), ("cash", "idle"))
    done(staff, "rule cash 1 500 --reason slip")
    trade(staff, 2, 3, 4)


@pytest.mark.parametrize(("way", "left"), [(0, [500, 10, 0]), (1, [0, 6, 4])])
def test_without_a_terminal_it_refuses_and_names_both_ways(staff, slip, way, left):
    ways = re.findall(r"`staff (undo \d+)`", staff.refuses("undo"))
    done(staff, ways[way])
    assert cash(staff) == left
    assert "is not the next" in refusal(staff, ways[way])
    done(staff, "check", "redo", "check")
    assert cash(staff) == [500, 6, 4]


def test_a_terminal_asks(staff, slip):
    assert "500" in refusal(staff, "undo", [""])
    done(staff, "undo", answers=["2"])
    assert cash(staff) == [0, 6, 4]


def test_the_console_asks(staff, slip, terminal):
    console = terminal("run").shows("term 2").type(UNDO).shows("What should be taken back?")
    console.type("2", ENTER).shows("Took back")
    assert cash(staff) == [0, 6, 4]


def test_the_host_chooses(staff, slip, serve):
    host = Client(staff, serve())
    asked = host.preview("undo")[1]
    assert (asked["id"], len(asked["choices"])) == (None, 2)
    own = asked["choices"][1]["action"]
    assert host.act(host.preview(**own)[1]["id"], **own)[0] == 200
    assert cash(staff) == [0, 6, 4]


def test_trades_that_depend_on_the_slip_go_with_it_and_come_back_in_order(staff, slip):
    trade(staff, 1, 3, 100)
    trade(staff, 3, 2, 50)
    trade(staff, 2, 3, 1)
    assert refusal(staff, "undo", [""]).count("goes too") == 2
    assert done(staff, "undo", answers=["2"]).count("Took back") == 3
    assert cash(staff) == [0, 5, 5]
    assert "Still taken back" in done(staff, "redo")
    done(staff, "redo", "redo", "check")
    assert "with the trades that depend on it" in refusal(staff, "undo")
    assert cash(staff) == [400, 55, 55]


def test_undoing_the_law_takes_its_trades_too(staff, slip):
    done(staff, "undo", "undo", answers=["2"])
    assert (staff.game.phase, cash(staff)) == ("elected", [0, 0, 0])


def test_an_arrival_on_top_is_not_taken_back_unasked(staff):
    party.create(staff)
    party.seat(staff, "Ann")
    done(staff, "rename 1 Typo")
    party.seat(staff, "Bem")
    with staff.game_file.ledger.writing() as writing:
        joining.rename(writing, 2, "Ben")
    assert "Ben" in refusal(staff, "undo")
    done(staff, "undo", answers=["2"])
    assert [player.name for player in staff.game.remaining] == ["Ann", "Ben"]
