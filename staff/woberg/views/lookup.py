"""From typed words to the game's players, places and cards."""

from collections.abc import Iterable, Sequence

from staff.locale import say
from staff.names import find, matching
from staff.text import LANGUAGES, Language, Misuse, Refusal, Text
from staff.typed import as_integer, loose, shortened, tidy
from staff.woberg.rules.board import ACTIONS, FEWEST_PLAYERS, MOST_PLAYERS, Action, Board, action_name, place_name
from staff.woberg.rules.entries import Seat

COLOURS = ("red", "blue", "green", "yellow", "pink")
LONGEST_NAME = 40


def colour_name(colour: str) -> Text:
    return Text(f"pages.{colour}")


def _spellings(key: str, name: object) -> list[str]:
    return [key, *(say(name, language) for language in LANGUAGES)]


def head_count(typed: str) -> int:
    count = as_integer(typed)
    if count is None or not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise Misuse("woberg.head_count", typed=shortened(typed))
    return count


def new_seats(typed: Sequence[str], language: Language) -> tuple[Seat, ...]:
    """Names in seat order, or one number. A player who is named after a colour gets that colour."""
    if len(typed) == 1 and as_integer(typed[0]) is not None:
        return tuple(Seat(say(colour_name(colour), language), colour) for colour in COLOURS[: head_count(typed[0])])
    names = [name for each in typed for part in each.replace("、", ",").split(",") if (name := tidy(part))]
    head_count(str(len(names)))
    for index, name in enumerate(names):
        if len(name) > LONGEST_NAME or not loose(name):
            raise Misuse("woberg.long_name", name=shortened(name), most=LONGEST_NAME)
        if loose(name) in map(loose, names[:index]):
            raise Misuse("typed.named_twice", player=name)
    by_word = {loose(word): colour for colour in COLOURS for word in _spellings(colour, colour_name(colour))}
    claimed = {by_word[loose(name)]: name for name in names if loose(name) in by_word}
    own, free = {name: colour for colour, name in claimed.items()}, (each for each in COLOURS if each not in claimed)
    return tuple(Seat(name, own.get(name) or next(free)) for name in names)


def find_player(seats: Sequence[Seat], typed: str) -> int:
    """By name or by colour."""
    return find(
        typed, {n: [seat.name, *_spellings(seat.colour, colour_name(seat.colour))] for n, seat in enumerate(seats)}
    )


def find_place(places: Iterable[str], typed: str) -> str:
    return find(typed, {place: _spellings(place, place_name(place)) for place in places})


def find_secretly(board: Board, typed: str) -> str:
    """A refusal does not repeat what was typed: a near miss would give the dial away."""
    found = matching(typed, {region: [region] for region in board.regions})
    if len(found) != 1:
        raise Refusal("woberg.unclear_dial", regions=list(board.regions))
    return found[0]


def find_action(typed: str) -> Action:
    return find(typed, {action: _spellings(action, action_name(action)) for action in ACTIONS})


def is_action(typed: str) -> bool:
    return any(loose(typed) in map(loose, _spellings(action, action_name(action))) for action in ACTIONS)
