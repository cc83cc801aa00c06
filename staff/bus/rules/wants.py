"""What the game needs next, and what may be done. Questions, the board and the bots ask here."""

from collections.abc import Callable, Iterator
from typing import Literal

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Game
from staff.core.text import Text
from staff.tabletop.rules import Want

OpenStep = Literal["action", "off", "greys"]
Step = Literal[OpenStep, "over"]
OpenWant = Want[OpenStep]


def open_wants(game: Game) -> Iterator[OpenWant]:
    """Everything that can be answered now. Owners are asked who gets off all together, and then each alone."""
    if game.over:
        return
    if not game.calls:
        yield Want("action", (game.actor,))
        return
    call = current_call(game)
    decider = None if game.asked is None else call.decider(game.asked)
    if decider is not None:
        yield Want("greys", (decider,))
        return
    owners = tuple(sorted({call.passengers[n].owner for n in call.undecided}))
    yield Want("off", owners)
    for owner in owners if len(owners) > 1 else ():
        yield Want("off", (owner,))


def wanted(game: Game) -> Want[Step]:
    return Want("over") if game.over else next(open_wants(game))


def deck_name(bus: int, upper: bool) -> Text:
    return Text("bus_pages.upper_deck" if upper else "bus_pages.bus", bus=bus)


def now(game: Game) -> Text:
    want = wanted(game)
    call = {"bus": deck_name(*game.calls[0]), "stop": current_call(game).bus.at} if game.calls else {}
    return Text(f"bus_pages.now_{want.step}", players=game.seats(want.players or game.winners), **call)


def far_enough(game: Game, destination: int) -> list[int]:
    """The stops at which a figure may be placed."""
    town = game.town
    return [stop for stop in town.stops if not destination or town.distances(destination)[stop] >= town.min_distance]


def other_routes(game: Game, bus: int) -> list[str]:
    return [route for route in game.town.routes_at(game.bus(bus).at) if route != game.bus(bus).route]


def placings(game: Game, player: int) -> Iterator[e.Place]:
    for destination in sorted({figure.destination for figure in game.supplies[player]}):
        for stop in far_enough(game, destination):
            yield from (e.Place(player, stop, column, destination) for column in grids.frontmost_free(game.grids[stop]))


def shifts(game: Game, player: int) -> Iterator[e.Shift]:
    return (e.Shift(player, stop, *each) for stop, grid in game.grids.items() for each in grids.possible_shifts(grid))


def swaps(game: Game, player: int) -> Iterator[e.Swap]:
    return (e.Swap(player, stop, (pair,)) for stop, grid in game.grids.items() for pair in grids.possible_swaps(grid))


def reroutings(game: Game, player: int) -> Iterator[e.Reroute]:
    for discard in game.in_supply(player) if game.town.penalty == "discard" else [0]:
        for bus in range(1, len(game.buses) + 1):
            yield e.Reroute(player, bus, True, "", discard)
            yield from (e.Reroute(player, bus, False, route, discard) for route in other_routes(game, bus))


def packages(game: Game, player: int) -> Iterator[e.PackageAtStop | e.PackageInBus]:
    if game.cycle == 1:
        yield from (e.PackageAtStop(player, stop) for stop, grid in game.grids.items() if grids.figures(grid))
        for number, bus in enumerate(game.buses, 1):
            yield from (e.PackageInBus(player, number, bool(n)) for n, deck in enumerate(bus.decks) if deck.passengers)


# Every action but passing, by its command.
CHOICES: dict[str, Callable[[Game, int], Iterator[e.AnyAction]]] = {
    "place": placings,
    "shift": shifts,
    "swap": swaps,
    "reroute": reroutings,
    "package": packages,
}


def open_actions(game: Game, player: int) -> Iterator[str]:
    return (name for name, choices in CHOICES.items() if any(choices(game, player)))
