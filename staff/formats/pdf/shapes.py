"""Outlines, as points in a square of side 1. The chips' are the ones on the board."""

import math
from collections.abc import Iterator

from fontTools.misc.bezierTools import cubicPointAtT  # type: ignore[import-untyped]
from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]

from staff.core.colours import Colour
from staff.formats.chips import SHAPES

Point = tuple[float, float]
Outline = tuple[Point, ...]
Ink = tuple[int, int, int]

BLACK, GREY, RULE, TINT, WHITE = ((level, level, level) for level in (0, 85, 160, 236, 255))
_CURVE_STEPS = 10


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> Iterator[Point]:
    """Clockwise, in degrees from three o'clock."""
    for step in range(steps + 1):
        angle = math.radians(start + (end - start) * step / steps)
        yield x + radius * math.cos(angle), y + radius * math.sin(angle)


def _on_grid(*figures: float) -> Outline:
    return tuple((x / 24, y / 24) for x, y in zip(figures[::2], figures[1::2], strict=True))


class _Tracer(BasePen):  # type: ignore[misc]
    """Follows a path, and keeps its points. The methods' names are fontTools'."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[Point] = []

    def _lineTo(self, end: Point) -> None:
        self.points.append(end)

    _moveTo = _lineTo

    def _curveToOne(self, *controls: Point) -> None:
        start = self.points[-1]
        self.points += (cubicPointAtT(start, *controls, (step + 1) / _CURVE_STEPS) for step in range(_CURVE_STEPS))


def _traced(path: str) -> Outline:
    tracer = _Tracer()
    parse_path(path, tracer)
    # An outline closes by itself.
    return tuple(dict.fromkeys((round(x / 24, 4), round(y / 24, 4)) for x, y in tracer.points))


# Pale fills: they spare the toner, and the outline alone tells the colours apart.
_FILLS: dict[Colour, Ink] = {
    Colour.RED: (255, 120, 112),
    Colour.YELLOW: (255, 226, 92),
    Colour.GREEN: (112, 214, 152),
    Colour.BLUE: (126, 176, 255),
    Colour.WHITE: WHITE,
    Colour.PINK: (255, 184, 226),
}
CHIPS = {colour.key: (_traced(SHAPES[colour]), fill) for colour, fill in _FILLS.items()}
BOLT = _on_grid(14.5, 1, 4.5, 13.8, 11, 13.8, 9.5, 23, 19.5, 10.2, 13, 10.2)
STAR = tuple(
    (0.5 + radius * math.sin(point * math.pi / 5), 0.54 - radius * math.cos(point * math.pi / 5))
    for point, radius in enumerate((0.5, 0.21) * 5)
)
# A parliament: roof, three columns and a step.
HOUSE = (
    _on_grid(12, 1.5, 23, 8, 1, 8),
    *(_on_grid(left, 9.5, left + 3.6, 9.5, left + 3.6, 18.5, left, 18.5) for left in (3.4, 10.2, 17)),
    _on_grid(1, 20, 23, 20, 23, 22.5, 1, 22.5),
)
