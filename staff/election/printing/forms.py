"""What a player writes on: the ballot and the score sheet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.order import NOBODY, Order
from staff.election.printing.slips import owner
from staff.election.rules.player import Player
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, GREY, RULE, STAR, TINT
from staff.formats.pdf.sheets import masthead

# The most terms for which a ballot is a quarter of a sheet, and a half.
_QUARTER, _HALF = 16, 48
# A box to write a name in is about this many times as wide as it is high.
_BOX_SHAPE = 2.4
_EXTRA_BOXES = 2


def _headed(order: Order, form: Drawing, title: Text) -> tuple[Box, Box]:
    """Draws the heading, and gives the places for the owner and for the rest."""
    inside = form.box.inset(5)
    if inside.width < 100:
        head, who, body = inside.rows(7, 10, 0, gap=2.5)
        name, brand = head.columns(0, order.brand_width(44))
    else:
        head, body = inside.rows(12, 0, gap=3.5)
        left, who = head.columns(0, 105)
        brand, name = left.rows(3.5, 0, gap=1)
    masthead(form, brand, brand=order.brand)
    form.text(name, title, 18, bold=True)
    return who, body


class Ballot(NamedTuple):
    """A blank with a box for each term, and at least two more for terms that are added."""

    blank: Drawing
    boxes: Sequence[Box]

    @classmethod
    def ruled(cls, blank: Drawing, grid: Box, terms: int) -> "Ballot":
        count = terms + _EXTRA_BOXES
        across = max(2, round(math.sqrt(count * grid.width / grid.height / _BOX_SHAPE)))
        boxes = grid.grid(across, math.ceil(count / across))
        for box in boxes[terms:]:
            blank.frame(box, 0.2, ink=RULE)
            blank.text(_corner(box), Text("kit.extra_term"), 7, top=True, ink=GREY)
        for term, box in enumerate(boxes[:terms], start=1):
            blank.frame(box)
            blank.text(_corner(box), term, 10, bold=True, top=True)
        return cls(blank, boxes[:terms])

    def draw_on(self, form: Drawing, own_terms: Sequence[int]) -> None:
        for term in own_terms:
            _mark_own(form, self.boxes[term - 1])
        form.place(self.blank)


def ballots(order: Order, players: Sequence[Player]) -> list[Drawing]:
    terms = order.game.term_total
    cut = (2, 2) if terms <= _QUARTER else (1, 2) if terms <= _HALF else (1, 1)
    blank = order.piece(*cut)
    who, body = _headed(order, blank, Text("kit.ballot"))
    grid, note = body.rows(0, 10, gap=1.5)
    blank.text(note, Text("kit.ballot_blank_note" if NOBODY in players else "kit.ballot_note"), 8)
    ballot = Ballot.ruled(blank, grid, terms)
    forms = [order.piece(*cut) for _ in players]
    for form, player in zip(forms, players, strict=True):
        ballot.draw_on(form, order.game.terms_of(player.number))
        owner(form, who, player, 13)
    return forms


def _corner(box: Box) -> Box:
    edge = min(1, box.height / 12)
    return Box(box.x + edge, box.y + 0.7 * edge, box.width - 2 * edge, min(3.8, max(1.7, box.height * 0.3)))


def _mark_own(form: Drawing, box: Box) -> None:
    """In the corner, so that the box can still take a name if the term changes or a law lets candidates vote."""
    form.frame(box, 0.7, fill=TINT)
    corner = _corner(box)
    words, star = corner.columns(0, corner.height, gap=0.6)
    form.icon(star, STAR)
    if box.width > 28:
        form.text(words.columns(7, 0)[1], Text("kit.you_stand"), 8, ">", bold=True)


def score_sheets(order: Order, players: Sequence[Player]) -> list[Drawing]:
    blank = order.piece(1, 2)
    who, body = _headed(order, blank, Text("kit.score_sheet"))
    left, right = body.columns(98, 0, gap=7)
    _chip_sums(blank, left)
    _other_sums(blank, right)
    forms = [order.piece(1, 2) for _ in players]
    for form, player in zip(forms, players, strict=True):
        form.place(blank)
        owner(form, who, player, 14)
    return forms


def _step(form: Drawing, box: Box, title: Text) -> Box:
    head, rest = box.rows(5.5, 0, gap=1.2)
    form.text(head, title, 10, bold=True)
    form.underline(head, 0.35, BLACK)
    return rest


def _subtotal(form: Drawing, row: Box, words: Text, letter: str, pen: float = 0.5) -> None:
    label, key, field = row.inset(0, 0.9).columns(0, 5, 23, gap=1)
    form.text(label, words, 8.5, ">")
    form.text(key, letter, 12, "^", bold=True)
    form.frame(field, pen, radius=1.2)


def _chip_sums(form: Drawing, box: Box) -> None:
    head, *rows, total, note = _step(form, box, Text("kit.step_chips")).rows(5, *[0] * 7, 8)
    widths = (9, 0, 19, 6, 19, 6, 23)
    for cell, title in zip(head.columns(*widths)[2::2], ("held", "final_price", "worth"), strict=True):
        form.text(cell, Text(f"kit.{title}"), 8, "^", ink=GREY)
    for colour, row in zip(Colour, rows, strict=True):
        shape, name, held, times, price, equals, worth = row.inset(0, 0.9).columns(*widths)
        form.chip(shape.inset(1), colour.key)
        form.text(name.inset(1, 0), colour, 10)
        form.text(times, "×", 12, "^")
        form.text(equals, "=", 12, "^")
        for field in (held, price, worth):
            form.frame(field, radius=1.2)
    _subtotal(form, total, Text("kit.chips_total"), "A")
    form.text(note.rows(1.5, 0)[1], Text("kit.score_note"), 7.5, ink=GREY)


def _other_sums(form: Drawing, box: Box) -> None:
    cash, laws, total, ties = box.rows(23, 0, 16.5, 17.5, gap=0.8)
    jottings, balance = _step(form, cash, Text("kit.step_cash")).rows(0, 10)
    for field in jottings.inset(0, 0.6).columns(*[0] * 6, gap=1.5):
        form.text(field.rows(2.2, 0)[0], "+ / −", 5.5, ink=GREY)
        form.underline(field)
    _subtotal(form, balance, Text("kit.cash_total"), "B")
    *rows, bonus = _step(form, laws, Text("kit.step_laws")).rows(0, 0, 0, 0, 10)
    for row in rows:
        for half in row.inset(0, 0.6).columns(0, 0, gap=4):
            card, points = half.columns(0, 0, gap=1.5)
            for field, title in ((card, Text("column.card")), (points, Text("kit.points"))):
                form.text(field.rows(2.2, 0)[0], title, 5.5, ink=GREY)
                form.underline(field)
    _subtotal(form, bonus, Text("kit.laws_total"), "C")
    _subtotal(form, _step(form, total, Text("kit.step_total")), Text("kit.total_sum"), "=", pen=1)
    _tiebreaks(form, _step(form, ties, Text("kit.step_ties")))


def _tiebreaks(form: Drawing, box: Box) -> None:
    for cell, figure in zip(box.columns(0, 0, 0, 0, gap=1.5), ("wins", "votes", "chips", "colours"), strict=True):
        label, field = cell.rows(min(3.6, cell.height / 3), 0, gap=0.3)
        form.text(label, Text(f"kit.tie_{figure}"), 6.5, "^")
        form.frame(field, radius=1.2)


def score_column(form: Drawing, box: Box) -> None:
    """The score sheet in one narrow column."""
    head, *rows, cash, laws, total, ties = box.rows(3, *[0] * (len(Colour) + 3), box.height * 0.12)
    widths = (5.5, 0, 16, 5, 16, 5, 19)
    for cell, title in zip(head.columns(*widths)[2::2], ("held", "final_price", "worth"), strict=True):
        form.text(cell, Text(f"kit.{title}"), 7, "^", ink=GREY)
    for colour, row in zip(Colour, rows, strict=True):
        shape, name, held, times, price, equals, worth = row.inset(0, 0.5).columns(*widths)
        form.chip(shape.inset(0.3), colour.key)
        form.text(name.inset(1, 0), colour, 9)
        form.text(times, "×", 10, "^")
        form.text(equals, "=", 10, "^")
        for field in (held, price, worth):
            form.frame(field, radius=1)
    for row, words in ((cash, "sheet.score_cash"), (laws, "sheet.score_laws")):
        label, jottings, sign, field = row.inset(0, 0.5).columns(22, 0, 5, widths[-1])
        form.text(label, Text(words), 8)
        form.underline(jottings)
        form.text(sign, "±", 10, "^")
        form.frame(field, radius=1)
    label, field = total.inset(0, 0.5).columns(0, widths[-1], gap=2)
    form.text(label, Text("sheet.score_total"), 10, ">", bold=True)
    form.frame(field, 0.8, radius=1)
    label, figures = ties.rows(0.3, 0)[1].columns(10, 0, gap=1)
    form.text(label, Text("sheet.score_ties"), 7, ink=GREY)
    _tiebreaks(form, figures)
