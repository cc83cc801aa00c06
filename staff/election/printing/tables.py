"""Ruled tables of players, for the staff's pages."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.election.rules.player import Player
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import RULE, TINT


def table_row(page: Drawing, box: Box, widths: Sequence[float], cells: Sequence[object], heading: bool = False) -> None:
    """The second column holds the names. Cells beyond those given are left to be written in."""
    page.frame(box, 0.2, fill=TINT if heading else None, ink=RULE)
    boxes = box.columns(*widths)
    for cell in boxes[1:]:
        page.line(cell.x, cell.y, cell.x, cell.bottom)
    for index, (cell, content) in enumerate(zip(boxes, cells, strict=False)):
        if isinstance(content, Colour):
            shape, name = cell.inset(0.6).rows(0, 2.4)
            page.chip(shape, content.key)
            page.text(name, content, 6, "^")
        elif content != "":
            size = 7.5 if heading else 9.5
            page.text(cell.inset(1, 0.4), content, size, "<" if index == 1 else "^", bold=heading or not index)


def name_height(page: Drawing, player: Player, width: float) -> float:
    """A long name makes its row taller, rather than its type too small to read."""
    return page.height_of(player.name, width - 2, 6) + 1
