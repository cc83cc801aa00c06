"""What a card is worth to each player as things stand, for the bots."""

from collections.abc import Sequence
from operator import add, itemgetter, mul, sub
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour, worth
from staff.election.cards.base import Crowd, Effect, Market, Payout, Turn
from staff.election.cards.estate import Estate
from staff.election.rules.enactment import play_card, standing_laws, turn_in
from staff.election.rules.scoring import estate_with
from staff.election.rules.state import Game
from staff.election.rules.term import Term

# A law seldom outlives this many terms.
_TERMS_FORESEEN = 6
# The share of a change in prices or laws that is not undone by each later term, roughly.
_SURVIVAL = 0.9
# The share of the room that backs no winner, and so falls behind those who do.
_NOT_BACKING = 0.4
# Stands for whoever pledges the card.
_PROPOSER = -1


class Prospect(NamedTuple):
    """What one card, with one choice, would change by the end."""

    choice: str | None
    prices: PerColour
    laws_gained: Sequence[Effect]
    laws_lost: Sequence[Effect]
    for_proposer: float
    for_backers: float = 0


class Outlook:
    """Gains are measured against the room's average, since only the ranking counts. Cash and chips last."""

    def __init__(self, game: Game) -> None:
        self.game, self.term = game, Term(game.term_number, ())
        self.terms_left = min(len(game.upcoming), _TERMS_FORESEEN)
        holdings = {player.number: player.holding.chips or NO_CHIPS for player in game.remaining}
        average = [sum(counts) / len(holdings) for counts in zip(*holdings.values(), strict=True)]
        self._lasts = _SURVIVAL**self.terms_left
        self._holdings = holdings
        self._excess = {player: tuple(map(sub, chips, average)) for player, chips in holdings.items()}
        self._turn = turn_in(game, self.term, next(iter(game.deck.values())), _PROPOSER)
        self._drift = self._each_term(game.market)
        self._prospects: dict[str, list[Prospect]] = {}
        self._estates: dict[int, Estate] = {}
        self._end_points: dict[Effect, dict[int, float]] = {}

    def gain(self, prospect: Prospect, player: int, is_proposer: bool) -> float:
        gain: float = sum(map(mul, self._excess[player], prospect.prices))
        for law in prospect.laws_gained:
            gain += self._points(law)[player]
        for law in prospect.laws_lost:
            gain -= self._points(law)[player]
        return gain + (prospect.for_proposer if is_proposer else prospect.for_backers * _NOT_BACKING) / self._lasts

    def best(self, card_id: str, proposer: int) -> tuple[float, Prospect]:
        """The choice that suits the proposer, with what it gains them."""
        prospects = self._prospects.get(card_id) or self._prospects.setdefault(card_id, self._foresee(card_id))
        if len(prospects) == 1:
            return self.gain(prospects[0], proposer, True), prospects[0]
        return max([(self.gain(prospect, proposer, True), prospect) for prospect in prospects], key=itemgetter(0))

    def _foresee(self, card_id: str) -> list[Prospect]:
        card, market = self.game.deck[card_id], self.game.market
        turn = replace(self._turn, card=card)
        turns = [replace(turn, choice=choice) for choice in card.effect.options(market, turn)] or [turn]
        return [self._prospect(each) for each in turns]

    def _prospect(self, turn: Turn) -> Prospect:
        before, effect = self.game.market, turn.card.effect
        # Most cards leave the laws alone, and need none of the bookkeeping of a step.
        if not effect.lasting and (result := effect.on_enactment(before, turn)).market.laws is before.laws:
            after = result.market.prices
            moves, bribe = tuple(map(sub, after, before.prices)), _pay(result.payouts, after, "backers")
            return Prospect(turn.choice, moves, (), (), _pay(result.payouts, after), bribe)
        market, step = play_card(self.game, before, turn)
        drift, wage = self._each_term(market)
        later = (self.terms_left * change for change in map(sub, drift, self._drift[0]))
        prices = tuple(map(add, map(sub, step.after, step.before), later))
        lost = [law.card.effect for law in step.abolished if law.card.effect.scores_at_end]
        return Prospect(turn.choice, prices, [effect] if effect.scores_at_end else (), lost, wage * self.terms_left)

    def _each_term(self, market: Market) -> tuple[PerColour, float]:
        """How the laws would move prices in one term, and what they would pay the proposer."""
        after, steps = standing_laws(market, self.term)
        wage = sum(_pay(step.payouts, after.prices) for step in steps if step.payouts)
        return tuple(map(sub, after.prices, market.prices)), wage

    def _points(self, law: Effect) -> dict[int, float]:
        if law not in self._end_points:
            points = {player: law.end_points(estate) for player, estate in self._all_estates().items()}
            average = sum(points.values()) / len(points)
            self._end_points[law] = {player: each - average for player, each in points.items()}
        return self._end_points[law]

    def _all_estates(self) -> dict[int, Estate]:
        if not self._estates:
            people = self.game.remaining
            self._estates = {each.number: estate_with(self.game, each, self._holdings[each.number]) for each in people}
        return self._estates


def _pay(payouts: Sequence[Payout], prices: PerColour, crowd: Crowd | None = None) -> float:
    """To the proposer, or to each of a crowd. What everyone gets changes no rank."""
    theirs = [each for each in payouts if (each.crowd == crowd if crowd else _PROPOSER in each.players)]
    return sum([each.cash + worth(each.chips, prices) + each.draws * sum(prices) / len(prices) for each in theirs])
