"""An evening whose every figure is known, for the tests of each export."""

from staff.core.colours import Colour
from staff.election.rules import entries as e
from tests.support import games

HOSTILE = ("=1+1", "<script>alert(1)</script>", "#N/A", '"><img src=x>&amp;', "_x0041_{name}")


def eventful(staff):
    """Red goes 10, 20, 21, 0. Player 2 leads throughout, until player 6's chips are counted."""
    staff.create(dealt=True, names=[*HOSTILE, *(f"P{number}" for number in range(6, 21))])
    staff.play(("up", "drift"), ("cash", "rise"), votes=(12, 2, 1, 0, 0))
    staff.play(("fall", "noblue"), ("repeal", "idle"), votes=(6, 5, 2, 2, 0), choices=[("repeal", "drift")])
    staff.record(e.Abolish("misread", "noblue"), e.Rename(7, "Typo"))
    staff.game_file.undo()
    staff.play(("zero", "idle"), votes=(7, 4, 3, 1, 0))
    staff.record(e.Reinstate("read again", "noblue"), e.SetPrice("=fair", Colour.PINK, 12), e.EndEarly())
    return staff.record(e.CountChips(6, games.chips(pink=9, white=1)), e.SetPresence((20,), "left"), e.Finish())
