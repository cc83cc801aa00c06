"""From typed words to the game's keywords, routes and figures."""

from collections.abc import Iterable
from typing import TypeVar

from staff.bus.rules.state import Game
from staff.bus.rules.town import INKS, route_name
from staff.core.names import find
from staff.core.parsing import as_integer, integer
from staff.core.text import Text
from staff.tabletop.seats import Seating, spellings

Word = TypeVar("Word", bound=str)

SEATING = Seating("bus", 2, 4)


def keyword(typed: str, among: Iterable[Word]) -> Word:
    """In either language, and the start is enough."""
    return find(typed, {word: spellings(word, Text(f"bus.word_{word}")) for word in among})


def find_route(game: Game, typed: str, or_reverse: bool = False) -> str:
    """By its name, or by its key in the town file. Reversing is the empty name."""
    known = {route: spellings(route, route_name(game.town, route)) for route in game.town.routes}
    for route in known.keys() & INKS.keys():
        # A refusal lists the first spelling of each.
        known[route] = [*known[route][1:], *spellings(route, Text(f"bus.route_{route}"))]
    return find(typed, known | ({"": spellings("reverse", Text("bus.word_reverse"))} if or_reverse else {}))


def find_figure(typed: str) -> int:
    """By its destination, or 0 for a grey."""
    if as_integer(typed) is None:
        keyword(typed, ["grey"])
        return 0
    return integer(typed)
