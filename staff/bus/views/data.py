"""The game as plain data, for `--json`, exports and the board. Players, buses, rows and columns count from 1."""

from typing import Any

from msgspec import to_builtins

from staff.bus.rules.grids import GREY, OBSTACLE, Figure
from staff.bus.rules.state import Game
from staff.bus.rules.town import CYCLES, LETTERS
from staff.bus.rules.wants import wanted
from staff.bus.views.forecast import forecasts
from staff.bus.views.map_layout import ring
from staff.tabletop.views import seat_data


def _figure(figure: Figure | None) -> object:
    if figure is None or figure.owner < 0:
        return {None: None, GREY: "grey", OBSTACLE: "obstacle"}[figure]
    return {"player": figure.owner + 1, "destination": figure.destination}


def status_data(game: Game) -> dict[str, Any]:
    want, coming = wanted(game), forecasts(game)
    return {
        "kind": "bus",
        "phase": want.step,
        "round": game.round,
        "rounds": game.town.rounds,
        "cycle": game.cycle,
        "waiting_for": [player + 1 for player in want.players],
        "exchange": {"bus": game.calls[0][0], "upper": game.calls[0][1]} if game.calls else None,
        "stops": [
            {"stop": stop, "grid": [[*map(_figure, row)] for row in grid], "next": to_builtins(coming.get(stop))}
            for stop, grid in game.grids.items()
        ],
        "buses": [_bus(game, number) for number in range(1, len(game.buses) + 1)],
        "players": [_player(game, player) for player in game.players],
    }


def _bus(game: Game, number: int) -> dict[str, Any]:
    bus = game.bus(number)
    decks = [{"capacity": deck.capacity, "passengers": [*map(_figure, deck.passengers)]} for deck in bus.decks]
    place = {"at": bus.at, "next": game.next_stop(bus)}
    return {"bus": number, "route": bus.route, "direction": bus.direction, **place, "decks": decks}


def _player(game: Game, player: int) -> dict[str, Any]:
    return {
        **seat_data(game, player),
        "letter": LETTERS[player],
        "home": game.town.homes[player],
        "supply": [*map(_figure, game.supplies[player])],
        "delivered": game.deliveries(player),
        "penalised": player in game.penalised,
        "resting": player in game.resting,
    }


def picture(game: Game) -> dict[str, Any]:
    """What the board needs besides the status and the standings."""
    town, layout = game.town, ring(game.town)
    return {
        "cycles": CYCLES,
        "figures": town.figures,
        "by_figure": town.destinations == "figure",
        "grey_stops": town.grey_stops,
        "columns": layout.columns,
        "places": {str(stop): place for stop, place in layout.places.items()},
        "routes": [{"name": name, "colour": layout.colours[name], "stops": each} for name, each in town.routes.items()],
    }
