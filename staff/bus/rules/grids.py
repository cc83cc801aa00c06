"""One stop's grid: who stands where, who can be seen, and how the figures move."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct

from staff.bus.rules.town import LETTERS, Cell, Side, Town

Way = Literal["forward", "back", "left", "right"]
STEPS: dict[Way, Cell] = {"forward": (-1, 0), "back": (1, 0), "left": (0, -1), "right": (0, 1)}


class Figure(Struct, frozen=True, cache_hash=True):
    """Figures with one owner and one destination are alike. `origin` is where this one set out."""

    owner: int
    destination: int = 0
    origin: int = 0


GREY, OBSTACLE = Figure(-1), Figure(-2)
# Front row first.
Grid = tuple[tuple[Figure | None, ...], ...]


class Cover(Struct, frozen=True):
    """Why a figure is hidden: by what is in `cell`, or by that cell's column, which holds more figures."""

    kind: Literal["figure", "obstacle", "column"]
    cell: Cell
    theirs: int = 0
    own: int = 0


def at(grid: Grid, cell: Cell) -> Figure | None:
    return grid[cell[0] - 1][cell[1] - 1]


def is_inside(grid: Grid, cell: Cell) -> bool:
    return 1 <= cell[0] <= len(grid) and 1 <= cell[1] <= len(grid[0])


def figures(grid: Grid) -> dict[Cell, Figure]:
    """In reading order."""
    return {
        (row, column): figure
        for row, line in enumerate(grid, 1)
        for column, figure in enumerate(line, 1)
        if figure is not None and figure is not OBSTACLE
    }


def changed(grid: Grid, cells: Mapping[Cell, Figure | None]) -> Grid:
    rows = [list(row) for row in grid]
    for (row, column), figure in cells.items():
        rows[row - 1][column - 1] = figure
    return tuple(map(tuple, rows))


def free_cells(grid: Grid, side: Side = "left") -> list[Cell]:
    """In the order of filling: a column at a time from that side, each from the front."""
    columns = range(len(grid[0])) if side == "left" else reversed(range(len(grid[0])))
    return [(row + 1, column + 1) for column in columns for row in range(len(grid)) if grid[row][column] is None]


def frontmost_free(grid: Grid) -> dict[int, Cell]:
    """For each column with room, from the left."""
    return {cell[1]: cell for cell in reversed(free_cells(grid, "right"))}


def _columns(grid: Grid, side: Side) -> Iterable[tuple[int, tuple[Figure | None, ...]]]:
    columns = list(enumerate(zip(*grid, strict=True), 1))
    return columns if side == "left" else reversed(columns)


def visible(grid: Grid, side: Side) -> list[Cell]:
    """In the order of boarding."""
    seen, before = [], 0
    for number, column in _columns(grid, side):
        rows = [row for row, each in enumerate(column) if each is not None and each is not OBSTACLE]
        if rows and len(rows) >= before and not any(column[: rows[0]]):
            seen.append((rows[0] + 1, number))
        before = len(rows)
    return seen


def covers(grid: Grid, side: Side) -> dict[Cell, Cover]:
    """Every figure that is not visible, with the reason."""
    standing, seen, hidden = figures(grid), visible(grid, side), {}
    heights = [column for _, column in standing]
    for row, column in (cell for cell in standing if cell not in seen):
        ahead = [(front, column) for front in range(1, row) if at(grid, (front, column))]
        beside = column - 1 if side == "left" else column + 1
        if ahead:
            hidden[row, column] = Cover("figure" if ahead[-1] in standing else "obstacle", ahead[-1])
        else:
            hidden[row, column] = Cover("column", (row, beside), heights.count(beside), heights.count(column))
    return hidden


def is_column(way: Way) -> bool:
    return way in ("forward", "back")


def slide(grid: Grid, line: int, way: Way) -> dict[Cell, Cell]:
    """Where each figure of a column or row would go, on the grid or off it."""
    (down, across), axis = STEPS[way], is_column(way)
    return {cell: (cell[0] + down, cell[1] + across) for cell in figures(grid) if cell[axis] == line}


def moved(grid: Grid, moves: Mapping[Cell, Cell]) -> Grid:
    return changed(grid, dict.fromkeys(moves) | {target: at(grid, source) for source, target in moves.items()})


def swapped(grid: Grid, pairs: Iterable[tuple[Cell, Cell]]) -> Grid:
    for one, other in pairs:
        grid = moved(grid, {one: other, other: one})
    return grid


def possible_shifts(grid: Grid) -> list[tuple[int, Way]]:
    standing = figures(grid)
    shifts = []
    for way, (down, across) in STEPS.items():
        axis, stuck = is_column(way), set()
        for cell in standing:
            target = cell[0] + down, cell[1] + across
            if not is_inside(grid, target) or at(grid, target) is OBSTACLE:
                stuck.add(cell[axis])
        shifts += [(line, way) for line in sorted({cell[axis] for cell in standing} - stuck)]
    return shifts


def possible_swaps(grid: Grid) -> list[tuple[Cell, Cell]]:
    standing = figures(grid)
    return [((r, c), other) for r, c in standing for other in ((r, c + 1), (r + 1, c)) if other in standing]


def symbol(town: Town, figure: Figure | None) -> str:
    """With a destination for each figure, it follows the letter."""
    if figure is None or figure.owner < 0:
        return {None: ".", GREY: "g", OBSTACLE: "#"}[figure]
    return LETTERS[figure.owner] + (str(figure.destination) if town.destinations == "figure" else "")
