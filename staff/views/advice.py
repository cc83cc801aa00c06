"""What a candidate's pledges would do to a player's score."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from staff.election.cards.base import Estate, Market, Payout
from staff.election.colours import NO_CHIPS, PerColour, added, negated, worth
from staff.election.enactment import standing_laws
from staff.election.foresight import every_way
from staff.election.state import Game, Step, Term

# Two choices of colour. Only a repeal among many laws has more, and its last options are then left out.
_MOST_OUTCOMES = 36


class Advice(NamedTuple):
    """The change in score if the game then ended, over the winner's choices; and what new laws add each term."""

    worst: int
    best: int
    each_term: int


class Adviser:
    """Keeps its answers while the market and the holdings stay the same, as they do through most of a term."""

    def __init__(self) -> None:
        self._setting: tuple[object, ...] = ()
        self._forecasts: dict[tuple[int, tuple[str, ...]], Forecast] = {}

    def forecasts(self, game: Game) -> dict[int, "Forecast"]:
        """By candidate, for those who have pledged."""
        if (term := game.open_term) is None:
            return {}
        setting = (term.number, term.candidates, game.market, game.players, game.judgements, bool(game.upcoming))
        if setting != self._setting:
            self._setting, self._forecasts = setting, {}
        for pledge in term.pledges.items():
            if pledge not in self._forecasts:
                self._forecasts[pledge] = Forecast(game, Term(term.number, term.candidates), *pledge)
        return {pledge[0]: self._forecasts[pledge] for pledge in term.pledges.items()}


class Forecast:
    """The cards are played once, here, for the whole room."""

    def __init__(self, game: Game, term: Term, candidate: int, cards: Sequence[str]) -> None:
        self.game, self.candidate = game, candidate
        self.wins = 1 + sum(candidate in earlier.winners for earlier in game.terms[:-1])
        self.for_player = cache(self._for_player)
        ways = every_way(game, game.market, term, [(candidate, game.deck[card]) for card in cards])
        self.outcomes = [(market, _payouts(steps)) for market, steps in islice(ways, _MOST_OUTCOMES)]
        self.largest_grants = [self._largest_grant(payouts) for _, payouts in self.outcomes]
        # What each later term would bring is told only if it does not hang on a choice.
        later = [self._one_term(market) for market, _ in self.outcomes]
        self.drifts = self._one_term(game.market), later[0] if all(each == later[0] for each in later) else None

    def _one_term(self, market: Market) -> tuple[PerColour, tuple[Payout, ...]]:
        after, steps = standing_laws(market, Term(0, ()))
        return added(after.prices, negated(market.prices)), _payouts(steps)

    def _largest_grant(self, payouts: Sequence[Payout]) -> PerColour:
        """The most of each colour that anyone who is given chips would then hold."""
        given = {player for payout in payouts if any(payout.chips) for player in payout.players}
        holdings = [added(self.game.players[each].holding.chips or NO_CHIPS, _paid(payouts, each)[0]) for each in given]
        return tuple(map(max, NO_CHIPS, NO_CHIPS, *holdings))

    def _for_player(self, player: int, estate: Estate) -> Advice:
        now = estate.score(self.game.laws)
        wins = self.wins if player == self.candidate else estate.wins
        gains = []
        for (market, payouts), largest in zip(self.outcomes, self.largest_grants, strict=True):
            chips, cash = _paid(payouts, player)
            most = tuple(map(max, estate.most, largest))
            then = Estate(added(estate.chips, chips), estate.cash + cash, wins, market.prices, most)
            gains.append(then.score(market.laws) - now)
        before, after = (drift and worth(estate.chips, drift[0]) + _paid(drift[1], player)[1] for drift in self.drifts)
        return Advice(
            min(gains), max(gains), 0 if before is None or after is None or not self.game.upcoming else after - before
        )


def _payouts(steps: Sequence[Step]) -> tuple[Payout, ...]:
    return tuple(payout for step in steps for payout in step.payouts)


def _paid(payouts: Sequence[Payout], player: int) -> tuple[PerColour, int]:
    chips, cash = NO_CHIPS, 0
    for payout in payouts:
        if player in payout.players:
            chips, cash = added(chips, payout.chips), cash + payout.cash
    return chips, cash
