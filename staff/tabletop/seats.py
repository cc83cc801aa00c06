"""From typed words to the players at a table."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.names import check_visible, find
from staff.core.parsing import as_integer, loose, shortened, tidy
from staff.core.text import LANGUAGES, Language, Misuse, Text
from staff.locale import say
from staff.tabletop.rules import Seat

COLOURS = ("red", "blue", "green", "yellow", "pink")
LONGEST_NAME = 40


def colour_name(colour: str) -> Text:
    return Text(f"pages.{colour}")


def spellings(key: str, name: object) -> list[str]:
    return [key, *(say(name, language) for language in LANGUAGES)]


class Seating(NamedTuple):
    """How many can play a game."""

    game: str
    fewest: int
    most: int

    def head_count(self, typed: str) -> int:
        count = as_integer(typed)
        if count is None or not self.fewest <= count <= self.most:
            raise Misuse("side.head_count", fewest=self.fewest, most=self.most, typed=shortened(typed))
        return count

    def new_seats(self, typed: Sequence[str], language: Language) -> tuple[Seat, ...]:
        """Names in seat order, or one number. A player who is named after a colour gets that colour."""
        if len(typed) == 1 and as_integer(typed[0]) is not None:
            return tuple(Seat(say(colour_name(each), language), each) for each in COLOURS[: self.head_count(typed[0])])
        names = _names_in(typed)
        self.head_count(str(len(names)))
        for index, name in enumerate(names):
            if len(name) > LONGEST_NAME:
                raise Misuse("side.long_name", name=shortened(name), most=LONGEST_NAME)
            if loose(name) in map(loose, names[:index]):
                raise Misuse("typed.named_twice", player=name)
        by_word = {loose(word): colour for colour in COLOURS for word in spellings(colour, colour_name(colour))}
        claimed = {by_word[loose(name)]: name for name in names if loose(name) in by_word}
        own, free = {name: colour for colour, name in claimed.items()}, (c for c in COLOURS if c not in claimed)
        return tuple(Seat(name, own.get(name) or next(free)) for name in names)

    def from_command(
        self, names: Sequence[str] | None, players: str | None, language: Language, bots: str | None = None
    ) -> tuple[Seat, ...]:
        """Bots sit after those who are named, or in the last seats of a number of players."""
        if bool(names) == (players is not None):
            raise Misuse("side.names_or_players", game=self.game)
        typed = names or [str(self.head_count(players or ""))]
        count = 0 if bots is None else as_integer(bots)
        if count == 0:
            return self.new_seats(typed, language)
        is_number = len(typed) == 1 and as_integer(typed[0]) is not None
        people = [seat.name for seat in self.new_seats(typed, language)] if is_number else _names_in(typed)
        most = len(people) if is_number else self.most - len(people)
        if count is None or not 0 < count <= most:
            raise Misuse("side.bot_count", most=max(0, most), seats=self.most, typed=shortened(bots or ""))
        people = people[:-count] if is_number else people
        named = (say(Text("side.bot_name", name=name.split()[0]), language) for name in _sample_names(language))
        free = [name for name in named if loose(name) not in map(loose, people)]
        seats = self.new_seats([*people, *free[:count]], language)
        return tuple(replace(seat, bot=number >= len(people)) for number, seat in enumerate(seats))

    def for_bots(self, players: str | None, language: Language, usual: int = 4) -> tuple[Seat, ...]:
        size = usual if players is None else self.head_count(players)
        return self.new_seats(_sample_names(language)[:size], language)


def _names_in(typed: Sequence[str]) -> list[str]:
    names = [tidy(part) for each in typed for part in each.replace("、", ",").split(",") if part.strip()]
    for name in names:
        check_visible(name)
    return names


def _sample_names(language: Language) -> list[str]:
    return say(Text("demo.names"), language).split("/")


def find_player(seats: Sequence[Seat], typed: str, letters: str = "") -> int:
    """By name, by colour or, in a game that has them, by the seat's letter."""
    known = {
        n: [seat.name, *spellings(seat.colour, colour_name(seat.colour)), *letters[n : n + 1]]
        for n, seat in enumerate(seats)
    }
    return find(typed, known)
