"""The game as plain data, for `--json`, exports and the board. Players, buses, rows and columns count from 1."""

from typing import TypedDict

from staff.bus.rules.exchange import current_call
from staff.bus.rules.state import Deck, Game, asking_off
from staff.bus.rules.town import CYCLES, LETTERS, Cell, Direction, Side, is_colour
from staff.bus.rules.wants import wanted
from staff.bus.views.exchange_data import (
    EXCHANGE_SECONDS,
    CoverData,
    FigureData,
    PlayedExchange,
    covers_data,
    exchange_data,
    figure_data,
    grid_data,
    is_eventful,
    to_play,
)
from staff.bus.views.forecast import Forecast, Pickup, forecasts
from staff.bus.views.map_layout import ring
from staff.tabletop.views import SeatData, TableStatus, seat_data


class ExchangeData(TypedDict):
    bus: int
    upper: bool


class PickupData(TypedDict):
    bus: int
    side: Side
    boarding: list[Cell]


class ForecastData(TypedDict):
    """`bus` and `side` are those of the first bus to call."""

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
    passing: list[int]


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
            {"stop": stop, "grid": grid_data(grid), "next": _forecast(coming.get(stop))}
            for stop, grid in game.grids.items()
        ],
        "buses": [_bus(game, number) for number in range(1, len(game.buses) + 1)],
        "players": [_player(game, player) for player in game.players],
        "passing": sorted(player + 1 for player in game.passing),
    }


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
        "decks": [*map(_deck, bus.decks)],
    }


def _deck(deck: Deck) -> DeckData:
    return {"capacity": deck.capacity, "passengers": [*map(figure_data, deck.passengers)]}


def _player(game: Game, player: int) -> PlayerData:
    return {
        **seat_data(game, player),
        "letter": LETTERS[player],
        "home": game.town.homes[player],
        "supply": [*map(figure_data, game.supplies[player])],
        "delivered": game.deliveries(player),
        "penalised": player in game.penalised,
        "resting": player in game.resting,
    }


class RouteData(TypedDict):
    name: str
    colour: str
    # Whether it is called by that colour.
    is_colour: bool
    stops: tuple[int, ...]


class CallData(TypedDict):
    room: int
    # The seats of those who have asked to get off so far.
    asking: list[int]


class Picture(TypedDict):
    cycles: int
    figures: int
    by_figure: bool
    grey_stops: tuple[int, ...]
    columns: int
    places: dict[str, tuple[int, int]]
    routes: list[RouteData]
    min_distance: int
    penalty: str
    scoring: str
    # By seat: how many figures each has to deliver.
    to_deliver: list[int]
    # Those who have, which makes this round the last.
    delivered_all: list[int]
    # By stop, from every bus of its forecast.
    hidden: dict[str, list[CoverData]]
    pickups: dict[str, list[PickupData]]
    call: CallData | None
    # Since the buses last moved, which they did in this round.
    exchanges: list[PlayedExchange]
    exchanges_round: int
    # How many of them, at the end, the latest entry set off.
    fresh: int
    exchange_seconds: int


def _hidden(game: Game, stop: int, forecast: Forecast) -> list[CoverData]:
    """An upper deck or a second bus may see one who was hidden from the first."""
    covers = covers_data(game.grids[stop], forecast.side)
    return [each for each in covers if forecast.pickups and each["cell"] not in forecast.visible]


def _pickup(pickup: Pickup) -> PickupData:
    return {"bus": pickup.bus, "side": pickup.side, "boarding": pickup.boarding}


def picture(game: Game) -> Picture:
    """What the board needs besides the status and the standings."""
    town, layout, coming = game.town, ring(game.town), forecasts(game)
    asking = [*(game.asked or asking_off(game))]
    return {
        "cycles": CYCLES,
        "figures": town.figures,
        "by_figure": town.destinations == "figure",
        "grey_stops": town.grey_stops,
        "columns": layout.columns,
        "places": {str(stop): place for stop, place in layout.places.items()},
        "routes": [
            {"name": name, "colour": ink, "is_colour": is_colour(name), "stops": town.routes[name]}
            for name, ink in layout.colours.items()
        ],
        "min_distance": town.min_distance,
        "penalty": town.penalty,
        "scoring": town.scoring,
        "to_deliver": [*map(game.to_deliver, game.players)],
        "delivered_all": [player + 1 for player in game.players if game.has_delivered_all(player)],
        "hidden": {str(stop): _hidden(game, stop, each) for stop, each in coming.items()},
        "pickups": {str(stop): [*map(_pickup, each.pickups)] for stop, each in coming.items()},
        "call": {"room": current_call(game).room, "asking": asking} if game.calls else None,
        "exchanges": [*map(exchange_data, filter(is_eventful, game.exchanges))],
        "fresh": len(to_play(game)),
        "exchange_seconds": EXCHANGE_SECONDS,
        "exchanges_round": game.round - (not game.calls and not game.over),
    }
