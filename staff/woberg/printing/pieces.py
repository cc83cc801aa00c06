"""What is cut out: cards, dials and tokens."""

from staff.core.text import Text
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.shapes import BLACK, BOLT, GREY, HOUSE, STAR, TINT, WHITE
from staff.tabletop.seats import colour_name
from staff.woberg.printing.order import Order, titled
from staff.woberg.rules.board import Action, action_name

_TOKENS = 14, 20
_LARGE_TOKENS = 7, 10


def cards(order: Order) -> list[Drawing]:
    stacks, power = enumerate(order.board.stacks, start=1), list(enumerate(order.board.power, start=1))
    return [
        *(_action_card(order, stack, card) for stack, cards in stacks for card in cards),
        *(_power_card(order, colour, value, count) for colour in order.colours for value, count in power),
        *(_region_card(order, region) for region in order.board.regions),
    ]


def _framed(order: Order, across: int, down: int) -> tuple[Drawing, Box]:
    face = order.piece(across, down)
    face.frame(face.box.inset(2), 0.3, radius=2.5)
    return face, face.box.inset(4.5)


def _action_card(order: Order, stack: int, card: Action) -> Drawing:
    face, inside = _framed(order, 4, 4)
    head, placing, title, effect = inside.rows(10, 5, 10, 0, gap=1.5)
    number, members = head.columns(10, 0, gap=2)
    face.frame(number, 0, radius=2, fill=BLACK)
    face.text(number, stack, 20, "^", bold=True, ink=WHITE)
    for cell in members.columns(*[0] * 5)[:stack]:
        dot = cell.square(4)
        face.frame(dot, 0.3, radius=2, fill=TINT)
    face.text(placing, Text("woberg_kit.members", count=stack), 9, top=True)
    face.underline(placing, 0.35, BLACK)
    face.text(title, action_name(card), 17, "^", bold=True)
    face.text(effect, Text(f"woberg_kit.action_{card}"), 11, "^")
    return face


def _power_card(order: Order, colour: str, value: int, count: int) -> Drawing:
    face, inside = _framed(order, 6, 6)
    head, number, foot = inside.rows(6, 0, 6)
    _owner(face, head, colour)
    face.text(number, value, 40, "^", bold=True)
    face.frame(foot, 0, radius=1.2, fill=TINT)
    face.text(foot.inset(0.6), Text("woberg_kit.replenish", count=count), 9, "^", bold=True)
    return face


def _owner(face: Drawing, box: Box, colour: str) -> None:
    shape, name = box.columns(box.height, 0, gap=1.5)
    face.chip(shape, colour)
    face.text(name, colour_name(colour), box.height * 1.5, bold=True)


def _region_card(order: Order, region: str) -> Drawing:
    face, inside = _framed(order, 6, 6)
    name, note = inside.rows(0, 4)
    face.text(name, titled(region), 15, "^", bold=True)
    face.text(note, Text("woberg_kit.region_card"), 7, "^", ink=GREY)
    return face


def dials(order: Order) -> list[Drawing]:
    return [_dial(order, colour) for colour in order.colours]


def _dial(order: Order, colour: str) -> Drawing:
    """The regions run down both edges, where a paper clip can mark one."""
    face, regions = order.piece(2, 3), list(order.board.regions)
    head, note, body = face.box.inset(0, 4).rows(8, 8, 0, gap=1)
    owner, title = head.inset(5, 0).columns(0, 0)
    _owner(face, owner, colour)
    face.text(title, Text("woberg_kit.dial"), 14, ">", bold=True)
    face.text(note.inset(5, 0), Text("woberg_kit.dial_note"), 8, ink=GREY)
    rows = body.rows(*[0] * -(-len(regions) // 2), gap=1.2)
    for region, cell in zip(regions, (cell for row in rows for cell in row.columns(0, 0, gap=4)), strict=False):
        face.frame(cell, 0, fill=TINT)
        face.text(cell.inset(5, 0.3), titled(region), 13, "^", bold=True)
    return face


def tokens(order: Order) -> list[Drawing]:
    """The markers are as small as the members, to fit their tracks."""
    return [
        *(_standing(order, "candidate", colour) for colour in order.colours),
        _standing(order, "leader", None),
        _marker(order, "round_marker", None),
        *(_marker(order, "marker", colour) for colour in order.colours),
        *(token for colour in order.colours for token in [_member(order, colour)] * order.board.members),
    ]


def _member(order: Order, colour: str) -> Drawing:
    token = order.piece(*_TOKENS)
    token.chip(token.box.inset(1.5), colour)
    return token


def _marker(order: Order, label: str, colour: str | None) -> Drawing:
    token = order.piece(*_TOKENS)
    picture, name = token.box.inset(1).rows(0, 3, gap=0.3)
    if colour:
        token.chip(picture, colour)
    else:
        token.icon(picture, BOLT)
    token.text(name, Text(f"woberg_kit.{label}"), 7, "^", bold=True)
    return token


def _standing(order: Order, label: str, colour: str | None) -> Drawing:
    token = order.piece(*_LARGE_TOKENS)
    picture, name = token.box.inset(2).rows(0, 4.5, gap=0.5)
    if colour:
        token.chip(picture, colour)
        token.icon(picture.square(5.5), *HOUSE)
    else:
        token.icon(picture, STAR)
    token.text(name, Text(f"woberg_kit.{label}"), 9, "^", bold=True)
    return token
