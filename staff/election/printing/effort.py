"""How long a kit takes to make ready: a count of each kind of work, at so many seconds each."""

import math
from collections.abc import Mapping

from staff.election.printing.order import Order

# Allowances for one person with a paper cutter. Sorting the pieces is part of cutting them.
SECONDS = {"cut": 5, "label": 30, "chip": 2, "card": 2, "listed_card": 6, "paper": 10, "fold": 10}
# Besides the candidacy slips: a ballot, a score sheet, a badge and a phone slip.
_PAPERS = 4
_ROUNDED_TO = 5


def work(order: Order) -> dict[str, int]:
    game, players = order.game, len(order.game.remaining)
    tables = players if order.in_teams else 0
    if order.is_compact:
        return {"fold": players + tables}
    slips = sum(len(game.terms_of(player.number)) for player in game.remaining)
    papers = slips + players * (_PAPERS - order.is_nameless) + order.people - players
    return {
        "cut": order.cards_to_print.total() + 2 * players + papers,
        "label": 2 * players,
        "chip": players * game.house.starting_chips,
        "listed_card" if game.dealt else "card": order.cards_dealt,
        "paper": papers,
        **({"fold": tables} if tables else {}),
    }


def minutes(counts: Mapping[str, int]) -> int:
    seconds = sum(SECONDS[kind] * count for kind, count in counts.items())
    return _ROUNDED_TO * math.ceil(seconds / 60 / _ROUNDED_TO)
