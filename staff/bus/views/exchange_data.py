"""Exchanges as plain data, for the board to play, and why each figure that stays behind is hidden."""

from typing import Literal, TypedDict

from staff.bus.rules import grids
from staff.bus.rules.grids import GREY, Figure, Grid
from staff.bus.rules.state import Exchange, Game, Landing
from staff.bus.rules.town import Cell, Side

# For how long the board shows each.
EXCHANGE_SECONDS = 5


class OwnedData(TypedDict):
    player: int
    destination: int


# None is an empty cell.
FigureData = OwnedData | Literal["grey", "obstacle"] | None


class CoverData(TypedDict):
    cell: Cell
    by: Literal["figure", "obstacle", "column"]


class LeaverData(TypedDict):
    seat: int
    fate: str
    cell: Cell
    points: int


class PlayedExchange(TypedDict):
    """`grid` and `passengers` are as the bus found them."""

    bus: int
    upper: bool
    route: str
    stop: int
    side: Side
    capacity: int
    passengers: list[FigureData]
    grid: list[list[FigureData]]
    leavers: list[LeaverData]
    forced: bool
    is_full: bool
    # The seats of those who asked to get off, and found no cell.
    refused: list[int]
    boarded: tuple[Cell, ...]
    no_seat: list[Cell]
    hidden: list[CoverData]


def figure_data(figure: Figure | None) -> FigureData:
    if figure is None:
        return None
    if figure.owner < 0:
        return "grey" if figure == GREY else "obstacle"
    return {"player": figure.owner + 1, "destination": figure.destination}


def grid_data(grid: Grid) -> list[list[FigureData]]:
    return [[*map(figure_data, row)] for row in grid]


def covers_data(grid: Grid, side: Side) -> list[CoverData]:
    return [{"cell": cell, "by": cover.kind} for cell, cover in grids.covers(grid, side).items()]


def is_eventful(exchange: Exchange) -> bool:
    return bool(exchange.leaving or grids.figures(exchange.grid))


def to_play(game: Game) -> list[Exchange]:
    """Those that the latest entry set off."""
    return [each for each in game.exchanges if each in game.events and is_eventful(each)]


def _leaver(seat: int, landing: Landing) -> LeaverData:
    return {"seat": seat, "fate": landing.fate, "cell": landing.cell, "points": landing.points}


def exchange_data(exchange: Exchange) -> PlayedExchange:
    bus, grid, deck = exchange.bus, exchange.grid, exchange.bus.decks[exchange.upper]
    return {
        "bus": exchange.number,
        "upper": exchange.upper,
        "route": bus.route,
        "stop": bus.at,
        "side": bus.side,
        "capacity": deck.capacity,
        "passengers": [*map(figure_data, deck.passengers)],
        "grid": grid_data(grid),
        "leavers": [*map(_leaver, exchange.leaving, exchange.landings)],
        "forced": exchange.forced,
        "is_full": not grids.free_cells(grid),
        "refused": [seat for seat in exchange.asked if seat not in exchange.leaving],
        "boarded": exchange.boarded,
        "no_seat": grids.visible(grid, bus.side)[len(exchange.boarded) :],
        "hidden": covers_data(grid, bus.side),
    }
