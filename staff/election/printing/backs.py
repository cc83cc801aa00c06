"""The backs of the policy cards, for printing on both sides."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.election.printing.order import Order
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.paper import Stationery
from staff.formats.pdf.shapes import GREY, RULE, STAR, WHITE
from staff.formats.pdf.sheets import cut_sheets

_ACROSS = _DOWN = 3
# A printer's two sides can be 2 mm out of line. A wide bare edge hides that.
_EDGE = 5.5
_STARS_ACROSS, _STARS_DOWN = 7, 10


def with_backs(order: Order, faces: Sequence[Drawing]) -> list[Drawing]:
    """Each sheet of faces, then its other side as it lies after a turn on the long edge."""
    back, each = _back(order), _ACROSS * _DOWN
    places = [cell for row in order.paper.area.rows(*[0] * _DOWN) for cell in row.columns(*[0] * _ACROSS)[::-1]]
    pages = []
    for index, front in enumerate(cut_sheets(order, faces)):
        other_side = order.page()
        for place in places[: len(faces) - index * each]:
            other_side.place(back, place.x, place.y)
        pages += [front, other_side]
    return pages


def _back(order: Order) -> Drawing:
    """The same for every card and every event, so that it tells nothing and added cards match."""
    back = order.piece(_ACROSS, _DOWN)
    panel = back.box.inset(_EDGE)
    back.frame(panel, 0.6, radius=3)
    for cell in panel.inset(2).grid(_STARS_ACROSS, _STARS_DOWN):
        back.icon(cell.square(4), STAR, fill=RULE)
    height = (panel.height - 4) * 4 / _STARS_DOWN
    plate = Box(panel.x + 2, panel.y + (panel.height - height) / 2, panel.width - 4, height)
    back.frame(plate, 0.3, radius=2, fill=WHITE, ink=GREY)
    name, colours = plate.inset(3, 4.5).rows(0, 6, gap=2)
    back.text(name, Stationery.brand, 14, "^", bold=True)
    for colour, cell in zip(Colour, colours.columns(*[0] * len(Colour)), strict=True):
        back.chip(cell.inset(0.6), colour.key)
    return back
