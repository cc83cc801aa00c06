"""The game as plain data, for `--json`, exports and the board. Players, buses, rows and columns count from 1."""

from typing import Literal, TypedDict

from staff.bus.rules.grids import GREY, Figure
from staff.bus.rules.state import Game
from staff.bus.rules.town import CYCLES, LETTERS, Cell, Direction, Side
from staff.bus.rules.wants import wanted
from staff.bus.views.forecast import Forecast, forecasts
from staff.bus.views.map_layout import ring
from staff.tabletop.views import SeatData, TableStatus, seat_data


class OwnedData(TypedDict):
    player: int
    destination: int


# None is an empty cell.
FigureData = OwnedData | Literal["grey", "obstacle"] | None


class ExchangeData(TypedDict):
    bus: int
    upper: bool


class ForecastData(TypedDict):
    bus: int
    side: Side
    moves_away: int
    visible: list[Cell]
    boarding: list[Cell]


class StopData(TypedDict):
    stop: int
    grid: list[list[FigureData]]
    next: ForecastData | None


class DeckData(TypedDict):
    capacity: int
    passengers: list[FigureData]


class BusData(TypedDict):
    bus: int
    route: str
    direction: Direction
    at: int
    next: int
    decks: list[DeckData]


class PlayerData(SeatData):
    letter: str
    home: int
    supply: list[FigureData]
    delivered: int
    penalised: bool
    resting: bool


class StatusData(TableStatus):
    cycle: int
    exchange: ExchangeData | None
    stops: list[StopData]
    buses: list[BusData]
    players: list[PlayerData]


def status_data(game: Game) -> StatusData:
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
            {"stop": stop, "grid": [[*map(_figure, row)] for row in grid], "next": _forecast(coming.get(stop))}
            for stop, grid in game.grids.items()
        ],
        "buses": [_bus(game, number) for number in range(1, len(game.buses) + 1)],
        "players": [_player(game, player) for player in game.players],
    }


def _figure(figure: Figure | None) -> FigureData:
    if figure is None:
        return None
    if figure.owner < 0:
        return "grey" if figure == GREY else "obstacle"
    return {"player": figure.owner + 1, "destination": figure.destination}


def _forecast(forecast: Forecast | None) -> ForecastData | None:
    if forecast is None:
        return None
    return {
        "bus": forecast.bus,
        "side": forecast.side,
        "moves_away": forecast.moves_away,
        "visible": forecast.visible,
        "boarding": forecast.boarding,
    }


def _bus(game: Game, number: int) -> BusData:
    bus = game.bus(number)
    return {
        "bus": number,
        "route": bus.route,
        "direction": bus.direction,
        "at": bus.at,
        "next": game.next_stop(bus),
        "decks": [{"capacity": deck.capacity, "passengers": [*map(_figure, deck.passengers)]} for deck in bus.decks],
    }


def _player(game: Game, player: int) -> PlayerData:
    return {
        **seat_data(game, player),
        "letter": LETTERS[player],
        "home": game.town.homes[player],
        "supply": [*map(_figure, game.supplies[player])],
        "delivered": game.deliveries(player),
        "penalised": player in game.penalised,
        "resting": player in game.resting,
    }


class RouteData(TypedDict):
    name: str
    colour: str
    stops: tuple[int, ...]


class Picture(TypedDict):
    cycles: int
    figures: int
    by_figure: bool
    grey_stops: tuple[int, ...]
    columns: int
    places: dict[str, tuple[int, int]]
    routes: list[RouteData]


def picture(game: Game) -> Picture:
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
