"""Who at a stop could be seen in one round, whoever gets off.

Who is seen depends only on which cells are taken. So this follows how many get off and on, not each owner's choice.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from staff.bus.rules import grids
from staff.bus.rules.grids import GREY, Grid
from staff.bus.rules.town import Cell, Side

# Beyond this many ways for a stop to stand, nobody there is said to be hidden.
_MOST_GRIDS = 300


class Arrival(NamedTuple):
    """One deck at the stop. `aboard` is None if it calls elsewhere first, where anybody may get off or on."""

    side: Side
    capacity: int
    aboard: int | None


def ever_visible(grid: Grid, decks: Sequence[Arrival]) -> list[Cell]:
    """Of those who wait now, in the order in which the decks could first see them."""
    waiting, seen = grids.figures(grid), dict[Cell, None]()
    possible = [grids.changed(grid, dict.fromkeys(waiting, GREY))]
    for place, deck in enumerate(decks, 1):
        seen |= dict.fromkeys(cell for each in possible for cell in grids.visible(each, deck.side) if cell in waiting)
        if place == len(decks) or len(seen) == len(waiting):
            break
        possible = list(dict.fromkeys(after for each in possible for after in _left_behind(each, deck)))
        if len(possible) > _MOST_GRIDS:
            return list(seen | dict.fromkeys(waiting))
    return list(seen)


def _left_behind(grid: Grid, deck: Arrival) -> Iterator[Grid]:
    """As `exchanged` leaves it. Of those who get off, some wait, and the rest have arrived or are greys who leave."""
    visible, room = grids.visible(grid, deck.side), len(grids.free_cells(grid))
    most_landing: dict[int, int] = {}
    for aboard in range(deck.capacity + 1) if deck.aboard is None else [deck.aboard]:
        for leaving in range(aboard + 1 if room else 1):
            boarding = min(len(visible), deck.capacity - aboard + leaving)
            most_landing[boarding] = max(most_landing.get(boarding, 0), min(leaving, room))
    for boarding, most in most_landing.items():
        emptied = grids.changed(grid, dict.fromkeys(visible[:boarding]))
        cells = grids.free_cells(emptied, deck.side)
        yield from (grids.changed(emptied, dict.fromkeys(cells[:landing], GREY)) for landing in range(most + 1))
