"""A map worked out from the borders: an island for each region, on a grid, and a bridge for each border."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from msgspec import Struct

from staff.woberg.rules.board import Board

Point = tuple[float, float]
Cell = tuple[int, int]
Border = tuple[int, int]

_TRIALS, _SWAPS = 4, 2_500
_DIAGONAL, _DETOUR, _CROSSING = 1.0, 5.0, 3.0
_SHORE_POINTS = 72
_LANES = (0, 0.028, -0.028)


class Island(Struct, frozen=True):
    region: str
    column: int
    row: int
    shore: list[Point]


class Atlas(Struct, frozen=True):
    """Lengths are in cells, from the top left corner."""

    columns: int
    rows: int
    islands: list[Island]
    bridges: list[list[Point]]


def atlas(board: Board) -> Atlas:
    names = list(board.regions)
    pairs = combinations(range(len(names)), 2)
    return _atlas(tuple(names), tuple((a, b) for a, b in pairs if names[b] in board.regions[names[a]].borders))


@lru_cache(maxsize=4)
def _atlas(names: tuple[str, ...], borders: tuple[Border, ...]) -> Atlas:
    columns = math.ceil(math.sqrt(len(names)))
    rows = math.ceil(len(names) / columns)
    cells = _arranged([(column, row) for row in range(rows) for column in range(columns)], borders)
    islands = [Island(name, *cell, _shore(name, cell)) for name, cell in zip(names, cells, strict=False)]
    detours = [border for border in borders if _steps(*(cells[end] for end in border)) > 1]
    lanes = {border: _LANES[index % len(_LANES)] for index, border in enumerate(detours)}
    return Atlas(columns, rows, islands, [_bridge(cells[a], cells[b], lanes.get((a, b))) for a, b in borders])


def _steps(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _untidiness(cells: Sequence[Cell], borders: Sequence[Border]) -> float:
    cost, corners = 0.0, set()
    for a, b in borders:
        (x, y), (to_x, to_y) = cells[a], cells[b]
        across, down = abs(x - to_x), abs(y - to_y)
        if across > 1 or down > 1:
            cost += _DETOUR + across + down
        elif across and down:
            corner = x + to_x, y + to_y
            cost += _DIAGONAL + _CROSSING * (corner in corners)
            corners.add(corner)
    return cost


def _arranged(cells: list[Cell], borders: Sequence[Border]) -> list[Cell]:
    """Simulated annealing. The file's own order stands unless another is tidier."""
    chance, best, least = Random(0), list(cells), _untidiness(cells, borders)
    cost = least
    for step in range(_TRIALS * _SWAPS):
        if least <= _DIAGONAL:
            break
        a, b = chance.randrange(len(cells)), chance.randrange(len(cells))
        cells[a], cells[b] = cells[b], cells[a]
        tried, heat = _untidiness(cells, borders), _DETOUR * (1 - step % _SWAPS / _SWAPS)
        if tried - cost <= heat * chance.expovariate(1):
            cost = tried
        else:
            cells[a], cells[b] = cells[b], cells[a]
        if cost < least:
            best, least = list(cells), cost
    return best


def _shore(name: str, cell: Cell) -> list[Point]:
    """A rounded square with a few bays, the same for the same name."""
    chance = Random(name)
    waves = [(count, chance.uniform(0, math.tau)) for count in (3, 5, 8)]
    points = []
    for step in range(_SHORE_POINTS):
        angle = math.tau * step / _SHORE_POINTS
        x, y = math.cos(angle), math.sin(angle)
        reach = 0.435 / (abs(x) ** 6 + abs(y) ** 6) ** (1 / 6)
        reach += sum(0.006 * math.sin(count * angle + phase) for count, phase in waves)
        points.append((round(cell[0] + 0.5 + x * reach, 3), round(cell[1] + 0.5 + y * reach, 3)))
    return points


def _bridge(start: Cell, end: Cell, lane: float | None) -> list[Point]:
    """Between islands that are not side by side it follows the canals, and so passes under no other."""
    (x, y), (to_x, to_y) = ((column + 0.5, row + 0.5) for column, row in (start, end))
    if lane is None:
        return [(x, y), (to_x, to_y)]
    across, down = math.copysign(0.5, to_x - x), math.copysign(0.5, to_y - y)
    if y == to_y:
        canal = y + (0.5 if start[1] == 0 else -0.5) + lane
        return [(x + across / 2, y), (x + across / 2, canal), (to_x - across / 2, canal), (to_x - across / 2, to_y)]
    canal = (x + (0.5 if start[0] == 0 else -0.5) if x == to_x else x + across) + lane
    setting_off = [(x, y + down / 2), (canal, y + down / 2)]
    if abs(to_x - x) <= 1:
        return [*setting_off, (canal, to_y - down / 2), (to_x, to_y - down / 2)]
    turn = to_y - down + lane
    return [*setting_off, (canal, turn), (to_x - across / 2, turn), (to_x - across / 2, to_y)]
