"""What a law for the end sees: one player's estate, and the field that it is compared with."""

from collections.abc import Callable, Container, Hashable, Iterable
from functools import cache
from heapq import nlargest
from typing import Protocol

from msgspec import Struct

from staff.core.colours import PerColour, worth


class Estate(Struct, frozen=True):
    """What a law for the end may ask about one player. `most` is the largest holding of each colour in the room."""

    chips: PerColour
    cash: int
    wins: int
    prices: PerColour
    most: PerColour
    votes: int = 0
    # Whose it is, and all who are in the running for the most or the fewest of something.
    player: int = 0
    field: "Field | None" = None

    def score(self, laws: Iterable["ScoringLaw"]) -> int:
        """All but the points that staff have awarded."""
        return worth(self.chips, self.prices) + self.cash + sum([law.end_points(self) for law in laws])


class ScoringLaw(Protocol):
    def end_points(self, estate: Estate) -> int: ...


class Field:
    """The players who have not left. Only the `counted` are compared by their chips."""

    def __init__(self, estates: Callable[[], Iterable[Estate]], counted: Container[int]) -> None:
        self._estates, self._counted = cache(lambda: {each.player: each for each in estates()}), counted
        self._leaders: dict[Hashable, list[tuple[int, int]]] = {}

    def among(self, counted: Container[int]) -> "Field":
        return Field(lambda: self._estates().values(), counted)

    def is_led_by(self, estate: Estate, contest: "Ranking") -> bool:
        if contest not in self._leaders:
            rivals = (each for each in self._estates().values() if each.player in self._counted or not contest.of_chips)
            self._leaders[contest] = nlargest(2, ((contest.merit(each), each.player) for each in rivals))
        own = contest.merit(estate)
        others = (merit for merit, player in self._leaders[contest] if player != estate.player)
        return estate.player in self._estates() and own >= next(others, own)


class Ranking(Hashable, Protocol):
    """An order of merit among estates."""

    @property
    def of_chips(self) -> bool: ...

    def merit(self, estate: Estate) -> int: ...
