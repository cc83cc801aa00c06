"""What payouts may leave a player with, over all that is blind in them."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from staff.core.colours import Colour, PerColour, added, tallied
from staff.election.cards.base import Payout

# Past this many chips, or this many different holdings, only handfuls of one colour are tried.
_MOST_MIXED, _MOST_HOLDINGS = 4, 126


class Fortune(NamedTuple):
    chips: PerColour
    cash: int


def reaches(payout: Payout, player: int, is_backer: bool) -> bool:
    return is_backer if payout.crowd == "backers" else payout.crowd == "everyone" or player in payout.players


def after(fortune: Fortune, chips: PerColour, cash: int = 0) -> Fortune:
    held = added(fortune.chips, chips)
    return Fortune(held if min(held) >= 0 else tuple(max(0, count) for count in held), fortune.cash + cash)


def fortunes(payouts: Sequence[Payout], player: int, now: Fortune, is_backer: bool) -> set[Fortune]:
    possible = {now}
    for payout in payouts:
        if reaches(payout, player, is_backer):
            handfuls = _handfuls(payout.draws, len(possible) <= _MOST_HOLDINGS) if payout.draws else [payout.chips]
            possible = {after(fortune, chips, payout.cash) for fortune in possible for chips in handfuls}
    return possible


@cache
def _handfuls(count: int, may_mix: bool) -> list[PerColour]:
    if count > _MOST_MIXED or not may_mix:
        return [tallied([colour] * count) for colour in Colour]
    return [tallied(colours) for colours in combinations_with_replacement(Colour, count)]
