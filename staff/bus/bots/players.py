"""Bots that look one move of the buses ahead, and take the action that helps them most against their rivals."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import assert_never

from staff.bus.bots.valuation import Arrivals, Outlook, Worth
from staff.bus.questions import choosing, entries_for
from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.actions import acted
from staff.bus.rules.exchange import current_call
from staff.bus.rules.grids import GREY, Figure, Grid
from staff.bus.rules.state import Game, setting_out
from staff.bus.rules.town import CYCLES
from staff.bus.rules.wants import OpenWant, far_enough, open_wants, packages, reroutings
from staff.core.questions import Value

Option = tuple[float, e.AnyAction]

# In deliveries: what an action is worth, and so what losing one costs; and the least gain that beats passing.
_AN_ACTION, _WORTHWHILE = 0.2, 0.005
# How much the rivals' average gain counts against one's own. With much more, they only turn each other's buses round.
_SPITE = 0.3
_NOISE = 0.15


class Bots:
    def __init__(self, seed: int) -> None:
        self.chance, self._round = Random(seed), 0

    def next_entry(self, game: Game) -> e.Play | None:
        want = next(open_wants(game), None)
        return entries_for(game, want, self.answer(game, want))[0] if want else None

    def answer(self, game: Game, want: OpenWant) -> Sequence[Value]:
        if game.round != self._round:
            self._round, self._at_stop = game.round, cache(self._stop_options)
            self.outlook = Outlook(game.town, len(game.players), game.town.rounds - game.round + 1)
        match want.step:
            case "action":
                return choosing(self._action(game))
            case "off":
                call = current_call(game)
                theirs = call.undecided_of(want.players)
                return [n for n in theirs if self.outlook.gets_off(call.passengers[n], call.bus, call.bus.at)]
            case "greys":
                # Greys take up seats, so they go if the player has anybody waiting to take one.
                call = current_call(game)
                is_waiting = any(each.owner == want.player for each in grids.figures(game.grids[call.bus.at]).values())
                return call.greys[: call.room_for_greys(game.asked or ())] if is_waiting else []
            case _:
                assert_never(want.step)

    def _action(self, game: Game) -> e.AnyAction:
        player, coming = game.actor, self.outlook.arrivals(game.buses)
        supply = dict.fromkeys(game.supplies[player])
        allowed = {figure: far_enough(game, figure.destination) for figure in supply}
        options = [*self._drastic_options(game)]
        for stop, grid in game.grids.items():
            placeable = tuple(each for each in supply if stop in allowed[each] and (stop in coming or each != GREY))
            options += self._at_stop(player, stop, grid, coming.get(stop, ()), placeable)
        worthwhile = [option for option in options if option[0] > _WORTHWHILE]
        if not worthwhile:
            return e.Pass(player)
        return max(worthwhile, key=lambda option: option[0] * (1 + _NOISE * self.chance.random()))[1]

    def _stop_options(
        self, player: int, stop: int, grid: Grid, arrivals: Arrivals, placeable: tuple[Figure, ...]
    ) -> list[Option]:
        before = _edge(self.outlook.stop(stop, grid, arrivals), player)

        def gain(after: Grid) -> float:
            return _edge(self.outlook.stop(stop, after, arrivals), player) - before

        options: list[Option] = []
        for figure in placeable:
            held = 0 if figure == GREY else self.outlook.in_supply(figure)
            for column, cell in grids.frontmost_free(grid).items():
                placed = grids.changed(grid, {cell: setting_out(figure, stop)})
                options.append((gain(placed) - held, e.Place(player, stop, column, figure.destination)))
        if arrivals and any(each != GREY for each in grids.figures(grid).values()):
            for line, way in grids.possible_shifts(grid):
                options.append(
                    (gain(grids.moved(grid, grids.slide(grid, line, way))), e.Shift(player, stop, line, way))
                )
            for count in range(1, self.outlook.town.swaps + 1):
                for pairs in permutations(grids.possible_swaps(grid), count):
                    options.append((gain(grids.swapped(grid, pairs)), e.Swap(player, stop, pairs)))
        return options

    def _drastic_options(self, game: Game) -> Iterator[Option]:
        """A package, or a rerouting. That is left until late in the round, when it is harder to answer."""
        player = game.actor
        an_action = _AN_ACTION * (game.town.min_distance + 0.5 if game.town.scoring == "distance" else 1)
        costs: dict[e.AnyAction, float] = dict.fromkeys(packages(game, player), (CYCLES - 1) * an_action)
        if game.cycle >= CYCLES - 1:
            costs |= dict.fromkeys(reroutings(game, player), an_action)
        before = _edge(self.outlook.whole(game), player) if costs else 0
        for action, cost in costs.items():
            yield _edge(self.outlook.whole(acted(game, action)), player) - before - cost, action


def _edge(worth: Worth, player: int) -> float:
    return worth[player] - _SPITE * (sum(worth) - worth[player]) / (len(worth) - 1)
