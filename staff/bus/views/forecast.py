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
from staff.bus.views.sightings import Arrival, ever_visible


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
    # To any of those buses, whoever gets off there or on the way. All the others are sure to stay hidden.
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
    found = {}
    for stop, calls in _next_calls(game).items():
        grid, decks = game.grids[stop], calls.decks if calls.moves_away <= _moves_left(game) else []
        pickups = _pickups(calls.exchanges, set(grids.figures(grid)))
        found[stop] = Forecast(calls.bus, calls.side, calls.moves_away, pickups, ever_visible(grid, decks))
    return found


def _moves_left(game: Game) -> int:
    """At most, since a delivery can end the game sooner."""
    is_last_round = any(map(game.has_delivered_all, game.players))
    return (not game.calls) + (0 if is_last_round else game.town.rounds - game.round)


def _called(game: Game, asking: Sequence[int]) -> Game:
    asked = tuple(sorted([*asking_off(game), *asking])) if game.asked is None else game.asked
    return call_ended(replace(game, asked=asked, answered=()), ())


class _Calls(Struct, frozen=True):
    """The first bus at a stop, and every exchange there in that round, if the game lasts so long."""

    bus: int
    side: Side
    moves_away: int
    exchanges: list[Exchange]
    decks: list[Arrival]


def _next_calls(now: Game) -> dict[int, _Calls]:
    found: dict[int, _Calls] = {}
    served = {stop for bus in now.buses for stop in now.town.routes[bus.route]}
    game, moves, have_called = now, 0, set[tuple[int, bool]]()
    while game.calls or served - found.keys():
        if not game.calls:
            game, moves = driven(game), moves + 1
        call, which = current_call(game), game.calls[0]
        game = _called(game, [])
        calls = found.setdefault(call.bus.at, _Calls(call.number, call.bus.side, moves, [], []))
        if calls.moves_away == moves:
            aboard = None if which in have_called else len(call.passengers)
            calls.decks.append(Arrival(call.bus.side, call.bus.decks[call.upper].capacity, aboard))
            if not call.game.over:
                calls.exchanges.append(game.exchanges[-1])
        have_called.add(which)
    return found


def _pickups(exchanges: Sequence[Exchange], waiting: set[Cell]) -> list[Pickup]:
    """Whoever gets off one bus may board the next, but is not one of those who are waiting now."""
    pickups: dict[int, Pickup] = {}
    for each in exchanges:
        pickup = pickups.setdefault(each.number, Pickup(each.number, each.bus.side, []))
        pickup.boarding.extend(cell for cell in each.boarded if cell in waiting)
        waiting = waiting - set(each.boarded)
    return list(pickups.values())
