"""What a position is worth to each player: a figure's points, less for each round that it is likely to need."""

from collections.abc import Iterable, Sequence
from functools import cache

from staff.bus.rules.exchange import points_for
from staff.bus.rules.grids import Figure, Grid, at, changed, figures, visible
from staff.bus.rules.state import Bus, Game
from staff.bus.rules.town import COMES_FROM, Direction, Town

# In seat order.
Worth = Sequence[float]
# The decks that reach a stop next, each with its route, its direction and the room that it will have.
Arrivals = tuple[tuple[str, Direction, int], ...]

_KEPT_EACH_ROUND = 0.85
# Rounds that go on getting aboard a useful bus, from a stop and from the supply.
_WAIT, _SETTING_OUT = 2.0, 3.0


class Outlook:
    """For one round of one game. Most stops are the same after an action, so everything is remembered."""

    def __init__(self, town: Town, players: int, moves_left: int) -> None:
        self.town, self.players, self.moves_left = town, players, moves_left
        self.waiting, self.riding = cache(self._waiting), cache(self._riding)
        self.stop, self.in_supply = cache(self._stop), cache(self._in_supply)

    def _after(self, figure: Figure, rounds: float) -> float:
        """`rounds` are counted from the buses' next move."""
        in_time = 1 if rounds < self.moves_left else 0.1
        return float(points_for(self.town, figure) * _KEPT_EACH_ROUND**rounds * in_time)

    def _in_supply(self, figure: Figure) -> float:
        distances = self.town.distances(figure.destination)
        origin = min(distances, key=lambda stop: abs(distances[stop] - self.town.min_distance))
        return self._after(Figure(figure.owner, figure.destination, origin), _SETTING_OUT + distances[origin])

    def _rounds_from(self, figure: Figure, stop: int) -> float:
        # One who waits at its own destination must leave, and come back.
        return _WAIT + (self.town.distances(stop)[figure.destination] or 3)

    def _waiting(self, figure: Figure, stop: int) -> float:
        return self._after(figure, self._rounds_from(figure, stop))

    def _riding(self, figure: Figure, route: str, direction: Direction, stop: int, first: int) -> float:
        """Aboard as the bus reaches `stop`, and getting off wherever is best, at least `first` stops on."""
        ahead = range(first, first + len(self.town.routes[route]))
        stops = {hops: self.town.next_stop(route, direction, stop, hops) for hops in ahead}
        rounds = (
            n + (0 if each == figure.destination else self._rounds_from(figure, each)) for n, each in stops.items()
        )
        return self._after(figure, min(rounds))

    def gets_off(self, figure: Figure, bus: Bus, stop: int) -> bool:
        if figure.owner < 0:
            return stop in self.town.grey_stops
        staying = self.riding(figure, bus.route, bus.direction, stop, 1)
        return figure.destination == stop or self.waiting(figure, stop) > staying

    def arrivals(self, buses: Iterable[Bus]) -> dict[int, Arrivals]:
        coming: dict[int, Arrivals] = {}
        for bus in buses:
            stop = self.town.next_stop(bus.route, bus.direction, bus.at)
            for deck in bus.decks:
                room = deck.room + sum(self.gets_off(figure, bus, stop) for figure in deck.passengers)
                coming[stop] = (*coming.get(stop, ()), (bus.route, bus.direction, room))
        return coming

    def _stop(self, stop: int, grid: Grid, arrivals: Arrivals) -> Worth:
        worth = [0.0] * self.players
        for route, direction, room in arrivals:
            boarding = visible(grid, COMES_FROM[direction])[:room]
            for figure in (at(grid, cell) for cell in boarding):
                if figure and figure.owner >= 0:
                    worth[figure.owner] += self.riding(figure, route, direction, stop, 1)
            grid = changed(grid, dict.fromkeys(boarding))
        for figure in figures(grid).values():
            if figure.owner >= 0:
                worth[figure.owner] += self.waiting(figure, stop)
        return worth

    def whole(self, game: Game) -> Worth:
        coming = self.arrivals(game.buses)
        stops = [self.stop(stop, grid, coming.get(stop, ())) for stop, grid in game.grids.items()]
        worth = [sum(each, 0.0) for each in zip(game.scores, *stops, strict=True)]
        for bus in game.buses:
            for figure in (each for deck in bus.decks for each in deck.passengers if each.owner >= 0):
                worth[figure.owner] += self.riding(figure, bus.route, bus.direction, game.next_stop(bus), 0)
        for figure in (each for supply in game.supplies for each in supply if each.owner >= 0):
            worth[figure.owner] += self.in_supply(figure)
        return worth
