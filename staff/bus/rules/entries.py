"""Everything that staff can enter. These are the journal's inputs, so their names and fields are the file format."""

from typing import Literal

from msgspec import Struct

from staff.bus.rules.grids import Way
from staff.bus.rules.town import Cell, Direction, Town
from staff.core.text import Language, snake_case
from staff.tabletop.rules import Seat


class Entry(Struct, frozen=True, tag=snake_case):
    """One input to the game. A player is counted from 0; buses, rows, columns and passengers from 1."""


class Setup(Entry, frozen=True):
    language: Language
    seats: tuple[Seat, ...]
    town: Town
    # Only bots use it: the game has no chance.
    seed: int = 0
    # A package empties a reversed bus from the side that it came from. Without this, from the side that it will.
    remembers_side: bool = False


class Play(Entry, frozen=True, kw_only=True):
    """A step of the game. With a reason in `overruled`, it stands even if it breaks a rule."""

    overruled: str = ""


class Action(Play, frozen=True):
    player: int


class Place(Action, frozen=True):
    """The figure is named by its destination, and a grey by 0."""

    stop: int
    column: int
    destination: int


class Shift(Action, frozen=True):
    """`line` is a column if it goes forward or back, and otherwise a row."""

    stop: int
    line: int
    way: Way


class Swap(Action, frozen=True):
    stop: int
    pairs: tuple[tuple[Cell, Cell], ...]


class Reroute(Action, frozen=True):
    """`discard` is the destination of the figure that is given up, if that is the penalty."""

    bus: int
    reverse: bool = False
    route: str = ""
    discard: int = 0


class PackageAtStop(Action, frozen=True):
    stop: int


class PackageInBus(Action, frozen=True):
    bus: int
    upper: bool = False


class Pass(Action, frozen=True):
    pass


class PassRound(Action, frozen=True):
    """A pass, and one for each action that the player has left in this round."""


AnyAction = Place | Shift | Swap | Reroute | PackageAtStop | PackageInBus | Pass | PassRound


class Decision(Play, frozen=True):
    """Passengers are counted from the rear."""

    bus: int
    upper: bool
    passengers: tuple[int, ...]


class GetOff(Decision, frozen=True):
    """Those whose owners ask to get off. It speaks for every owner who has not yet answered."""


class OwnerOff(Decision, frozen=True):
    """One owner's answer, where several have a say."""

    player: int


class GreysOff(Decision, frozen=True):
    """The greys who are put off."""


class Spot(Struct, frozen=True):
    """`number` is a stop, a bus or a player. `at` is a cell, a passenger, or a figure's destination."""

    kind: Literal["stop", "bus", "upper", "supply", "delivered"]
    number: int
    at: tuple[int, ...] = ()


class Ruling(Entry, frozen=True):
    reason: str


class RulePoints(Ruling, frozen=True):
    player: int
    amount: int


class RuleMove(Ruling, frozen=True):
    source: Spot
    target: Spot


class RuleBus(Ruling, frozen=True):
    bus: int
    stop: int
    route: str
    direction: Direction


class RulePenalty(Ruling, frozen=True):
    """Whether the player loses their next action."""

    player: int
    owed: bool
