"""Staff rulings, which put right whatever has gone wrong at the table, at any time."""

from msgspec.structs import replace

from staff.bus.rules import entries as e
from staff.bus.rules import grids
from staff.bus.rules.checks import impossible, require_bus, require_cell, require_stop
from staff.bus.rules.grids import GREY, Figure
from staff.bus.rules.state import (
    Game,
    into_supply,
    out_of_supply,
    setting_out,
    with_bus,
    with_grid,
    with_passengers,
    with_points,
)
from staff.bus.rules.town import route_names
from staff.core.text import Refusal, Text
from staff.tabletop.rules import Fouls


def check(game: Game, entry: e.Ruling) -> Fouls:
    if not entry.reason:
        raise Refusal("side.needs_reason")
    if isinstance(entry, e.RuleBus):
        require_bus(game, entry.bus)
        require_stop(game, entry.stop)
        if entry.route not in (routes := game.town.routes_at(entry.stop)):
            raise impossible(
                "town", Text("bus_rules.off_route", stop=entry.stop, allowed=route_names(game.town, routes))
            )
    if replace(apply(game, entry), asked=game.asked, answered=game.answered) == game:
        raise Refusal("side.no_change")
    yield from ()


def apply(game: Game, entry: e.Ruling) -> Game:
    """If the bus or the stop of the exchange in hand changes, the owners are asked again."""
    before = game
    match entry:
        case e.RulePoints(_, player, amount):
            return with_points(game, player, amount)
        case e.RulePenalty(_, player, owed):
            return replace(game, penalised=game.penalised - {player} | ({player} if owed else set()))
        case e.RuleBus(_, bus, stop, route, direction):
            game = with_bus(game, bus, replace(game.bus(bus), at=stop, route=route, direction=direction, turned=False))
        case e.RuleMove(_, source, target):
            game = _put(*_taken(game, source), target)
    is_unchanged = not game.calls or _at_the_door(game) == _at_the_door(before)
    return game if is_unchanged else replace(game, asked=None, answered=())


def _at_the_door(game: Game) -> object:
    bus = game.bus(game.calls[0][0])
    return bus, game.grids[bus.at]


def _taken(game: Game, spot: e.Spot) -> tuple[Game, Figure]:
    match spot:
        case e.Spot("stop", stop, (row, column)) if (row, column) in grids.figures(require_stop(game, stop)):
            grid = game.grids[stop]
            return with_grid(game, stop, grids.changed(grid, {(row, column): None})), grids.figures(grid)[row, column]
        case e.Spot("bus" | "upper", bus, (place,)):
            require_bus(game, bus, upper := spot.kind == "upper")
            passengers = list(game.deck(bus, upper).passengers)
            if 1 <= place <= len(passengers):
                figure = passengers.pop(place - 1)
                return with_passengers(game, bus, upper, passengers), figure
        case e.Spot("supply", player, (bound,)) if any(each.destination == bound for each in game.supplies[player]):
            return out_of_supply(game, player, bound)
        case e.Spot("delivered", player, (bound,)):
            for index, figure in enumerate(game.delivered):
                if figure.destination == bound and (figure == GREY or figure.owner == player):
                    return replace(game, delivered=game.delivered[:index] + game.delivered[index + 1 :]), figure
    raise Refusal("bus_rules.no_figure_there")


def _put(game: Game, figure: Figure, spot: e.Spot) -> Game:
    match spot:
        case e.Spot("stop", stop, (row, column)):
            require_cell(grid := require_stop(game, stop), (row, column))
            if grids.at(grid, (row, column)) is None:
                return with_grid(game, stop, grids.changed(grid, {(row, column): _on_its_way(figure, stop)}))
        case e.Spot("bus" | "upper", bus, (place,)):
            require_bus(game, bus, upper := spot.kind == "upper")
            passengers = list(game.deck(bus, upper).passengers)
            if game.deck(bus, upper).room and 1 <= place <= len(passengers) + 1:
                passengers.insert(place - 1, _on_its_way(figure, game.bus(bus).at))
                return with_passengers(game, bus, upper, passengers)
        case e.Spot("supply" | "delivered", player) if figure != GREY and figure.owner != player:
            raise Refusal("bus_rules.not_theirs", owner=game.seat(figure.owner))
        case e.Spot("supply", player):
            return into_supply(game, player, figure)
        case e.Spot("delivered"):
            return replace(game, delivered=(*game.delivered, figure))
    raise Refusal("bus_rules.no_place_there")


def _on_its_way(figure: Figure, stop: int) -> Figure:
    return figure if figure.origin else setting_out(figure, stop)
