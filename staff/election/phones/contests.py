"""Who may turn out to have the most or the fewest of something, where holdings, votes and backers are not all known."""

from collections.abc import Collection, Mapping, Sequence
from heapq import nlargest

from msgspec.structs import replace

from staff.core.colours import Colour
from staff.election.cards.base import Effect, Payout
from staff.election.cards.bonuses import Majority
from staff.election.cards.estate import Estate
from staff.election.cards.extremes import Contest, Extreme
from staff.election.phones.fortunes import Fortune, after, reaches
from staff.election.rules.holdings import possible_chips
from staff.election.rules.state import Game

# By player: an estate with the least that they may have of everything, and one with the most.
Bounds = Mapping[int, tuple[Estate, ...]]


def contest_in(law: Effect) -> Contest | None:
    return Contest(law.colour, 1) if isinstance(law, Majority) else law.contest if isinstance(law, Extreme) else None


def prize(laws: Sequence[Effect], contest: Contest) -> int:
    return sum(law.points for law in laws if isinstance(law, Majority | Extreme) and contest_in(law) == contest)


def bounds_now(game: Game) -> Bounds:
    return {
        each.number: tuple(
            Estate(chips, each.cash, game.wins[each.number], game.prices, chips, game.votes_received[each.number])
            for chips in possible_chips(game, each)
        )
        for each in game.remaining
    }


def bounds_after(
    now: Bounds, payouts: Sequence[Payout], wins: Mapping[int, int], votes: Mapping[int, int], voters: Collection[int]
) -> Bounds:
    """`wins` are those gained, and `votes` the most that each candidate may yet receive."""

    def bound(player: int, estate: Estate, is_most: bool) -> Estate:
        fortune = Fortune(estate.chips, estate.cash)
        for payout in payouts:
            # Whether they back a winner is taken whichever way widens the bounds.
            is_backer = player in voters and is_most == (payout.cash + sum(payout.chips) + payout.draws > 0)
            if reaches(payout, player, is_backer):
                drawn = (payout.draws * is_most,) * len(Colour)
                fortune = after(fortune, drawn if payout.draws else payout.chips, payout.cash)
        won, received = estate.wins + wins.get(player, 0), estate.votes + votes.get(player, 0) * is_most
        return replace(estate, chips=fortune.chips, cash=fortune.cash, wins=won, votes=received)

    return {player: (bound(player, least, False), bound(player, most, True)) for player, (least, most) in now.items()}


class Odds:
    """One contest, at one set of prices."""

    def __init__(self, contest: Contest, bounds: Bounds, prices: tuple[int, ...]) -> None:
        self._contest = contest
        self.merits = {
            player: sorted(contest.merit(replace(estate, prices=prices)) for estate in estates)
            for player, estates in bounds.items()
        }
        self._leaders = [nlargest(2, ((span[end], each) for each, span in self.merits.items())) for end in (0, 1)]

    def leads(self, player: int, estate: Estate) -> set[bool]:
        """Both, if it may go either way."""
        if player not in self.merits or not self._contest.qualifies(estate):
            return {False}
        own = self._contest.merit(estate)
        return {own >= next((merit for merit, each in top if each != player), own) for top in self._leaders}
