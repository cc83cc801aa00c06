"""Commands ask only on a terminal."""

import pytest

from staff.election.rules import entries as e
from tests.support.games import laws
from tests.support.terminal import ENTER


def test_enact_asks_for_a_missing_choice(staff, terminal):
    staff.create()
    staff.play(("drift", "noblue"))
    staff.open(("repeal", "idle"))
    staff.count()
    assert (
        terminal("enact").shows("[drift] Each term: red up 1", "Number in brackets").type("DRIFT", ENTER).exit_code()
        == 0
    )
    assert laws(staff.game) == ["noblue"]


@pytest.mark.parametrize(("answer", "code", "votes", "winner"), [("1", 0, 4, 2), ("２", 0, 4, 1), ("", 1, 10, 1)])
def test_amend_offers_to_keep_the_winners(staff, terminal, answer, code, votes, winner):
    staff.create()
    staff.play()
    asked = terminal("amend", "count", 1, 4, 10, 1, 0, 0).shows("Term 1 winners", "2 keep the winners")
    assert asked.type(answer, ENTER).exit_code() == code
    assert (staff.game.terms[0].votes[1], staff.game.terms[0].winners[0]) == (votes, winner)


def test_a_yes_to_a_game_that_has_moved_on_is_refused(staff, terminal):
    staff.create()
    staff.play()
    asked = terminal("amend", "count", 1, 9, 4, 2, 0, 0).shows("Record it?")
    staff.record(e.Rename(1, "Kai"))
    assert asked.type("y", ENTER).shows("moved on").exit_code() == 1


def test_a_ruling_asks_for_its_reason(staff, terminal):
    staff.create()
    assert terminal("rule", "cash", 1, -5).shows("Reason").type("late fee", ENTER).exit_code() == 0
    assert staff.game.rulings[0][1].reason == "late fee"
