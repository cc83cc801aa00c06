"""Seats, ranks and the two kinds of objection. A check raises what is impossible, and yields the fouls."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from staff.core.parsing import tidy
from staff.core.text import Refusal, Text

T = TypeVar("T")
S = TypeVar("S")
E = TypeVar("E", bound=Struct)
Step_co = TypeVar("Step_co", bound=str, covariant=True)
Fouls = Iterator[Refusal]


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    colour: str
    bot: bool = False

    def __str__(self) -> str:
        return self.name


class Seated:
    """A game at a table. It has these three, and its set-up has `seats`. A player is a seat, counted from 0."""

    __slots__ = ()
    setup: Any
    scores: tuple[int, ...]
    round: int

    @property
    def finished(self) -> bool:
        raise NotImplementedError

    @property
    def players(self) -> range:
        return range(len(self.setup.seats))

    def seat(self, player: int) -> Seat:
        seat: Seat = self.setup.seats[player]
        return seat

    def seats(self, players: Iterable[int]) -> list[Seat]:
        return [self.seat(player) for player in players]

    def rank(self, player: int) -> int:
        return 1 + sum(score > self.scores[player] for score in self.scores)

    @property
    def by_rank(self) -> list[int]:
        return sorted(self.players, key=self.rank)

    @property
    def winners(self) -> list[int]:
        return [player for player in self.players if self.finished and self.rank(player) == 1]


class Want(Struct, Generic[Step_co], frozen=True):
    """A step of the game, and whom it waits for."""

    step: Step_co
    players: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.players[0]


def announced(game: Seated) -> dict[str, Any]:
    return {"round": game.round, "scores": list(game.scores), "winners": game.winners}


def with_item(items: Sequence[T], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Objections(NamedTuple):
    """Refusals that cite a rule by its name in the catalogue `GAME_rules`."""

    game: str

    def rule_name(self, rule: str) -> Text:
        return Text(f"{self.game}_rules.rule_{rule}")

    def foul(self, rule: str, why: Text) -> Refusal:
        return Refusal("side.foul", rule=self.rule_name(rule), why=why)

    def impossible(self, rule: str, why: Text) -> Refusal:
        return Refusal("side.impossible", rule=self.rule_name(rule), why=why)


def enforce(fouls: Fouls, entry: object) -> None:
    """A foul stands if the entry has a reason in `overruled`."""
    # Every check runs first, so that overruling is never offered for something that is impossible.
    found = list(fouls)
    if found and not getattr(entry, "overruled", ""):
        raise found[0]


def overruling(check: Callable[[S, E], None], game: S, entry: E, reason: str | None) -> E:
    """The reason is kept only if the move needs it."""
    if reason is None:
        return entry
    if not tidy(reason):
        raise Refusal("side.needs_reason")
    with suppress(Refusal):
        check(game, entry)
        return entry
    return replace(entry, overruled=tidy(reason))
