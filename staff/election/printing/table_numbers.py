"""A sheet for each team's table. Folded and stood up, it shows the number both ways."""

import math

from staff.core.text import Text
from staff.election.printing.order import Order
from staff.election.printing.sheet_panels import fold_line
from staff.election.printing.teams import draw_members
from staff.election.rules.player import Player
from staff.election.views.members import shown_members
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.shapes import BLACK
from staff.formats.pdf.sheets import masthead


def table_numbers(order: Order) -> list[Drawing]:
    pages = []
    far, near = order.paper.area.rows(0, 0, gap=13)
    for team in order.game.remaining:
        page, face = order.page(), _face(order, team, near.width, near.height)
        page.place_upside_down(face, far.x, far.y)
        page.place(face, near.x, near.y)
        fold_line(order, page, order.paper.height / 2, Text("sheet.fold_outside"))
        # Where the whole kit goes on both sides, a blank back keeps each number to its own sheet.
        pages += [page, order.page()][: order.sides("tables")]
    return pages


def _face(order: Order, team: Player, width: float, height: float) -> Drawing:
    """One side of a table's number, to be read from across a hall."""
    face = order.drawing(width, height)
    shown = [] if order.is_nameless else shown_members(order.game, team.number)
    head, body = face.box.rows(7, 0, gap=2)
    masthead(face, head.rows(0, 1.5)[0], 12, order.brand)
    face.underline(head, 0.8, BLACK)
    if order.is_nameless:
        face.text(body, team.number, 260, "^", bold=True)
        return face
    number, name, members = body.rows(0, 15, min(34, 4 + 9 * math.ceil(len(shown) / 3)), gap=1.5)
    face.text(number, team.number, 240, "^", bold=True)
    face.text(name, team.name, 36, "^", bold=True)
    draw_members(order, face, members, team, 14)
    return face
