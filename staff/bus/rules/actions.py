"""What each action does, once it has been checked."""

from msgspec.structs import replace

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.exchange import put_off, sent_back
from staff.bus.rules.state import (
    Alarm,
    Bus,
    Game,
    noting,
    out_of_supply,
    setting_out,
    with_bus,
    with_grid,
    with_passengers,
)


def acted(game: Game, entry: e.Action) -> Game:
    match entry:
        case e.Place(player, stop, column, destination):
            game, figure = out_of_supply(game, player, destination)
            cell = grids.frontmost_free(game.grids[stop])[column]
            return with_grid(game, stop, grids.changed(game.grids[stop], {cell: setting_out(figure, stop)}))
        case e.Shift(_, stop, line, way):
            return with_grid(game, stop, grids.moved(game.grids[stop], grids.slide(game.grids[stop], line, way)))
        case e.Swap(_, stop, pairs):
            return with_grid(game, stop, grids.swapped(game.grids[stop], pairs))
        case e.Reroute():
            changed = rerouted(game.bus(entry.bus), entry)
            if entry.reverse and game.setup.remembers_side:
                changed = replace(changed, turned=not changed.turned)
            return _penalised(with_bus(game, entry.bus, changed), entry)
        case e.PackageAtStop(player, stop):
            standing = grids.figures(game.grids[stop])
            game = with_grid(game, stop, grids.changed(game.grids[stop], dict.fromkeys(standing)))
            game, landings = sent_back(game, standing.values(), player)
        case e.PackageInBus(player, bus, upper):
            passengers, arrived = game.deck(bus, upper).passengers, game.bus(bus).as_it_came
            game, landings = put_off(with_passengers(game, bus, upper, ()), arrived, passengers, player)
        case e.PassRound(player):
            return replace(game, passing=game.passing | {player})
        case _:
            return game
    return noting(replace(game, resting=game.resting | {player}), Alarm(landings))


def rerouted(bus: Bus, entry: e.Reroute) -> Bus:
    return replace(bus, route=entry.route or bus.route, direction=bus.opposite if entry.reverse else bus.direction)


def _penalised(game: Game, entry: e.Reroute) -> Game:
    if game.town.penalty == "skip":
        return replace(game, penalised=game.penalised | {entry.player})
    if not entry.discard:
        return game
    game, figure = out_of_supply(game, entry.player, entry.discard)
    return replace(game, discarded=(*game.discarded, figure))
