"""The rivals that a law for the most or the fewest compares a player with, where their holdings are not all known."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from heapq import nlargest

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour
from staff.election.cards.base import Effect, Payout
from staff.election.cards.bonuses import Majority
from staff.election.cards.estate import Estate, Field
from staff.election.cards.extremes import Contest, Extreme
from staff.election.cards.groups import Reckoning
from staff.election.cards.measures import Tally
from staff.election.cards.targets import Relative, colours_of
from staff.election.phones.fortunes import Fortune, after, reaches
from staff.election.rules.holdings import possible_chips
from staff.election.rules.state import Game


def contest_in(law: Effect) -> Contest | None:
    return Contest(law.colour, 1) if isinstance(law, Majority) else law.contest if isinstance(law, Extreme) else None


def compares_fortunes(law: Effect) -> bool:
    """Whether what it gives a player hangs on others' chips or cash."""
    contest = contest_in(law)
    return contest is not None and contest.measure not in (Tally.WINS, Tally.VOTES)


class Rivals:
    """Everyone still in the game, each with the least that they may have of everything, or each with the most."""

    def __init__(self, estates: Mapping[int, Estate], is_most: bool) -> None:
        self._estates, self._is_most, self._field = estates, is_most, cache(self._field_at)

    @classmethod
    def of(cls, game: Game, open_votes: Mapping[int, int], is_most: bool) -> "Rivals":
        """`open_votes` are the most that each candidate may yet receive."""
        estates = {}
        for player in game.remaining:
            number, chips = player.number, possible_chips(game, player)[is_most]
            votes = game.votes_received[number] + open_votes.get(number, 0) * is_most
            estates[number] = Estate(chips, player.cash, game.wins[number], game.prices, NO_CHIPS, votes, number)
        return cls(estates, is_most)

    def with_wins(self, winners: Collection[int]) -> "Rivals":
        won = (self._estates[each] for each in winners if each in self._estates)
        return Rivals({**self._estates, **{e.player: replace(e, wins=e.wins + 1) for e in won}}, self._is_most)

    def paid(self, payouts: Sequence[Payout], voters: Collection[int]) -> "Rivals":
        estates = dict(self._estates)
        for payout in payouts:
            if payout.reckoning:
                estates |= self._reckoned(estates, payout, payout.reckoning)
                continue
            # Whether they back a winner is taken whichever way widens the bounds.
            backs = self._is_most == (payout.cash + sum(payout.chips) + payout.draws > 0)
            chips = (payout.draws * self._is_most,) * len(Colour) if payout.draws else payout.chips
            for player in (voters if backs else ()) if payout.crowd == "backers" else payout.players:
                if old := estates.get(player):
                    new = after(Fortune(old.chips, old.cash), chips, payout.cash)
                    estates[player] = replace(old, chips=new.chips, cash=new.cash)
        return Rivals(estates, self._is_most) if payouts else self

    def _reckoned(self, estates: Mapping[int, Estate], payout: Payout, reckoning: Reckoning) -> dict[int, Estate]:
        bound, changed = max if self._is_most else min, {}
        chips = (payout.draws * self._is_most,) * len(Colour) if payout.draws else payout.chips
        for player, times in reckoning.times().items():
            if old := estates.get(player):
                moved = tuple(bound(count * each for each in times) for count in chips)
                new = after(Fortune(old.chips, old.cash), moved, bound(payout.cash * each for each in times))
                changed[player] = replace(old, chips=new.chips, cash=new.cash)
        return changed

    def _field_at(self, prices: PerColour) -> Field:
        return Field(lambda: (replace(each, prices=prices) for each in self._estates.values()), self._estates)

    @cached_property
    def _most(self) -> tuple[PerColour, dict[int, PerColour]]:
        """The largest holding of each colour; and for those who have one of them, the largest among the others."""
        estates = self._estates.values()
        tops = [nlargest(2, ((each.chips[colour], each.player) for each in estates)) for colour in Colour]

        def without(player: int) -> PerColour:
            return tuple(next((count for count, each in top if each != player), 0) for top in tops)

        return without(0), {top[0][1]: without(top[0][1]) for top in tops if top}

    def points(self, law: Effect, estate: Estate) -> int:
        if estate.player not in self._estates:
            return 0
        if isinstance(law, Majority):
            most, for_leaders = self._most
            return law.end_points(replace(estate, most=for_leaders.get(estate.player, most)))
        return law.end_points(replace(estate, field=self._field(estate.prices)))


def may_change_hands(
    contest: Contest, payouts: Sequence[Payout], player: int, is_backer: bool, prices: tuple[PerColour, PerColour]
) -> set[bool]:
    """True if these payouts and this change of prices can give the player the lead, and False if they can take it."""
    measure, found = contest.measure, set[bool]()
    if isinstance(measure, Relative) and colours_of(measure, prices[0]) != colours_of(measure, prices[1]):
        return {True, False}
    if any(payout.reckoning for payout in payouts):
        return {True, False}
    for payout in payouts:
        chips = payout.chips[measure] if isinstance(measure, Colour) else sum(payout.chips)
        moved = chips + payout.draws if contest.of_chips else payout.cash * (measure is Tally.CASH)
        if moved and reaches(payout, player, is_backer):
            found.add(moved * contest.sign > 0)
        if moved and (payout.crowd or set(payout.players) - {player}):
            found.add(moved * contest.sign < 0)
    return found
