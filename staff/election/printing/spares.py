"""Blank pieces, for whoever comes late or loses one."""

import math

from staff.election.printing import cards, forms, labels, slips
from staff.election.printing.order import NOBODY, Order
from staff.formats.pdf.drawing import Drawing
from staff.formats.pdf.sheets import cut_sheets

_PLAYERS_TO_A_PAIR = 25


def spare_count(order: Order) -> int:
    """For how many players. Pieces lie two across, so it is even."""
    return 2 * math.ceil(len(order.game.remaining) / _PLAYERS_TO_A_PAIR)


def spares(order: Order) -> list[Drawing]:
    nobodies = [NOBODY] * spare_count(order)
    # A late join changes other players' slips too.
    small = [slips.candidacy_slip(order, NOBODY, None)] * (2 * len(nobodies) * order.game.house.candidacies)
    small += labels.labels(order, nobodies)
    small += [] if order.is_nameless else slips.phone_slips(order, nobodies)
    pages = cut_sheets(order, [*small, *labels.badges(order, nobodies)])
    pages += cut_sheets(order, [*forms.ballots(order, nobodies), *forms.score_sheets(order, nobodies)])
    # To have backs, they must go through the printer with the other cards.
    return pages if order.backs and order.cards_to_print else pages + cut_sheets(order, cards.blank_cards(order))
