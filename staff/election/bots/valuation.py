"""What a card is worth to each player as things stand, for the bots."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import add, itemgetter, mul, sub
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, worth
from staff.election.cards.base import Effect, Market, Payout, Result, Turn
from staff.election.cards.estate import Estate
from staff.election.cards.groups import BY_BALLOT, Crowd, Group
from staff.election.cards.measures import counted
from staff.election.rules.books import Books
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
    prices: Sequence[float]
    laws_gained: Sequence[Effect]
    laws_lost: Sequence[Effect]
    for_proposer: float
    for_backers: float = 0
    # By player, from payouts that depend on the room: as a voter for the card, and as its proposer.
    shares: Mapping[int, tuple[float, float]] = {}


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
        if prospect.shares:
            gain += prospect.shares[player][is_proposer] / self._lasts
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
        if (
            card.effect.draws_colour
            or card.effect.delay
            or any(each.reckoning for each in self._acted(turns[0]).payouts)
        ):
            return [self._expected(each) for each in turns]
        return [self._prospect(each) for each in turns]

    def _acted(self, turn: Turn) -> Result:
        """What the card's clauses would do today, whenever they are to act."""
        effect, market = turn.card.effect, self.game.market
        return effect.on_each_term(market, turn) or effect.on_enactment(market, turn)

    def _expected(self, turn: Turn) -> Prospect:
        """On average over the colours that may be drawn, and as often as it would act."""
        effect = turn.card.effect
        results = [self._acted(replace(turn, drawn=colour)) for colour in (Colour if effect.draws_colour else [None])]
        times = self.terms_left if effect.acts_each_term else effect.delay <= len(self.game.upcoming)
        # What is still to come may be repealed first.
        weight = times * _SURVIVAL**effect.delay / len(results)
        after = zip(*(each.market.prices for each in results), strict=True)
        moves = [weight * (sum(each) - len(each) * now) for each, now in zip(after, self.game.prices, strict=True)]
        for_proposer, for_backers = (
            weight * sum(_pay(each.payouts, each.market.prices, crowd) for each in results)
            for crowd in (None, "backers")
        )
        reckoned = [
            self._shares(payout, each.market.prices) for each in results for payout in each.payouts if payout.reckoning
        ]
        totals = {
            player: [weight * sum(each[player][role] for each in reckoned) for role in (0, 1)]
            for player in self._holdings
        }
        average = fmean(as_voter for as_voter, _ in totals.values())
        if any(group.crowd in BY_BALLOT for each in results for payout in each.payouts for group in payout.groups):
            average *= 1 - _NOT_BACKING
        shares = {player: (as_voter - average, own - average) for player, (as_voter, own) in totals.items()}
        return Prospect(turn.choice, moves, (), (), for_proposer, for_backers, shares)

    @cached_property
    def _books(self) -> Books:
        return Books(self.game, self.term)

    def _shares(self, payout: Payout, prices: PerColour) -> dict[int, tuple[float, float]]:
        game, value = self.game, _value(payout, prices)
        reckoning = self._books.with_crowds(payout, game.prices, game.laws).reckoning
        assert reckoning
        who, payee, per = reckoning.who, reckoning.payee, reckoning.per

        def size(group: Group) -> float:
            return len(self._holdings) * _NOT_BACKING if group.crowd in BY_BALLOT else fmean(group.sizes)

        def is_in(group: Group, player: int, is_proposer: bool) -> bool:
            if group.crowd in BY_BALLOT:
                return not is_proposer
            return player in group.players or (is_proposer and _PROPOSER in group.players)

        def share(player: int, is_proposer: bool) -> float:
            if payee:
                return value * (
                    is_in(payee, player, is_proposer) * size(who) - is_in(who, player, is_proposer) * size(payee)
                )
            if not is_in(who, player, is_proposer):
                return 0
            if per is None:
                return (
                    -min(-payout.chips[payout.colour], self._holdings[player][payout.colour]) * prices[payout.colour]
                    if payout.is_loss
                    else value
                )
            record = game.wins[player] + is_proposer, game.votes_received[player]
            return value * counted(per, self._holdings[player], game.players[player].cash, *record)

        return {player: (share(player, False), share(player, True)) for player in self._holdings}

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
    return sum([_value(each, prices) for each in theirs if not each.reckoning])


def _value(payout: Payout, prices: PerColour) -> float:
    return payout.cash + worth(payout.chips, prices) + payout.draws * sum(prices) / len(prices)
