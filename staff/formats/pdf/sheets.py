"""Filling pages: with pieces to cut out, or with text that runs on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.paper import Stationery
from staff.formats.pdf.shapes import BLACK, GREY, RULE, STAR

_SLACK = 0.01
_MARK_FROM, _MARK_TO = 1, 5
_CUT_PEN = 0.1

Strip = Sequence[Drawing]


def cut_sheets(order: Stationery, pieces: Iterable[Drawing]) -> list[Drawing]:
    """Pieces in reading order. Neighbours share their edges, so that one straight cut parts them."""
    sheets: list[list[Strip]] = []
    room = 0.0
    for strip in _strips(pieces, order.paper.area.width):
        if strip[0].box.height > room + _SLACK:
            sheets.append([])
            room = order.paper.area.height
        sheets[-1].append(strip)
        room -= strip[0].box.height
    return [_cut_sheet(order, strips) for strips in sheets]


def _strips(pieces: Iterable[Drawing], width: float) -> Iterator[Strip]:
    for box, group in groupby(pieces, lambda piece: piece.box):
        alike, across = list(group), int(width / box.width + _SLACK)
        yield from (alike[start : start + across] for start in range(0, len(alike), across))


def _cut_sheet(order: Stationery, strips: Sequence[Strip]) -> Drawing:
    page, area = order.page(), order.paper.area
    y, across, down = area.y, {area.y}, set()
    for strip in strips:
        _, _, width, height = strip[0].box
        for index, piece in enumerate(strip):
            box = Box(area.x + index * width, y, width, height)
            page.place(piece, box.x, box.y)
            page.frame(box, _CUT_PEN, ink=RULE)
            down |= {box.x, box.right}
        y += height
        across.add(y)
    for y in sorted(across):
        page.line(area.x - _MARK_TO, y, area.x - _MARK_FROM, y, ink=BLACK)
        page.line(area.right + _MARK_FROM, y, area.right + _MARK_TO, y, ink=BLACK)
    # On a sheet of mixed pieces no cut runs from top to bottom, and a mark would invite one.
    for x in sorted(down) if len({strip[0].box.width for strip in strips}) == 1 else ():
        page.line(x, area.y - _MARK_TO, x, area.y - _MARK_FROM, ink=BLACK)
        page.line(x, area.bottom + _MARK_FROM, x, area.bottom + _MARK_TO, ink=BLACK)
    return page


def add_footers(order: Stationery, pages: Sequence[Drawing], title: Text) -> None:
    area = order.paper.area
    # It ends short of the nearest cut mark.
    footer = Box(area.x + 2, area.bottom + 2, 56, 2.8)
    for number, page in enumerate(pages, start=1):
        page.text(footer, Text("kit.footer", title=title, page=number, pages=len(pages)), 6.5, ink=GREY)


def masthead(drawing: Drawing, box: Box, size: float = 7, brand: Text = Stationery.brand) -> None:
    """The game's name, after a star."""
    star, name = box.columns(size * 0.45, 0, gap=size * 0.15)
    drawing.icon(star, STAR)
    drawing.text(name, brand, size, bold=True)


class Flow:
    """Pages filled from the top, a block at a time."""

    def __init__(self, order: Stationery, title: Text, subtitle: object) -> None:
        self.order, self.area = order, order.paper.area
        self.pages: list[Drawing] = []
        self.new_page()
        brand, heading, under = self.take(25).rows(5, 12, 0)
        masthead(self.page, brand, 9, order.brand)
        self.page.text(heading, title, 25, bold=True)
        self.page.text(under.inset(0, 1.5), subtitle, 10, top=True, ink=GREY)
        self.page.underline(under, 0.8, BLACK)
        self.y += 3

    @property
    def page(self) -> Drawing:
        return self.pages[-1]

    @property
    def room(self) -> float:
        return self.area.bottom - self.y

    def new_page(self) -> None:
        self.pages.append(self.order.page())
        self.y = self.area.y

    def take(self, height: float, after: float = 0) -> Box:
        """The next strip of paper, on a new page if this one has no room."""
        if height > self.room:
            self.new_page()
        box = Box(self.area.x, self.y, self.area.width, height)
        self.y += height + after
        return box

    def heading(self, title: object, keep: float = 22) -> None:
        """`keep` is the room that must be left under it."""
        if self.room < 11 + keep:
            self.new_page()
        box = self.take(9, after=2).rows(2.5, 0)[1]
        self.page.text(box, title, 13, bold=True, top=True)
        self.page.underline(box, 0.35, BLACK)

    def paragraph(self, words: object, size: float = 10) -> None:
        box = self.take(self.page.height_of(words, self.area.width, size), after=size * 0.27)
        self.page.text(box, words, size, top=True)

    def entry(self, label: object, words: object, size: float = 10, indent: float = 34, ticked: bool = False) -> None:
        """A paragraph with a label in the margin and, if `ticked`, a box to tick."""
        height = max(4, self.page.height_of(words, self.area.width - indent - 7 * ticked, size))
        box = self.take(height, after=size * 0.27)
        if ticked:
            tick, box = box.columns(7, 0)
            self.page.frame(Box(tick.x + 0.2, tick.y, 3.4, 3.4), radius=0.5)
        margin, body = box.columns(indent - 2, 0, gap=2)
        self.page.text(margin, label, min(size, 10), bold=True, top=True)
        self.page.text(body, words, size, top=True)
