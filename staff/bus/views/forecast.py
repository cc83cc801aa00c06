"""Looking ahead: what a move would do, and who would board each stop's next bus if no owner asked to get off."""

from msgspec import Struct
from msgspec.structs import replace

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.actions import acted
from staff.bus.rules.exchange import Call, current_call, exchanged
from staff.bus.rules.state import Exchange, Game, asking_off, with_bus
from staff.bus.rules.town import Cell, Side


class Forecast(Struct, frozen=True):
    bus: int
    side: Side
    # 0 if it is at the stop, and about to exchange.
    moves_away: int
    visible: list[Cell]
    boarding: list[Cell]


def just_after(game: Game, entry: e.Entry) -> Game:
    """What a checked move does, and nothing that follows by itself. Those who have yet to decide let nobody off."""
    match entry:
        case e.Action():
            return acted(game, entry)
        case e.GreysOff():
            game = exchanged(current_call(game), game.asked or (), entry.passengers)
        case e.Decision():
            game = exchanged(current_call(game), sorted([*asking_off(game), *entry.passengers]))
    return replace(game, asked=None, answered=())


def forecasts(game: Game) -> dict[int, Forecast]:
    """A stop that no bus will reach has none."""
    calls = [(0, number, game.bus(number).at) for number, _ in game.calls]
    for number, bus in enumerate(() if game.over else game.buses, 1):
        calls += [(hops, number, game.next_stop(bus, hops)) for hops in range(1, len(game.town.routes[bus.route]) + 1)]
    first = {stop: (hops, number) for hops, number, stop in sorted(calls, reverse=True)}
    return {stop: _forecast(game, stop, hops, number) for stop, (hops, number) in first.items()}


def _forecast(game: Game, stop: int, hops: int, number: int) -> Forecast:
    bus, grid = game.bus(number), game.grids[stop]
    later, boarding = with_bus(game, number, replace(bus, at=stop)), list[Cell]()
    for upper in (False, True)[: len(bus.decks)]:
        if hops or (number, upper) in game.calls:
            is_asked = not hops and game.calls[0] == (number, upper)
            later = exchanged(Call(later, number, upper), game.asked or () if is_asked else ())
            exchange = later.events[-1]
            assert isinstance(exchange, Exchange)
            boarding += [cell for cell in exchange.boarded if grids.at(grid, cell) and cell not in boarding]
    return Forecast(number, bus.side, hops, grids.visible(grid, bus.side), boarding)
