"""What a law for the end can count: a player's chips of some colour, all their chips, their colours or their wins."""

from enum import Enum

from staff.core.text import Text
from staff.election.cards.base import Estate
from staff.election.cards.targets import EXTREMES, Target, colours_of
from staff.election.cards.words import Words


class Tally(Enum):
    CHIPS = ("chips", "chip")
    COLOURS = ("colours", "colour", "colors", "color")
    WINS = ("wins", "win")


Measure = Target | Tally


def measured(measure: Measure, estate: Estate) -> int:
    chips = estate.chips
    if measure is Tally.WINS:
        return estate.wins
    if isinstance(measure, Tally):
        return sum(chips) if measure is Tally.CHIPS else len(chips) - chips.count(0)
    return sum(chips[colour] for colour in colours_of(measure, estate.prices))


def parse_measure(words: Words) -> Measure:
    for tally in Tally:
        if any(words.take(spelling) for spelling in tally.value):
            return tally
    if words.is_target():
        return words.target(*EXTREMES)
    raise words.unexpected(Text("notation.a_measure"))
