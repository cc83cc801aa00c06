"""What a card can count: chips of some colour or of any, colours, sets, cash, wins or votes."""

from enum import Enum

from staff.core.colours import Colour, PerColour
from staff.core.text import Text
from staff.election.cards.estate import Estate
from staff.election.cards.targets import EXTREMES, Relative, Target, colours_of
from staff.election.cards.words import Words


class Tally(Enum):
    CHIPS = ("chips", "chip")
    COLOURS = ("colours", "colour", "colors", "color")
    WINS = ("wins", "win")
    SETS = ("sets", "set")
    CASH = ("cash",)
    VOTES = ("votes", "vote")


Measure = Target | Tally
# A measure at the moment when a card acts, with its colours known.
Counted = tuple[Colour, ...] | Tally


def measured(measure: Measure, estate: Estate) -> int:
    what = measure if isinstance(measure, Tally) else colours_of(measure, estate.prices)
    return counted(what, estate.chips, estate.cash, estate.wins, estate.votes)


def counted(what: Counted, chips: PerColour, cash: int, wins: int, votes: int) -> int:
    if not isinstance(what, Tally):
        return sum([chips[colour] for colour in what])
    match what:
        case Tally.CHIPS:
            return sum(chips)
        case Tally.COLOURS:
            return len(chips) - chips.count(0)
        case Tally.SETS:
            return min(chips)
        case Tally.CASH:
            return cash
        case Tally.WINS:
            return wins
        case Tally.VOTES:
            return votes


def is_of_chips(measure: Measure | Counted) -> bool:
    return measure not in (Tally.CASH, Tally.WINS, Tally.VOTES)


def parse_measure(words: Words, *also: Relative) -> Measure:
    for tally in Tally:
        if any(words.take(spelling) for spelling in tally.value):
            return tally
    if words.is_target():
        return words.target(*EXTREMES, *also)
    raise words.unexpected(Text("notation.a_measure"))
