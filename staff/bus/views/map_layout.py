"""Any town's map. Routes are loops in number order, so the stops go round one ring, and each route has a lane in it."""

from msgspec import Struct

from staff.bus.rules.town import ROUTE_COLOURS, Town, route_name
from staff.core.text import Text

# The players have the colours that routes are named after, so a route is drawn in the ink that stands in for its own.
INKS = dict(zip(ROUTE_COLOURS, ("orange", "teal", "violet", "lime", "brown", "silver"), strict=True))


class Ring(Struct, frozen=True):
    """The stops go clockwise: along the top row, and back along the bottom one."""

    columns: int
    # Each stop's column and row, from 0.
    places: dict[int, tuple[int, int]]
    # Each route's ink, outermost first.
    colours: dict[str, str]


def ring(town: Town) -> Ring:
    columns = -(-len(town.stops) // 2)
    places = {stop: (n, 0) if n < columns else (2 * columns - 1 - n, 1) for n, stop in enumerate(town.stops)}
    return Ring(columns, places, inks(town))


def inks(town: Town) -> dict[str, str]:
    """A route that is named after an ink has it. One that is named after no colour is lent one."""
    taken = {route: route for route in town.routes if route in INKS.values()}
    taken |= {route: INKS[route] for route in town.routes if route in INKS and INKS[route] not in taken}
    spare = (ink for ink in INKS.values() if ink not in taken.values())
    return {route: taken.get(route) or next(spare) for route in town.routes}


def drawn_name(town: Town, route: str) -> object:
    """What the route is called wherever its ink can be seen."""
    return Text(f"bus_pages.{inks(town)[route]}") if route in (*INKS, *INKS.values()) else route


def both_names(town: Town, route: str) -> object:
    return Text("bus.both_names", name=route_name(route), ink=drawn_name(town, route)) if route in INKS else route
