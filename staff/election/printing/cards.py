"""The policy cards."""

import re
from collections.abc import Sequence

from staff.core.text import Refusal, Text
from staff.election.cards.base import Card
from staff.election.cards.notation import make_card
from staff.election.printing.order import Order
from staff.formats.pdf.drawing import Box, Drawing, one_a_line
from staff.formats.pdf.shapes import BLACK, BOLT, GREY, HOUSE, RULE, TINT, WHITE
from staff.formats.pdf.sheets import masthead
from staff.locale import say

# More than the built-in deck for the largest game.
_MOST_PRINTED = 20_000
# Wording that needs more height than this, at a small size, gets the picture's room.
_LONG_WORDING = 24
_LONG_TOPIC = 30
_WORDING_SIZE = 11.5
# The rule comes first: flavour text shrinks to this share of the card's body.
_FLAVOUR_SIZE, _FLAVOUR_SHARE = 7.5, 0.38


def cards(order: Order) -> list[Drawing]:
    copies = order.cards_to_print
    if copies.total() > _MOST_PRINTED:
        raise Refusal("files.too_many_to_print", cards=copies.total(), most=_MOST_PRINTED)
    return faces(order, [card for card in order.game.deck for _ in range(copies[card])])


def faces(order: Order, ids: Sequence[str]) -> list[Drawing]:
    # They go into the box, for evenings with teams and without.
    drawn = {card: _card(order, make_card(order.game.card(card).spec)) for card in set(ids)}
    return [drawn[card] for card in ids]


def blank_cards(order: Order) -> list[Drawing]:
    """A sheet of them, to copy a lost card onto."""
    face = order.piece(3, 3)
    border = face.box.inset(2.8)
    face.frame(border, radius=3)
    head, *lines, note = border.inset(3.2).rows(13, *[0] * 5, 9)
    number, kinds = head.columns(0, 23.5, gap=3)
    face.frame(number.rows(0, 1.5)[0], 0.2, radius=1.5, ink=RULE)
    for row, kind in zip(kinds.rows(0, 0, 1.5), ("kit.instant", "kit.lasting"), strict=False):
        tick, word = row.columns(3.4, 0, gap=1.5)
        face.frame(tick.square(3.2), radius=0.5)
        face.text(word, Text(kind), 9.5, bold=True)
    face.underline(head, 0.35, BLACK)
    for line in lines:
        face.underline(line)
    face.text(note.rows(2, 0)[1], Text("kit.blank_card"), 7, "^", ink=GREY)
    return [face] * 9


def _card(order: Order, card: Card) -> Drawing:
    face = order.piece(3, 3)
    border = face.box.inset(2.8)
    face.frame(border, 0.9 if card.effect.lasting else 0.25, radius=3)
    if card.effect.lasting:
        face.frame(border.inset(1.2), 0.2, radius=1.9)
    inside = border.inset(3.2)
    is_long = face.height_of(card.wording, inside.width, 8.5) > _LONG_WORDING
    head, body, foot = inside.rows(13, 0, 12 if len(say(card.topic, order.language)) > _LONG_TOPIC else 8, gap=1.2)
    _head(face, head, card)
    if say(card.title, order.language):
        title, body = body.rows(9 if is_long else 10.5, 0, gap=0.8)
        face.text(title, card.title, 13, "^", bold=True)
    flavour = None
    if card.flavour.en:
        most = body.height * _FLAVOUR_SHARE / (1.4 if is_long else 1)
        body, flavour = body.rows(0, min(face.height_of(card.flavour, body.width, _FLAVOUR_SIZE), most), gap=2.8)
        is_long = is_long or body.height - face.height_of(card.wording, body.width, 9) < 13
    sentences = re.findall("[^。]*。[」）]*|[^。]+", say(card.wording, order.language))
    wording = one_a_line(sentences) if len(sentences) == 2 and not is_long else card.wording
    spare = body.height - face.height_of(wording, body.width, _WORDING_SIZE) - 5
    if card.colours or not is_long:
        picture, body = body.inset(0, 0.8).rows(7 if is_long else min(max(spare, 11), 20), 0, gap=1)
        _picture(face, picture, card)
    face.text(body, wording, _WORDING_SIZE, "^")
    if flavour:
        _flavour(face, flavour, card)
    _foot(face, foot, card)
    return face


def _flavour(face: Drawing, box: Box, card: Card) -> None:
    """Small and grey, under a short rule."""
    face.line(box.x + box.width * 0.38, box.y - 1.4, box.right - box.width * 0.38, box.y - 1.4)
    face.text(box, card.flavour, _FLAVOUR_SIZE, "^", ink=GREY)


def _head(face: Drawing, box: Box, card: Card) -> None:
    lasting = card.effect.lasting
    number, kind = box.columns(0, 23.5, gap=1.5)
    if len(card.id) > 4:
        # A long id has the whole width, so that it stays large and on one line.
        kind, number = box.rows(5.5, 0, gap=0.8)
        kind = kind.columns(0, 23.5)[1]
    else:
        kind = kind.inset(0, 3.2)
    face.text(number.inset(0, 0.3), card.id, 34 if len(card.id) < 4 else 18, bold=True)
    face.frame(kind, 0.3, radius=kind.height / 2, fill=BLACK if lasting else None)
    icon, word = kind.inset(2, 1).columns(3.8, 0, gap=0.6)
    ink = WHITE if lasting else BLACK
    face.icon(icon, *(HOUSE if lasting else [BOLT]), fill=ink)
    face.text(word, Text("kit.lasting" if lasting else "kit.instant"), 10.5, "^", bold=True, ink=ink)
    face.underline(box, 0.35, BLACK)


def _picture(face: Drawing, box: Box, card: Card) -> None:
    colours = list(dict.fromkeys(card.colours))
    if not colours:
        disc = box.square(box.height)
        face.frame(disc, 0, radius=disc.height / 2, fill=TINT)
        face.icon(disc.inset(disc.height * 0.2), *(HOUSE if card.effect.lasting else [BOLT]), fill=WHITE, pen=0.35)
        return
    each = min(max(box.height, 9), box.width / len(colours))
    cells = box.inset((box.width - each * len(colours)) / 2, 0).columns(*[0] * len(colours))
    for cell, colour in zip(cells, colours, strict=True):
        shape, name = cell.inset(0.3, max(0, (box.height - each - 3) / 2)).rows(0, 2.7, gap=0.3)
        face.chip(shape, colour.key)
        face.text(name, colour, 7, "^", ink=GREY)


def _foot(face: Drawing, box: Box, card: Card) -> None:
    if card.effect.lasting and say(card.topic, face.language):
        face.frame(box, 0, radius=1.2, fill=TINT)
        topic, note = box.inset(1, 0.5).rows(0, 2.2, gap=0.2)
        face.text(topic, Text("kit.topic", topic=card.topic), 8.5, "^", bold=True)
        face.text(note, Text("kit.topic_note"), 6, "^")
        return
    note, brand = box.rows(0, 3)
    # Under flavour text, it would read as more of the same.
    if not card.flavour.en:
        lasting = "kit.waiting_note" if card.effect.delay else "kit.lasting_note"
        face.text(note, Text(lasting if card.effect.lasting else "kit.instant_note"), 7, "^", ink=GREY)
    masthead(face, brand.inset(brand.width / 2 - 9, 0), 5.5)
