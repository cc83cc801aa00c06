"""What goes in each envelope, where a label cannot say: a hand is secret, and a nameless label serves any game."""

from collections.abc import Sequence

from staff.core.colours import Colour
from staff.core.text import Text
from staff.election.printing import box, cards
from staff.election.printing.order import Order, name_of
from staff.election.printing.slips import owner
from staff.election.printing.tables import name_height, table_row
from staff.election.rules.hands import hand_of
from staff.election.rules.player import Player
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.shapes import GREY
from staff.formats.pdf.sheets import Flow
from staff.locale.layout import columns

_HEAD, _ROW, _TICK, _NUMBER, _TERMS, _CHIP, _HAND = 8.5, 6.4, 8, 10, 17, 7.5, 70


def packing_list(order: Order) -> list[Drawing]:
    game = order.game
    flow = Flow(order, Text("kit.part_packing"), Text("kit.packing_secret" if game.dealt else "kit.packing_note"))
    colours = list(Colour) if game.setup.chip_mode == "dealt" else []
    hand = [Text("kit.part_cards")] if game.dealt else []
    widths = (_NUMBER, 0, _TERMS, *[_CHIP] * len(colours), *[_HAND] * len(hand), _TICK)
    heading = [*columns("number", "name"), Text("kit.packing_terms"), *colours, *hand, Text("kit.packing_done")]
    for index, player in enumerate(game.remaining):
        cells: list[object] = [player.number, name_of(player), game.terms_of(player.number)]
        cells += player.holding.envelope or [""] * len(colours) if colours else []
        height = max(_ROW, name_height(flow.page, player, flow.area.width - sum(widths)))
        if game.dealt:
            cells.append(numbers := "  ".join(hand_of(game, player.number)))
            height = max(height, flow.page.height_of(numbers, _HAND - 2, 8) + 1.5)
        if not index or flow.room < height:
            row = flow.take(_HEAD)
            table_row(flow.page, row, widths, heading, heading=True)
        row = flow.take(height)
        table_row(flow.page, row, widths, cells)
    return flow.pages


def hand_pieces(order: Order, players: Sequence[Player]) -> list[Drawing]:
    """For a reprint: the list of each hand, and those of its cards that no kit has had."""
    fresh = [card for player in players for card in box.fresh_copies(order.game, player.number)]
    return [*(_hand_slip(order, player) for player in players), *cards.faces(order, fresh)]


def _hand_slip(order: Order, player: Player) -> Drawing:
    slip = order.piece(2, 5)
    title, who, numbers, note = slip.box.inset(4, 3.5).rows(3.6, 9.5, 0, 6, gap=1.3)
    slip.text(title, Text("kit.hand_slip"), 9, bold=True, ink=GREY)
    owner(slip, who, player, 11)
    slip.text(numbers, "  ".join(hand_of(order.game, player.number)), 16, bold=True)
    fresh = len(box.fresh_copies(order.game, player.number))
    slip.text(note, Text("kit.hand_slip_fresh", count=fresh) if fresh else Text("kit.hand_slip_note"), 7.5)
    return slip
