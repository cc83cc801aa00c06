"""The stops, routes, buses and options with which a game is played."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from staff.core.text import Text

Direction = Literal["up", "down"]
Side = Literal["left", "right"]
# A row and a column, counted from 1 at the front left.
Cell = tuple[int, int]

CYCLES = 5
LETTERS = "ABCD"
COMES_FROM: dict[Direction, Side] = {"up": "left", "down": "right"}
# Each option, with the value that it does not have by default.
OPTIONS: dict[str, object] = {
    "scoring": "distance",
    "destinations": "figure",
    "penalty": "discard",
    "swaps": 2,
    "forced_exit": True,
    "double_deckers": True,
    "obstacles": True,
}
# The players have these colours, so a route with such a key is drawn in another ink, and is called by that.
INKS = {"red": "orange", "green": "teal", "blue": "violet", "yellow": "lime", "pink": "brown", "white": "silver"}


class Stop(Struct, frozen=True):
    size: tuple[int, int]
    blocked: tuple[Cell, ...] = ()


class Vehicle(Struct, frozen=True):
    capacity: int
    route: str
    direction: Direction
    at: int
    upper: int = 0


class Town(Struct, frozen=True):
    """Stops, and each route's stops, are in number order."""

    rounds: int
    figures: int
    greys: int
    grey_stops: tuple[int, ...]
    homes: tuple[int, ...]
    starts: tuple[tuple[int, ...], ...]
    min_distance: int
    scoring: Literal["flat", "distance"]
    destinations: Literal["player", "figure"]
    penalty: Literal["skip", "discard"]
    swaps: int
    forced_exit: bool
    double_deckers: bool
    obstacles: bool
    routes: dict[str, tuple[int, ...]]
    buses: tuple[Vehicle, ...]
    stops: dict[int, Stop]

    @property
    def options(self) -> list[str]:
        return [option for option, value in OPTIONS.items() if getattr(self, option) == value]

    def blocked(self, stop: int) -> tuple[Cell, ...]:
        return self.stops[stop].blocked if self.obstacles else ()

    def decks(self, bus: Vehicle) -> tuple[int, ...]:
        """Their capacities, lower first."""
        return (bus.capacity, bus.upper) if self.double_deckers and bus.upper else (bus.capacity,)

    def routes_at(self, stop: int) -> list[str]:
        return [route for route, stops in self.routes.items() if stop in stops]

    def next_stop(self, route: str, direction: Direction, stop: int, hops: int = 1) -> int:
        stops = self.routes[route]
        return stops[(stops.index(stop) + (hops if direction == "up" else -hops)) % len(stops)]

    def distances(self, stop: int) -> dict[int, int]:
        """The fewest hops to each stop that can be reached."""
        return _distances(tuple(self.routes.values()), stop)

    def bound_for(self, player: int) -> list[int]:
        """The destination of each of the player's figures."""
        stops, step = list(self.stops), self.destinations == "figure"
        home = stops.index(self.homes[player])
        return [stops[(home + figure * step) % len(stops)] for figure in range(self.figures)]


@lru_cache(maxsize=256)
def _distances(routes: tuple[tuple[int, ...], ...], start: int) -> dict[int, int]:
    hops, queue = {start: 0}, [start]
    for stop in queue:
        for route in (each for each in routes if stop in each):
            index = route.index(stop)
            for neighbour in {route[index - 1], route[(index + 1) % len(route)]} - hops.keys():
                hops[neighbour] = hops[stop] + 1
                queue.append(neighbour)
    return hops


def inks(town: Town) -> dict[str, str]:
    """A route that is named after an ink has it. One that is named after no colour is lent one."""
    taken = {route: route for route in town.routes if route in INKS.values()}
    taken |= {route: INKS[route] for route in town.routes if route in INKS and INKS[route] not in taken}
    spare = (ink for ink in INKS.values() if ink not in taken.values())
    return {route: taken.get(route) or next(spare) for route in town.routes}


def is_colour(route: str) -> bool:
    return route in (*INKS, *INKS.values())


def route_name(town: Town, route: str) -> object:
    return Text(f"bus_pages.{inks(town)[route]}") if is_colour(route) else route


def route_names(town: Town, routes: Iterable[str]) -> list[object]:
    return [route_name(town, route) for route in routes]
