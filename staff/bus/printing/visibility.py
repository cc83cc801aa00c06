"""A picture of who is visible. The rules themselves mark its examples."""

from staff.bus.printing.order import Order
from staff.bus.printing.pieces import draw_figure
from staff.bus.rules import grids
from staff.bus.rules.grids import GREY as GREY_FIGURE
from staff.bus.rules.grids import OBSTACLE, Figure, Grid
from staff.bus.rules.town import LETTERS, Cell, Side
from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, RULE, TINT, WHITE
from staff.formats.pdf.sheets import Flow
from staff.tabletop.seats import COLOURS

_EXAMPLES = {"ahead": "A.. B.C ...", "column": "A.D BC. ...", "level": "ABC ggD ...", "obstacle": "#A. B.C ..."}
_CELL, _ROAD, _NUMBERS = 12, 7, 4
_LIT = (255, 236, 150)


def _grid(rows: str) -> Grid:
    marks = {".": None, "g": GREY_FIGURE, "#": OBSTACLE} | {letter: Figure(n) for n, letter in enumerate(LETTERS)}
    return tuple(tuple(marks[each] for each in row) for row in rows.split())


def who_is_visible(order: Order) -> list[Drawing]:
    flow = Flow(order, Text("bus_kit.who_is_visible"), Text("bus_kit.visible_note"))
    examples = {name: _grid(rows) for name, rows in _EXAMPLES.items() if name != "obstacle" or order.town.obstacles}
    height = min(64, flow.room / len(examples) - 2.1)
    for name, grid in examples.items():
        words, left, right = (band := flow.take(height, after=2)).inset(0, 2).columns(0, 50, 50, gap=8)
        title, why = words.rows(8, 0)
        flow.page.text(title, Text(f"bus_kit.visible_{name}"), 13, bold=True, top=True)
        flow.page.text(why, Text(f"bus_kit.visible_{name}_why"), 10, top=True)
        _example(order, flow.page, left, grid, "left")
        _example(order, flow.page, right, grid, "right")
        flow.page.underline(band, 0.1, RULE)
    return flow.pages


def _example(order: Order, page: Drawing, box: Box, grid: Grid, side: Side) -> None:
    road, ground = box.rows(_ROAD, 0, gap=1.5)
    page.frame(road, 0, radius=1.5, fill=BLACK)
    label = Text(f"bus_kit.bus_from_{side}")
    page.text(road.inset(2, 0), label, 9, "<" if side == "left" else ">", bold=True, ink=WHITE)
    size = min(_CELL + 2, (ground.height - _NUMBERS) / len(grid))
    width = size * len(grid[0])
    area = Box(ground.x + (ground.width - width) / 2, ground.y, width, size * len(grid))
    seen, standing = grids.visible(grid, side), grids.figures(grid)
    for index, space in enumerate(area.grid(len(grid[0]), len(grid))):
        cell: Cell = (index // len(grid[0]) + 1, index % len(grid[0]) + 1)
        is_obstacle = grids.at(grid, cell) is OBSTACLE
        page.frame(space, 0.2, fill=GREY if is_obstacle else TINT if cell in standing else None, ink=RULE)
        if cell in seen:
            page.frame(space.inset(0.4), 0.8, fill=_LIT)
        if cell in standing:
            draw_figure(order, page, space.inset(size / 6), standing[cell], COLOURS[standing[cell].owner])
        if cell in seen:
            page.frame(badge := Box(space.x, space.y, 4, 4), 0, fill=BLACK)
            page.text(badge, seen.index(cell) + 1, 8, "^", bold=True, ink=WHITE)
    for column, under in enumerate(Box(area.x, area.bottom, width, _NUMBERS).grid(len(grid[0]), 1), 1):
        count = sum(cell[1] == column for cell in standing)
        page.text(under, Text("bus_kit.holds", count=count), 7, "^", ink=GREY)
