"""The board: a page for the map, and one for Woberg, the rounds and the score track."""

from itertools import pairwise

from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing, Shape
from staff.formats.pdf.shapes import BLACK, GREY, HOUSE, STAR, TINT, WHITE
from staff.formats.pdf.sheets import masthead
from staff.woberg.printing.order import Order, titled
from staff.woberg.rules.board import Values
from staff.woberg.views.map_layout import Point, atlas

_WATER = (222, 236, 248)
_TRACK_COLUMNS, _TRACK_ROWS = 10, 12
_ROUNDS_IN_A_ROW = 15


def board_pages(order: Order) -> list[Drawing]:
    return [_map(order), _tracks(order)]


def _map(order: Order) -> Drawing:
    page, town = order.page(), atlas(order.board)
    brand, water = order.paper.area.rows(8, 0, gap=2)
    masthead(page, brand, 15, order.brand)
    page.frame(water, 0, radius=5, fill=_WATER)
    land = water.inset(2)
    width, height = land.width / town.columns, land.height / town.rows

    def on_page(points: list[Point]) -> tuple[Point, ...]:
        return tuple((land.x + x * width, land.y + y * height) for x, y in points)

    for bridge in town.bridges:
        for start, end in pairwise(on_page(bridge)):
            page.line(*start, *end, pen=3 if len(bridge) == 2 else 0.9, ink=GREY)
    for island in town.islands:
        page.marks.append(Shape(on_page(island.shore), WHITE, 0.5, BLACK))
        cell = Box(land.x + island.column * width, land.y + island.row * height, width, height)
        name, values, _, borders = cell.inset(width * 0.15, height * 0.12).rows(8, 7, 0, 7, gap=0.5)
        region = order.board.regions[island.region]
        page.text(name, titled(island.region), 18, "^", bold=True)
        _values(page, values, region.values)
        neighbours = [titled(each) for each in region.borders] or "-"
        page.text(borders, Text("woberg_kit.borders", regions=neighbours), 7, "^", ink=GREY)
    return page


def _values(page: Drawing, box: Box, values: Values) -> None:
    """First place is black."""
    cells = box.inset(max(0, box.width / 2 - box.height * 2), 0).columns(0, 0, 0, gap=0.8)
    for place, (cell, value) in enumerate(zip(cells, values, strict=True)):
        page.frame(cell, 0, radius=1.2, fill=TINT if place else BLACK)
        page.text(cell.inset(0.4), value, cell.height * 1.9, "^", bold=True, ink=BLACK if place else WHITE)


def _tracks(order: Order) -> Drawing:
    page, board = order.page(), order.board
    round_rows = -(-board.rounds // _ROUNDS_IN_A_ROW)
    hall, round_title, rounds, track_title, track = order.paper.area.rows(0, 7, 15 * round_rows, 7, 150, gap=2)
    page.frame(hall.inset(0.4), 0.8, radius=5)
    icon, name, values = hall.inset(6, 5).rows(14, 0)[0].columns(14, 0, 42, gap=4)
    page.icon(icon, *HOUSE)
    title, note = name.rows(0, 4)
    page.text(title, Text("woberg_pages.woberg"), 24, bold=True)
    page.text(note, Text("woberg_kit.woberg_note"), 8, ink=GREY)
    _values(page, values.inset(0, 2), board.woberg)
    page.text(round_title.rows(2, 0)[1], Text("woberg_kit.rounds"), 11, bold=True)
    cells = rounds.grid(min(board.rounds, _ROUNDS_IN_A_ROW), round_rows)
    for number, cell in enumerate(cells[: board.rounds], start=1):
        is_scored = number in board.scoring_rounds
        page.frame(cell, 0.35, fill=TINT if is_scored else None)
        page.text(cell, number, 16, "^", bold=True)
        if is_scored:
            page.icon(Box(cell.right - 4.6, cell.y + 0.6, 4, 4), STAR)
    page.text(track_title.rows(2, 0)[1], Text("woberg_kit.track"), 11, bold=True)
    for points, cell in enumerate(track.grid(_TRACK_COLUMNS, _TRACK_ROWS)):
        page.frame(cell, 0.25, fill=None if points % 5 else TINT)
        page.text(cell, points, 12, "^", bold=not points % 5)
    return page
