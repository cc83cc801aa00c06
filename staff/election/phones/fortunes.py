"""What a term's payouts may leave a player with, over all that is blind or secret in them."""

from collections.abc import Sequence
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
    return player in payout.players or payout.crowd == "everyone" or (payout.crowd == "backers" and is_backer)


def after(fortune: Fortune, chips: PerColour, cash: int = 0) -> Fortune:
    return Fortune(tuple(max(0, count) for count in added(fortune.chips, chips)), fortune.cash + cash)


def fortunes(payouts: Sequence[Payout], player: int, now: Fortune, is_voter: bool) -> set[Fortune]:
    found = set()
    for is_backer in {False, is_voter and any(each.crowd == "backers" for each in payouts)}:
        possible = {now}
        for payout in (each for each in payouts if reaches(each, player, is_backer)):
            handfuls = _handfuls(payout.draws, len(possible)) if payout.draws else [payout.chips]
            possible = {after(fortune, chips, payout.cash) for fortune in possible for chips in handfuls}
        found |= possible
    return found


def _handfuls(count: int, holdings: int) -> list[PerColour]:
    if count > _MOST_MIXED or holdings > _MOST_HOLDINGS:
        return [tallied([colour] * count) for colour in Colour]
    return [tallied(colours) for colours in combinations_with_replacement(Colour, count)]
