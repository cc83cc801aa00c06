"""The game at one moment. Nothing in it is ever changed in place."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from staff.bus.rules.entries import Setup
from staff.bus.rules.grids import GREY, Figure, Grid
from staff.bus.rules.town import COMES_FROM, CYCLES, Cell, Direction, Side, Town
from staff.tabletop.rules import Seated, with_item


class Deck(Struct, frozen=True):
    capacity: int
    # Rear first.
    passengers: tuple[Figure, ...] = ()

    @property
    def room(self) -> int:
        return self.capacity - len(self.passengers)


class Bus(Struct, frozen=True):
    route: str
    direction: Direction
    at: int
    decks: tuple[Deck, ...]
    # Whether it now faces the way that it came.
    turned: bool = False

    @property
    def side(self) -> Side:
        return COMES_FROM[self.direction]

    @property
    def opposite(self) -> Direction:
        return "down" if self.direction == "up" else "up"

    @property
    def as_it_came(self) -> "Bus":
        return replace(self, direction=self.opposite, turned=False) if self.turned else self


class Landing(Struct, frozen=True):
    """What became of a figure that was put off a bus, or cleared from a stop."""

    figure: Figure
    fate: Literal["delivered", "left", "waits", "supply"]
    cell: Cell = (0, 0)
    points: int = 0
    # Whose supply it joined.
    holder: int = 0


class Exchange(Struct, frozen=True):
    """One deck's call at a stop. `bus` is as it arrived, and passengers are counted from 1 at the rear."""

    number: int
    upper: bool
    bus: Bus
    grid: Grid
    asked: tuple[int, ...]
    leaving: tuple[int, ...]
    # Who decided for the greys, if anybody did.
    decider: int | None
    forced: bool
    boarded: tuple[Cell, ...]
    landings: tuple[Landing, ...]
    deck_after: Deck
    grid_after: Grid


class Alarm(Struct, frozen=True):
    """What a package did."""

    landings: tuple[Landing, ...]


class Missed(Struct, frozen=True):
    """An action that nobody was asked for: it was the penalty, or passing was all that could be done."""

    player: int
    is_penalty: bool


class Departure(Struct, frozen=True):
    """Every bus has moved on to these stops."""

    stops: tuple[int, ...]


class NewRound(Struct, frozen=True):
    round: int
    opener: int


Event = Exchange | Alarm | Missed | Departure | NewRound


class Game(Struct, Seated, frozen=True):
    setup: Setup
    grids: Mapping[int, Grid]
    buses: tuple[Bus, ...]
    supplies: tuple[tuple[Figure, ...], ...]
    scores: tuple[int, ...]
    # Out of the game. Greys who have reached a grey stop count as delivered.
    delivered: tuple[Figure, ...] = ()
    discarded: tuple[Figure, ...] = ()
    round: int = 1
    # The actions of this round that have been taken or lost.
    turns: int = 0
    penalised: frozenset[int] = frozenset()
    # Those who have given up the rest of this round for a package.
    resting: frozenset[int] = frozenset()
    # Once the buses have moved: each bus and deck that has yet to exchange, and what the first one's owners asked.
    calls: tuple[tuple[int, bool], ...] = ()
    asked: tuple[int, ...] | None = None
    over: bool = False
    # What followed from the latest entry.
    events: tuple[Event, ...] = ()
    # Those who have passed for the rest of this round.
    passing: frozenset[int] = frozenset()
    # The owners who have answered ahead of the others at this call, each with their passengers who ask to get off.
    answered: tuple[tuple[int, tuple[int, ...]], ...] = ()
    # Since the buses last moved.
    exchanges: tuple[Exchange, ...] = ()

    @property
    def town(self) -> Town:
        return self.setup.town

    @property
    def finished(self) -> bool:
        return self.over

    @property
    def cycle(self) -> int:
        return min(CYCLES, self.turns // len(self.players) + 1)

    @property
    def actor(self) -> int:
        return (self.round - 1 + self.turns) % len(self.players)

    def bus(self, number: int) -> Bus:
        return self.buses[number - 1]

    def deck(self, number: int, upper: bool) -> Deck:
        return self.bus(number).decks[upper]

    def next_stop(self, bus: Bus, hops: int = 1) -> int:
        return self.town.next_stop(bus.route, bus.direction, bus.at, hops)

    def in_supply(self, player: int) -> list[int]:
        """The destinations of the player's own figures there, each once."""
        return sorted({figure.destination for figure in self.supplies[player] if figure != GREY})

    def deliveries(self, player: int) -> int:
        return sum(figure.owner == player for figure in self.delivered)

    def to_deliver(self, player: int) -> int:
        """A discarded figure is no longer one of the player's."""
        return self.town.figures - sum(each.owner == player for each in self.discarded)

    def has_delivered_all(self, player: int) -> bool:
        return 0 < self.deliveries(player) == self.to_deliver(player)


def with_grid(game: Game, stop: int, grid: Grid) -> Game:
    return replace(game, grids={**game.grids, stop: grid})


def with_bus(game: Game, number: int, bus: Bus) -> Game:
    return replace(game, buses=with_item(game.buses, number - 1, bus))


def with_passengers(game: Game, number: int, upper: bool, passengers: Iterable[Figure]) -> Game:
    bus = game.bus(number)
    deck = Deck(bus.decks[upper].capacity, tuple(passengers))
    return with_bus(game, number, replace(bus, decks=with_item(bus.decks, upper, deck)))


def into_supply(game: Game, player: int, figure: Figure) -> Game:
    supply = (*game.supplies[player], Figure(figure.owner, figure.destination))
    return replace(game, supplies=with_item(game.supplies, player, supply))


def out_of_supply(game: Game, player: int, destination: int) -> tuple[Game, Figure]:
    supply = list(game.supplies[player])
    figure = supply.pop([each.destination for each in supply].index(destination))
    return replace(game, supplies=with_item(game.supplies, player, tuple(supply))), figure


def setting_out(figure: Figure, stop: int) -> Figure:
    return figure if figure == GREY else replace(figure, origin=stop)


def with_points(game: Game, player: int, points: int) -> Game:
    return replace(game, scores=with_item(game.scores, player, game.scores[player] + points))


def asking_off(game: Game) -> list[int]:
    """The passengers whose owners have asked already."""
    return [passenger for _, passengers in game.answered for passenger in passengers]


def noting(game: Game, event: Event) -> Game:
    return replace(game, events=(*game.events, event))
