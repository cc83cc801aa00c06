"""Stops and buses in a terminal. Only ASCII keeps its width in every one."""

from collections.abc import Collection, Iterator
from itertools import zip_longest

from staff.bus.rules.grids import GREY, Grid, symbol
from staff.bus.rules.state import Deck, Game
from staff.bus.rules.town import LETTERS, Cell, Side, Town, route_name
from staff.bus.views.forecast import Forecast, forecasts
from staff.core.text import Text
from staff.locale.layout import Table, clip

_SCREEN, _GAP, _NARROWEST_STOP, _STOP_NAME_COLUMNS, _NAME_COLUMNS = 80, 2, 18, 10, 10


def marked(text: str, cell: Cell, boarding: Collection[Cell], visible: Collection[Cell] = ()) -> str:
    return f"[{text}]" if cell in boarding else f"({text})" if cell in visible else f" {text} "


def _cell_width(town: Town) -> int:
    return 3 + (len(str(max(town.stops))) if town.destinations == "figure" else 0)


def grid_rows(town: Town, grid: Grid, boarding: Collection[Cell] = (), visible: Collection[Cell] = ()) -> list[str]:
    size = _cell_width(town)
    return [
        "".join(marked(symbol(town, each), (r, c), boarding, visible).ljust(size) for c, each in enumerate(row, 1))
        for r, row in enumerate(grid, 1)
    ]


def deck_text(town: Town, deck: Deck) -> str:
    return "|" + " ".join(symbol(town, each) for each in (*deck.passengers, *[None] * deck.room)) + "|"


def arrow(side: Side, bus: object = "") -> str:
    return f"{bus}>>" if side == "left" else f"<<{bus}"


def _coming(forecast: Forecast | None) -> str:
    if not (forecast and forecast.pickups):
        return ""
    first, *later = forecast.pickups
    wait = f"+{forecast.moves_away - 1}" if forecast.moves_away > 1 else ""
    return arrow(first.side, first.bus) + "".join(f"&{each.bus}" for each in later) + wait


def _stop_block(game: Game, stop: int, forecast: Forecast | None) -> list[object]:
    town = game.town
    whose = "".join(LETTERS[player] for player in game.players if town.homes[player] == stop)
    whose = (whose if town.destinations == "player" else "") + "g" * (stop in town.grey_stops)
    title = Text("bus.stop_title", stop=stop, whose=f"={whose}" if whose else "", coming=_coming(forecast))
    marks = (forecast.boarding, forecast.visible) if forecast else ()
    return [title, *grid_rows(town, game.grids[stop], *marks)]


def stops_table(game: Game) -> Table:
    coming, cells = forecasts(game), max(len(grid[0]) for grid in game.grids.values())
    titles = (_STOP_NAME_COLUMNS + len(_coming(each)) for each in coming.values())
    widest = max(_NARROWEST_STOP, _cell_width(game.town) * cells, *titles)
    across = (_SCREEN + _GAP) // (widest + _GAP)
    blocks = [_stop_block(game, stop, coming.get(stop)) for stop in game.grids]
    blocks += [[]] * (-len(blocks) % across)
    bands = (zip_longest(*blocks[n : n + across], fillvalue=" " * widest) for n in range(0, len(blocks), across))
    return Table("<" * across, (), [row for band in bands for row in band])


def _bus_cells(game: Game, number: int) -> list[object]:
    bus = game.bus(number)
    route = {"route": route_name(game.town, bus.route), "direction": Text(f"bus_pages.{bus.direction}")}
    title = Text("bus.bus_title", bus=number, stop=bus.at, next=game.next_stop(bus), **route)
    return [title, "".join(deck_text(game.town, deck) for deck in bus.decks).replace("||", "|^")]


def _supply(game: Game, player: int) -> str:
    symbols = [symbol(game.town, each) for each in sorted(game.supplies[player], key=lambda each: each == GREY)]
    if game.town.destinations == "player":
        return " ".join(f"{each}x{symbols.count(each)}" for each in dict.fromkeys(symbols)) or "-"
    return " ".join(each.lstrip(LETTERS) for each in symbols) or "-"


def _player_cells(game: Game, player: int) -> list[object]:
    mark = "!" if player in game.penalised | game.resting | game.passing and not game.over else " "
    name = clip(game.seat(player).name, _NAME_COLUMNS)
    return [f"{LETTERS[player]}{mark}{name}", Text("bus.points", points=game.scores[player]), _supply(game, player)]


def town_lines(game: Game) -> Iterator[object]:
    """The stops, and under them the buses beside the players, or above them if there is no room."""
    yield stops_table(game)
    buses = Table("<<", (), [_bus_cells(game, number) for number in range(1, len(game.buses) + 1)])
    players = Table("<><", (), [_player_cells(game, player) for player in game.players])
    rows = zip_longest(buses.rows, players.rows)
    beside = Table("<<<><", (), [[*(bus or [""] * 2), *(player or [""] * 3)] for bus, player in rows])
    yield from [beside] if beside.width <= _SCREEN else [buses, players]


def routes_line(town: Town) -> list[Text]:
    return [
        Text("side.pair", first=route_name(town, route), second="-".join(map(str, stops)))
        for route, stops in town.routes.items()
    ]
