"""What a law for the end can count: chips of some colour or of any, colours, sets, cash, wins or votes."""

from enum import Enum

from staff.core.text import Text
from staff.election.cards.estate import Estate
from staff.election.cards.targets import EXTREMES, Target, colours_of
from staff.election.cards.words import Words


class Tally(Enum):
    CHIPS = ("chips", "chip")
    COLOURS = ("colours", "colour", "colors", "color")
    WINS = ("wins", "win")
    SETS = ("sets", "set")
    CASH = ("cash",)
    VOTES = ("votes", "vote")


Measure = Target | Tally


def measured(measure: Measure, estate: Estate) -> int:
    chips = estate.chips
    if not isinstance(measure, Tally):
        return sum(chips[colour] for colour in colours_of(measure, estate.prices))
    match measure:
        case Tally.CHIPS:
            return sum(chips)
        case Tally.COLOURS:
            return len(chips) - chips.count(0)
        case Tally.SETS:
            return min(chips)
        case Tally.CASH:
            return estate.cash
        case Tally.WINS:
            return estate.wins
        case Tally.VOTES:
            return estate.votes


def is_of_chips(measure: Measure) -> bool:
    return measure not in (Tally.CASH, Tally.WINS, Tally.VOTES)


def parse_measure(words: Words) -> Measure:
    for tally in Tally:
        if any(words.take(spelling) for spelling in tally.value):
            return tally
    if words.is_target():
        return words.target(*EXTREMES)
    raise words.unexpected(Text("notation.a_measure"))
