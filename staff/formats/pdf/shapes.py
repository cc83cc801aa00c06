"""Outlines, as points in a square of side 1. The chips' are the ones on the board."""

import math
from collections.abc import Iterator

Outline = tuple[tuple[float, float], ...]
Ink = tuple[int, int, int]

BLACK, GREY, RULE, TINT, WHITE = ((level, level, level) for level in (0, 85, 160, 236, 255))


def arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> Iterator[tuple[float, float]]:
    """Clockwise, in degrees from three o'clock."""
    for step in range(steps + 1):
        angle = math.radians(start + (end - start) * step / steps)
        yield x + radius * math.cos(angle), y + radius * math.sin(angle)


def _on_grid(*figures: float) -> Outline:
    return tuple((x / 24, y / 24) for x, y in zip(figures[::2], figures[1::2], strict=True))


_HEART = (*arc(0.3, 0.35, 0.225, 138, 333, 14), *arc(0.7, 0.35, 0.225, 207, 402, 14), (0.5, 0.9))
# Pale fills: they spare the toner, and the outline alone tells the colours apart.
CHIPS: dict[str, tuple[Outline, Ink]] = {
    "red": (tuple(arc(0.5, 0.5, 0.42, 0, 351, 39)), (255, 120, 112)),
    "yellow": (_on_grid(12, 2.5, 22.5, 21, 1.5, 21), (255, 226, 92)),
    "green": (_on_grid(3, 3, 21, 3, 21, 21, 3, 21), (112, 214, 152)),
    "blue": (_on_grid(12, 1, 23, 12, 12, 23, 1, 12), (126, 176, 255)),
    "white": (_on_grid(6.7, 2.8, 17.3, 2.8, 22.6, 12, 17.3, 21.2, 6.7, 21.2, 1.4, 12), WHITE),
    "pink": (_HEART, (255, 184, 226)),
}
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
