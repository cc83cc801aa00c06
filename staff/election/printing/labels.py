"""What anyone may see: the labels of a player's two envelopes, and their badge."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing.order import Order, name_of
from staff.election.printing.slips import owner
from staff.election.rules.player import UNNAMED, Player
from staff.election.teams.state import members_of
from staff.formats.pdf.drawing import Box, Drawing
from staff.formats.pdf.fonts import lacks_glyphs
from staff.formats.pdf.shapes import BLACK, GREY
from staff.formats.pdf.sheets import masthead


def chip_row(drawing: Drawing, box: Box, figures: Sequence[object] = (), size: float = 12) -> None:
    """The six colours with their names, and a figure under each if there are any."""
    for colour, cell in zip(Colour, box.columns(*[0] * len(Colour)), strict=True):
        if figures:
            cell, figure = cell.rows(0, size * 0.42)
            drawing.text(figure, figures[colour], size, "^", bold=True)
        shape, name = cell.rows(0, size * 0.26)
        drawing.chip(shape, colour.key)
        drawing.text(name, colour, size * 0.56, "^", ink=GREY)


def labels(order: Order, players: Sequence[Player]) -> list[Drawing]:
    hand = Text("kit.part_cards") if order.is_nameless else order.hand
    return [label for player in players for label in (_chip_label(order, player), _card_label(order, player, hand))]


def _label(order: Order, player: Player, title: Text) -> tuple[Drawing, Box]:
    label = order.piece(2, 6)
    head, who, contents = label.box.inset(4, 3.5).rows(4, 10.5, 0, gap=2)
    kind, brand = head.columns(0, order.brand_width(48))
    label.text(kind, title, 10, bold=True)
    masthead(label, brand, brand=order.brand)
    if order.is_nameless and player.number:
        name = Text("team_kit.team", number=player.number) if order.in_teams else UNNAMED.fill(number=player.number)
        label.text(who, name, 24, bold=True)
    else:
        owner(label, who, player, 14)
    return label, contents


def _chip_label(order: Order, player: Player) -> Drawing:
    label, contents = _label(order, player, Text("kit.chip_envelope"))
    is_dealt = order.game.setup.chip_mode == "dealt"
    if order.is_nameless:
        chip_row(label, contents.inset(0, 2))
    elif is_dealt and (player.holding.envelope or not player.number):
        chip_row(label, contents, player.holding.envelope or ["__"] * len(Colour), 13)
    else:
        colours, words = contents.rows(0, 5.5, gap=1)
        chip_row(label, colours)
        label.text(words, Text("kit.fill_blind", chips=order.game.house.starting_chips), 9.5, "^", bold=True)
    return label


def _card_label(order: Order, player: Player, hand: Text) -> Drawing:
    label, contents = _label(order, player, Text("kit.card_envelope"))
    terms = order.game.terms_of(player.number)
    slips = Text("kit.pack_slips", count=len(terms), terms=[Text("kit.term", term=term) for term in terms])
    if order.is_nameless or not player.number:
        slips = Text("kit.part_slips")
    elif not terms:
        slips = Text("kit.pack_no_slips")
    items = hand, slips, Text("kit.pack_forms" if order.is_nameless else "kit.pack_rest")
    for row, item in zip(contents.rows(0, 0, 0), items, strict=True):
        tick, words = row.columns(3.4, 0, gap=2)
        label.frame(tick.square(3), radius=0.5)
        label.text(words, item, 9.5)
    return label


def badges(order: Order, players: Sequence[Player]) -> list[Drawing]:
    """Each member of a team has one, with the team's number."""
    return [_badge(order, person) for player in players for person in _wearers(order, player)]


def _wearers(order: Order, player: Player) -> list[Player]:
    members = members_of(order.game, player.number)
    return [Player(player.number, each.name if each.is_named else "", each.reading) for each in members] or [player]


def _badge(order: Order, player: Player) -> Drawing:
    badge = order.drawing(*order.paper.badge)
    head, body = badge.box.inset(4.5, 4).rows(6, 0, gap=2)
    brand, colours = head.rows(5.4, 0)[0].columns(0, 22 if order.game.title else 30, gap=1)
    masthead(badge, brand, 9, order.brand)
    for colour, cell in zip(Colour, colours.columns(*[0] * len(Colour)), strict=True):
        badge.chip(cell.inset(0.5), colour.key)
    badge.underline(head, 0.6, BLACK)
    if order.is_nameless:
        badge.text(body, player.number or "", 88, "^", bold=True)
        return badge
    number, name = body.rows(17, 0, gap=0.5)
    if not player.number:
        badge.frame(number.inset(number.width / 2 - 12, 1), 0.3, radius=2)
    badge.text(number, player.number or "", 48, "^", bold=True)
    if not name_of(player) or lacks_glyphs(player.name):
        badge.underline(name.inset(4, 0.5), 0.3, GREY)
        name = name.rows(6, 0)[0]
    elif player.reading:
        reading, name = name.rows(4.6, 0, gap=0.4)
        badge.text(reading, player.reading, 9, "^", ink=GREY)
    badge.text(name, name_of(player), 26, "^", bold=True)
    return badge
