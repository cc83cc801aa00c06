"""A price that staff have set outside a cap, as docs/deck.md describes it."""

import pytest

from staff.core.colours import Colour
from staff.election.rules.entries import SetPrice
from staff.election.rules.referee import enter
from tests.support.games import deck_of, new, played, prices


@pytest.mark.parametrize(
    ("effect", "red"),
    [("blue +1", 99), ("allow trading", 99), ("red -1", 70), ("floor blue 5", 70), ("freeze blue", 70)],
)
def test_it_stays_until_that_colour_moves_or_the_limits_change(effect, red):
    capped = played(new(deck=deck_of("cap all 70", effect)), ("cap all 70", "idle"))
    ruled = enter(capped, SetPrice("ruled", Colour.RED, 99))
    assert prices(played(ruled, (effect, "idle")))["red"] == red
