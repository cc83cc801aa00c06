"""Everything that staff can enter. These are the journal's inputs, so their names and fields are the file format."""

from dataclasses import dataclass, field
from typing import Literal

from staff.election.cards.base import CardSpec
from staff.election.colours import NO_CHIPS, Colour, PerColour
from staff.text import Language

ChipMode = Literal["counted", "dealt"]
Presence = Literal["here", "away", "left", "no_show"]
Lineup = tuple[int, ...]
# A card's id and the value chosen for it.
Choice = tuple[str, str]


@dataclass(frozen=True)
class HouseRules:
    opening_price: int = 10
    starting_chips: int = 10
    term_size: int = 5
    candidacies: int = 2
    repeal: Literal["law", "any"] = "law"
    speech_seconds: int = 60


@dataclass(frozen=True)
class Entrant:
    number: int
    name: str
    reading: str = ""
    envelope: PerColour | None = None


class Entry:
    """One input to the game."""


@dataclass(frozen=True)
class Setup(Entry):
    language: Language
    seed: int
    chip_mode: ChipMode
    bank: int
    players: tuple[Entrant, ...]
    deck: tuple[CardSpec, ...]
    schedule: tuple[Lineup, ...]
    house: HouseRules = field(default_factory=HouseRules)


# A term


@dataclass(frozen=True)
class TermEntry(Entry):
    term: int


@dataclass(frozen=True)
class OpenTerm(TermEntry):
    candidates: Lineup


@dataclass(frozen=True)
class Pledge(TermEntry):
    player: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HandIn(Entry):
    """Pledges kept for the next time that the player stands."""

    player: int
    cards: tuple[str, ...]


@dataclass(frozen=True)
class DropOut(TermEntry):
    player: int


@dataclass(frozen=True)
class Count(TermEntry):
    candidates: Lineup
    votes: tuple[int, ...]
    accepted: bool = False


@dataclass(frozen=True)
class Janken(TermEntry):
    order: Lineup


@dataclass(frozen=True)
class KeepWinners(TermEntry):
    """The announced result stands, although the count was corrected."""

    winners: Lineup


@dataclass(frozen=True)
class PickOrder(TermEntry):
    """A winner's answer, kept until `Enact` so that a crash does not lose it."""

    player: int
    swapped: bool


@dataclass(frozen=True)
class PickOption(TermEntry):
    """A winner's choice for a card, kept until `Enact` like `PickOrder`."""

    card: str
    value: str


@dataclass(frozen=True)
class Enact(TermEntry):
    swaps: Lineup = ()
    choices: tuple[Choice, ...] = ()


# Chips


@dataclass(frozen=True)
class CountChips(Entry):
    player: int
    chips: PerColour
    sheet_total: int | None = None


@dataclass(frozen=True)
class Drew(TermEntry):
    player: int
    chips: PerColour


@dataclass(frozen=True)
class Levy(Entry):
    each: int


@dataclass(frozen=True)
class Paid(Entry):
    """The colours that a player gave to the latest levy."""

    player: int
    chips: PerColour


# People


@dataclass(frozen=True)
class Join(Entry):
    entrant: Entrant


@dataclass(frozen=True)
class SetPresence(Entry):
    players: Lineup
    presence: Presence


@dataclass(frozen=True)
class CheckIn(Entry):
    players: Lineup


@dataclass(frozen=True)
class Rename(Entry):
    player: int
    name: str
    reading: str = ""


@dataclass(frozen=True)
class Reschedule(Entry):
    """The terms that have not been opened, from `first_term` on."""

    first_term: int
    upcoming: tuple[Lineup, ...]


# The end


@dataclass(frozen=True)
class EndEarly(Entry):
    """No more terms are played, and one that is open is abandoned."""


@dataclass(frozen=True)
class Finish(Entry):
    accepted: bool = False


@dataclass(frozen=True)
class FinalJanken(Entry):
    order: Lineup


# Rulings


@dataclass(frozen=True)
class Ruling(Entry):
    reason: str


@dataclass(frozen=True)
class SetPrice(Ruling):
    colour: Colour
    price: int


@dataclass(frozen=True)
class Goods:
    chips: PerColour = NO_CHIPS
    cash: int = 0
    points: int = 0


@dataclass(frozen=True)
class Adjust(Ruling):
    """Points, cash or chips given to a player, or taken if negative."""

    player: int
    goods: Goods


@dataclass(frozen=True)
class Trade(Ruling):
    player: int
    partner: int
    gives: Goods
    gets: Goods
    accepted: bool = False


@dataclass(frozen=True)
class Abolish(Ruling):
    card: str


@dataclass(frozen=True)
class Reinstate(Ruling):
    card: str


@dataclass(frozen=True)
class JudgeContradiction(Ruling):
    cards: tuple[str, ...]
    contradict: bool


@dataclass(frozen=True)
class NameWinners(Ruling):
    term: int
    winners: Lineup


@dataclass(frozen=True)
class AllowCard(Ruling):
    card: str
