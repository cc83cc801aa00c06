"""A page, or a piece of one, as plain data: text that has been fitted to its boxes, and shapes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from typing import Literal, NamedTuple

from staff.core.text import Language, Text
from staff.formats.pdf import fonts, lines, shaping
from staff.formats.pdf.shapes import BLACK, CHIPS, RULE, Ink, Outline, arc
from staff.locale import say

# From the top of a line of type to its baseline, as a share of its size.
_ASCENT = 0.86
_SHIFT = {"<": 0, "^": 0.5, ">": 1}


def one_a_line(things: Iterable[object]) -> object:
    return reduce(lambda first, rest: Text("script.lines", first=first, rest=rest), things)


class Box(NamedTuple):
    """In millimetres from the top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def columns(self, *widths: float, gap: float = 0) -> list["Box"]:
        """A width of 0 takes an equal share of what is left."""
        return [Box(x, self.y, width, self.height) for x, width in _shares(self.x, self.width, widths, gap)]

    def rows(self, *heights: float, gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.width, height) for y, height in _shares(self.y, self.height, heights, gap)]

    def grid(self, columns: int, rows: int) -> list["Box"]:
        """Equal cells, in reading order."""
        return [cell for row in self.rows(*[0] * rows) for cell in row.columns(*[0] * columns)]

    def square(self, side: float) -> "Box":
        return self.inset((self.width - side) / 2, (self.height - side) / 2)


def _shares(start: float, whole: float, wanted: tuple[float, ...], gap: float) -> Iterator[tuple[float, float]]:
    spare = whole - sum(wanted) - gap * (len(wanted) - 1)
    sizes = [size or spare / wanted.count(0) for size in wanted]
    return zip(accumulate((size + gap for size in sizes), initial=start), sizes, strict=False)


class Run(NamedTuple):
    """Text in one face, from the left end of its baseline."""

    x: float
    y: float
    text: str
    face: fonts.Face
    size: float
    bold: bool
    ink: Ink


class Shape(NamedTuple):
    points: Outline
    fill: Ink | None
    pen: float
    ink: Ink


class Rectangle(NamedTuple):
    box: Box
    fill: Ink | None
    pen: float
    ink: Ink


class Placed(NamedTuple):
    x: float
    y: float
    drawing: "Drawing"


class UpsideDown(NamedTuple):
    """A drawing that is turned about its own middle."""

    x: float
    y: float
    drawing: "Drawing"


class Drawing:
    def __init__(self, language: Language, width: float, height: float, instead: Sequence[str] = ()) -> None:
        """The catalogues `instead` may have their own wording of any text."""
        self.language, self.box, self.instead = language, Box(0, 0, width, height), instead
        self.marks: list[Run | Shape | Rectangle | Placed | UpsideDown] = []

    def flattened(
        self, x: float = 0, y: float = 0
    ) -> Iterator[tuple[float, float, Run | Shape | Rectangle | UpsideDown]]:
        """Every mark, with the corner from which it is measured."""
        for mark in self.marks:
            if isinstance(mark, Placed):
                yield from mark.drawing.flattened(x + mark.x, y + mark.y)
            else:
                yield x, y, mark

    def place(self, drawing: "Drawing", x: float = 0, y: float = 0) -> None:
        self.marks.append(Placed(x, y, drawing))

    def place_upside_down(self, drawing: "Drawing", x: float, y: float) -> None:
        self.marks.append(UpsideDown(x, y, drawing))

    def text(
        self,
        box: Box,
        thing: object,
        size: float,
        align: Literal["<", "^", ">"] = "<",
        *,
        bold: bool = False,
        top: bool = False,
        ink: Ink = BLACK,
    ) -> None:
        """All of the text, wrapped and if need be shrunk. It is centred in the box's height unless `top`."""
        words = self._worded(thing)
        right_to_left = shaping.is_right_to_left(words)
        size, rows = lines.fitted(words, box.width, box.height, size, bold, align == "^")
        em = size * lines.POINT
        y = box.y + _ASCENT * em + (0 if top else (box.height - lines.height_of(len(rows), size)) / 2)
        for row in rows:
            runs = fonts.runs(row, bold, right_to_left)
            x = box.x + (box.width - sum(advance for _, _, advance in runs) * em) * _SHIFT[align]
            for face, stretch, advance in runs:
                self.marks.append(Run(x, y, stretch, face, size, bold, ink))
                x += advance * em
            y += lines.LEADING * em

    def height_of(self, thing: object, width: float, size: float, bold: bool = False) -> float:
        """What a box needs to take the text without shrinking it."""
        return lines.height_of(len(lines.wrapped(self._worded(thing), width, size, bold)), size) + 0.01

    def width_of(self, thing: object, size: float, bold: bool = False) -> float:
        """What a box needs to take the text on one line."""
        return fonts.width(self._worded(thing), bold) * size * lines.POINT + 0.2

    def _worded(self, thing: object) -> str:
        return fonts.with_stand_ins(say(thing, self.language, self.instead))

    def line(self, x: float, y: float, to_x: float, to_y: float, pen: float = 0.2, ink: Ink = RULE) -> None:
        self.marks.append(Shape(((x, y), (to_x, to_y)), None, pen, ink))

    def underline(self, box: Box, pen: float = 0.2, ink: Ink = RULE) -> None:
        self.line(box.x, box.bottom, box.right, box.bottom, pen, ink)

    def frame(self, box: Box, pen: float = 0.25, radius: float = 0, fill: Ink | None = None, ink: Ink = BLACK) -> None:
        if not radius:
            self.marks.append(Rectangle(box, fill, pen, ink))
            return
        left, top, right, bottom = box.x + radius, box.y + radius, box.right - radius, box.bottom - radius
        centres, steps = ((right, bottom), (left, bottom), (left, top), (right, top)), 3 + round(radius)
        corners = (arc(x, y, radius, 90 * turn, 90 * turn + 90, steps) for turn, (x, y) in enumerate(centres))
        self.marks.append(Shape(tuple(point for corner in corners for point in corner), fill, pen, ink))

    def icon(self, box: Box, *outlines: Outline, fill: Ink = BLACK, pen: float = 0) -> None:
        """As large as fits, in the middle of the box."""
        left, top, side, _ = box.square(min(box.width, box.height))
        for outline in outlines:
            self.marks.append(Shape(tuple((left + x * side, top + y * side) for x, y in outline), fill, pen, BLACK))

    def chip(self, box: Box, colour: str) -> None:
        outline, fill = CHIPS[colour]
        self.icon(box, outline, fill=fill, pen=0.14 + min(box.width, box.height) / 50)


class Document(NamedTuple):
    title: str
    pages: list[Drawing]
