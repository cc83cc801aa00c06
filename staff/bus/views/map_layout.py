"""Any town's map. Routes are loops in number order, so the stops go round one ring, and each route has a lane in it."""

from msgspec import Struct

from staff.bus.rules.town import ROUTE_COLOURS, Town


class Ring(Struct, frozen=True):
    """The stops go clockwise: along the top row, and back along the bottom one."""

    columns: int
    # Each stop's column and row, from 0.
    places: dict[int, tuple[int, int]]
    # Outermost first. A route that is not named after a colour is lent one.
    colours: dict[str, str]


def ring(town: Town) -> Ring:
    columns = -(-len(town.stops) // 2)
    places = {stop: (n, 0) if n < columns else (2 * columns - 1 - n, 1) for n, stop in enumerate(town.stops)}
    spare = (colour for colour in ROUTE_COLOURS if colour not in town.routes)
    return Ring(columns, places, {route: route if route in ROUTE_COLOURS else next(spare) for route in town.routes})
