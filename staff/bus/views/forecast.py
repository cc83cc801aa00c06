"""Looking ahead, by the rules themselves on a copy: what a move would do, and who would board at each stop."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.actions import acted
from staff.bus.rules.exchange import current_call
from staff.bus.rules.rounds import call_ended, driven
from staff.bus.rules.state import Exchange, Game, asking_off
from staff.bus.rules.town import Cell, Side


class Pickup(Struct, frozen=True):
    """Whom one bus takes, on either deck."""

    bus: int
    side: Side
    boarding: list[Cell]


class Forecast(Struct, frozen=True):
    """The next round in which any bus calls at a stop, if everybody passes until then and nobody asks to get off."""

    # The first to call.
    bus: int
    side: Side
    # 0 if the buses have moved, and it is about to happen.
    moves_away: int
    # Empty if the game ends first.
    pickups: list[Pickup]
    # To any of those buses, also if the passengers who have arrived get off and so free their seats.
    visible: list[Cell]

    @property
    def boarding(self) -> list[Cell]:
        return [cell for pickup in self.pickups for cell in pickup.boarding]


def just_after(game: Game, entry: e.Entry) -> Game:
    """What a checked move does, and nothing that follows by itself. Those who have yet to decide let nobody off."""
    match entry:
        case e.Action():
            return acted(game, entry)
        case e.GreysOff():
            return call_ended(game, entry.passengers)
        case e.Decision():
            return _called(game, entry.passengers)
    return game


def forecasts(game: Game) -> dict[int, Forecast]:
    """A stop that no bus serves has none, and nor has any once the game is over."""
    if game.over:
        return {}
    with_seats_freed, found = _next_calls(game, arrivals_get_off=True), {}
    for stop, calls in _next_calls(game, arrivals_get_off=False).items():
        waiting, exchanges = grids.figures(game.grids[stop]), calls.exchanges + with_seats_freed[stop].exchanges
        seen = dict.fromkeys(cell for each in exchanges for cell in grids.visible(each.grid, each.bus.side))
        pickups, visible = _pickups(calls.exchanges, set(waiting)), [cell for cell in seen if cell in waiting]
        found[stop] = Forecast(calls.bus, calls.side, calls.moves_away, pickups, visible)
    return found


def _called(game: Game, asking: Sequence[int]) -> Game:
    asked = tuple(sorted([*asking_off(game), *asking])) if game.asked is None else game.asked
    return call_ended(replace(game, asked=asked, answered=()), ())


class _Calls(Struct, frozen=True):
    """The first bus at a stop, and every exchange there in that round, if the game lasts so long."""

    bus: int
    side: Side
    moves_away: int
    exchanges: list[Exchange]


def _next_calls(game: Game, arrivals_get_off: bool) -> dict[int, _Calls]:
    found: dict[int, _Calls] = {}
    served = {stop for bus in game.buses for stop in game.town.routes[bus.route]}
    moves = 0
    while game.calls or served - found.keys():
        if not game.calls:
            game, moves = driven(game), moves + 1
        call = current_call(game)
        game = _called(game, [n for n in call.undecided if n in call.arrived] if arrivals_get_off else [])
        calls = found.setdefault(call.bus.at, _Calls(call.number, call.bus.side, moves, []))
        if calls.moves_away == moves and not call.game.over:
            calls.exchanges.append(game.exchanges[-1])
    return found


def _pickups(exchanges: Sequence[Exchange], waiting: set[Cell]) -> list[Pickup]:
    """Whoever gets off one bus may board the next, but is not one of those who are waiting now."""
    pickups: dict[int, Pickup] = {}
    for each in exchanges:
        pickup = pickups.setdefault(each.number, Pickup(each.number, each.bus.side, []))
        pickup.boarding.extend(cell for cell in each.boarded if cell in waiting)
        waiting = waiting - set(each.boarded)
    return list(pickups.values())
