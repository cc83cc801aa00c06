"""What payouts may leave a player with, over all that is blind in them."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from staff.core.colours import Colour, PerColour, added, tallied
from staff.election.cards.base import Payout
from staff.election.cards.groups import Group
from staff.election.cards.measures import counted

# Past this many chips, or this many different holdings, only handfuls of one colour are tried.
_MOST_MIXED, _MOST_HOLDINGS = 4, 126
_EITHER = (False, True)


class Fortune(NamedTuple):
    chips: PerColour
    cash: int


class _Person(NamedTuple):
    """All else about a player that a payout may go by."""

    number: int
    is_backer: bool
    wins: int
    votes: int


def reaches(payout: Payout, player: int, is_backer: bool) -> bool:
    """For a payout with no reckoning."""
    return is_backer if payout.crowd == "backers" else payout.crowd == "everyone" or player in payout.players


def after(fortune: Fortune, chips: PerColour, cash: int = 0) -> Fortune:
    held = added(fortune.chips, chips)
    return Fortune(held if min(held) >= 0 else tuple(max(0, count) for count in held), fortune.cash + cash)


def fortunes(
    payouts: Sequence[Payout], player: int, now: Fortune, is_backer: bool, wins: int = 0, votes: int = 0
) -> set[Fortune]:
    if not payouts:
        return {now}
    person = _Person(player, is_backer, wins, votes)
    # Each with the chips that were held before the card that is acting.
    possible = {(now, now.chips)}
    for payout in payouts:
        if payout.opens_card:
            possible = {(fortune, fortune.chips) for fortune, _ in possible}
        if payout.reckoning or reaches(payout, player, is_backer):
            handfuls = _handfuls(payout.draws, len(possible) <= _MOST_HOLDINGS) if payout.draws else [payout.chips]
            possible = {
                (after(fortune, chips, payout.cash * times) if times else fortune, held)
                for fortune, held in possible
                for times in _times(payout, person, fortune, held)
                for chips in handfuls
            }
    return {fortune for fortune, _ in possible}


def _times(payout: Payout, person: _Person, fortune: Fortune, held: PerColour) -> Sequence[int]:
    """How many times they may get the payout. Only cash is ever paid more than once."""
    if (reckoning := payout.reckoning) is None:
        return (1,)
    is_in = _is_in(reckoning.who, person, held)
    if reckoning.payee:
        return reckoning.paid(is_in, _is_in(reckoning.payee, person, held))
    count = 1 if reckoning.per is None else counted(reckoning.per, *fortune, person.wins, person.votes)
    return [count * each for each in is_in]


def _is_in(group: Group, person: _Person, held: PerColour) -> tuple[bool, ...]:
    match group.crowd:
        case "backers":
            return (person.is_backer,)
        case "own_backers":
            return _EITHER if person.is_backer else (False,)
        case "holders":
            return (any(held[colour] for colour in group.colours),)
    return group.has(person.number)


@cache
def _handfuls(count: int, may_mix: bool) -> list[PerColour]:
    if count > _MOST_MIXED or not may_mix:
        return [tallied([colour] * count) for colour in Colour]
    return [tallied(colours) for colours in combinations_with_replacement(Colour, count)]
