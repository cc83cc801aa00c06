"""Paper has the same chip shapes as the board and the reports."""

import math

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path

from staff.core.colours import Colour
from staff.formats.chips import SHAPES
from staff.formats.pdf.shapes import CHIPS


@pytest.mark.parametrize("colour", Colour)
def test_a_printed_chip_covers_the_area_of_its_path(colour):
    pen, points = AreaPen(), CHIPS[colour.key][0]
    parse_path(SHAPES[colour], pen)
    edges = zip(points, (*points[1:], points[0]), strict=True)
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges) / 2
    assert area * 24**2 == pytest.approx(pen.value, rel=0.01)


def test_the_red_chip_is_round_on_paper():
    radii = [math.dist(point, (0.5, 0.5)) * 24 for point in CHIPS["red"][0]]
    assert len(radii) > 30 and radii == pytest.approx([10] * len(radii), abs=0.02)
