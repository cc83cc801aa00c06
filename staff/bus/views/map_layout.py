"""Any town's map. Routes are loops in number order, so the stops go round one ring, and each route has a lane in it."""

from msgspec import Struct

from staff.bus.rules.town import Town, inks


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
