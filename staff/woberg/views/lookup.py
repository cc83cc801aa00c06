"""From typed words to the game's places and cards."""

from collections.abc import Iterable

from staff.core.names import find, matching
from staff.core.parsing import loose
from staff.core.text import Refusal
from staff.tabletop.seats import Seating, spellings
from staff.woberg.rules.board import ACTIONS, Action, Board, action_name, place_name

SEATING = Seating("woberg", 2, 5)


def find_place(places: Iterable[str], typed: str) -> str:
    return find(typed, {place: spellings(place, place_name(place)) for place in places})


def find_secretly(board: Board, typed: str) -> str:
    """A refusal does not repeat what was typed: a near miss would give the dial away."""
    found = matching(typed, {region: [region] for region in board.regions})
    if len(found) != 1:
        raise Refusal("woberg.unclear_dial", regions=list(board.regions))
    return found[0]


def find_action(typed: str) -> Action:
    return find(typed, {action: spellings(action, action_name(action)) for action in ACTIONS})


def is_action(typed: str) -> bool:
    return any(loose(typed) in map(loose, spellings(action, action_name(action))) for action in ACTIONS)
