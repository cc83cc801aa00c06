"""What a term would do to a player's score if a candidate won it, and the other winner's cards did nothing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, added, negated, worth
from staff.election.cards.base import Effect, Estate, Market, Payout
from staff.election.cards.bonuses import Majority
from staff.election.phones.rivals import Rivals
from staff.election.rules.enactment import standing_laws
from staff.election.rules.entries import Lineup
from staff.election.rules.lookahead import every_way
from staff.election.rules.state import Game, Step, Term

# Both orders of a colour and a repeal among 33 laws. Past this a room would wait, so there is no advice.
_MOST_OUTCOMES = 400
# These stand for the other candidates, so that the cards need not be played again for each who might also win.
_OTHER_WINNER, _LOSERS = -1, -2
_LATER_TERM = Term(0, (_OTHER_WINNER, _LOSERS), named_winners=(_OTHER_WINNER,))


class Advice(NamedTuple):
    """The change in score once the term is enacted, over all that is still open; and what new laws add each term."""

    worst: int
    best: int
    each_term: int


class _Outcome(NamedTuple):
    """As much of an enactment as a score depends on, besides the prices."""

    end_laws: tuple[Effect, ...]
    payouts: tuple[Payout, ...]


class Adviser:
    """Keeps its answers while the market and the holdings stay the same, as they do through most of a term."""

    def __init__(self) -> None:
        self._setting: tuple[object, ...] = ()
        self._result: Term | None = None
        self._forecasts: dict[tuple[int, tuple[str, ...]], Forecast] = {}

    def forecasts(self, game: Game) -> dict[int, "Forecast"]:
        """By candidate, for those who have pledged and whose cards can be foreseen."""
        if (term := game.open_term) is None:
            return {}
        lineup = (term.number, term.candidates, term.procedure)
        setting = (lineup, game.market, game.players, game.transfers, game.judgements, bool(game.upcoming))
        result = term if term.winners else None
        if setting != self._setting:
            self._setting, self._forecasts = setting, {}
        # The result changes little of what was worked out before it.
        earlier = self._forecasts
        if result != self._result:
            self._result, self._forecasts = result, {}
        for pledge in term.pledges.items():
            if pledge not in self._forecasts:
                forecast = Forecast(game, term, *pledge)
                forecast.learn_from(earlier.get(pledge))
                self._forecasts[pledge] = forecast
        forecasts = (self._forecasts[pledge] for pledge in term.pledges.items())
        return {forecast.candidate: forecast for forecast in forecasts if forecast.is_complete}


def same_for_voters(earlier: Mapping[int, "Forecast"], later: Mapping[int, "Forecast"]) -> bool:
    """Whether nobody but a candidate would be told anything new."""
    return list(earlier) == list(later) and all(later[who].repeats(earlier[who]) for who in later)


class Forecast:
    """The cards are played once, here, for the whole room."""

    def __init__(self, game: Game, term: Term, candidate: int, cards: Sequence[str]) -> None:
        self.game, self.candidate, self._term = game, candidate, term
        self.for_player = cache(self._for_player)
        self._rivals, self._named = cache(partial(Rivals, game)), cache(self._with_names)
        self._laws_now = _end_laws(game.market)
        others = [each for each in term.candidates if each != candidate]
        self._possible_winners: list[Lineup] = (
            [(candidate, other) for other in others] if term.seats > 1 else [(candidate,)]
        )
        if candidate in term.winners:
            self._possible_winners = [term.winners]

        parts = Term(term.number, (candidate, _OTHER_WINNER, _LOSERS), named_winners=(candidate, _OTHER_WINNER))
        start, by_law = standing_laws(game.market, parts)
        ways = list(islice(self._ways(start, parts, cards), _MOST_OUTCOMES + 1))
        self.is_complete = len(ways) <= _MOST_OUTCOMES
        # Most choices move only prices, so the rest is worked out once for all of them.
        self._prices: dict[_Outcome, set[PerColour]] = defaultdict(set)
        for end, steps in ways:
            self._prices[_Outcome(_end_laws(end), _payouts([*by_law, *steps]))].add(end.prices)
        self._drift, self._later_drifts = _one_term(start), {_one_term(end) for end, _ in ways}
        self._contested = {
            outcome: {law.colour for law in (*self._laws_now, *outcome.end_laws) if isinstance(law, Majority)}
            for outcome in self._prices
        }
        self._decides_a_majority = any(
            payout.chips[colour]
            for outcome, colours in self._contested.items()
            for payout in outcome.payouts
            for colour in colours
        )
        self._told: dict[object, Advice] = {}

    def _ways(self, market: Market, parts: Term, cards: Sequence[str]) -> Iterator[tuple[Market, tuple[Step, ...]]]:
        """In each order and with each choice that the winner has not yet ruled out."""
        term, candidate = self._term, self.candidate
        # A choice is recorded by its card, so it may be the other winner's if both pledged that card.
        theirs = {card for winner in term.winners if winner != candidate for card in term.pledges.get(winner, ())}
        choices = [choice for choice in term.choices if choice[0] not in theirs]
        for swapped in [term.swapped[candidate]] if candidate in term.swapped else [False, True]:
            played = [(candidate, self.game.deck[card]) for card in (cards[::-1] if swapped else cards)]
            yield from every_way(self.game, market, parts, played, choices)

    def learn_from(self, earlier: "Forecast | None") -> None:
        """`earlier` is for the same pledge, market and holdings."""
        if earlier and (earlier._prices, earlier._later_drifts) == (self._prices, self._later_drifts):
            self._told = earlier._told

    def repeats(self, earlier: "Forecast") -> bool:
        """To those who are not standing."""
        has_same_rivals = not self._decides_a_majority or self._possible_winners == earlier._possible_winners
        return self._told is earlier._told and has_same_rivals

    def _for_player(self, player: int, estate: Estate) -> Advice:
        # To a voter, it matters who else wins only if that decides who is given the most of a colour.
        matters = player in self._term.candidates or self._decides_a_majority
        told = []
        for winners in self._possible_winners if matters else self._possible_winners[:1]:
            case = (player, estate, player in self._term.winners, frozenset(winners) if matters else None)
            if case not in self._told:
                self._told[case] = self._if_won_by(winners, player, estate)
            told.append(self._told[case])
        return Advice(min(each.worst for each in told), max(each.best for each in told), told[0].each_term)

    def _if_won_by(self, winners: Lineup, player: int, estate: Estate) -> Advice:
        gains = [gain for outcome in self._prices for gain in self._gains(player, estate, outcome, winners)]
        score = _score(estate, self._laws_now)
        before, *later = (
            worth(estate.chips, prices) + _paid(payouts, player)[1]
            for prices, payouts in (self._drift, *self._later_drifts)
        )
        # What each later term would bring is told only if it does not hang on a choice.
        is_told = self.game.upcoming and len(set(later)) == 1
        return Advice(min(gains) - score, max(gains) - score, later[0] - before if is_told else 0)

    def _gains(self, player: int, now: Estate, outcome: _Outcome, winners: Lineup) -> tuple[int, int]:
        """The least and the most, before today's score is taken off."""
        payouts = [self._named(payout, winners) for payout in outcome.payouts]
        chips, cash = _paid(payouts, player)
        wins = now.wins - (player in self._term.winners) + (player in winners)
        then = replace(now, chips=added(now.chips, chips), cash=now.cash + cash, wins=wins)
        scores = [_score(replace(then, prices=prices), outcome.end_laws) for prices in self._prices[outcome]]
        swings = [self._swings(player, each, payouts, now, then, outcome.end_laws) for each in self._contested[outcome]]
        return min(scores) + sum(map(min, swings)), max(scores) + sum(map(max, swings))

    def _with_names(self, payout: Payout, winners: Lineup) -> Payout:
        cast = {
            _OTHER_WINNER: [each for each in winners if each != self.candidate],
            _LOSERS: [each for each in self._term.candidates if each not in winners],
        }
        return replace(payout, players=tuple(each for part in payout.players for each in cast.get(part, [part])))

    def _swings(
        self, player: int, colour: Colour, payouts: Sequence[Payout], now: Estate, then: Estate, laws: Sequence[Effect]
    ) -> list[int]:
        """What the laws for the most of this colour may add to the gain, by what the other players turn out to hold."""
        given = {each for payout in payouts if payout.chips[colour] for each in payout.players}
        grants = {each: _paid(payouts, each)[0][colour] for each in given}
        return [
            _for_most(then, laws, colour, after) - _for_most(now, self._laws_now, colour, before)
            for before, after in self._rivals(colour).to_beat(player, now.chips[colour], grants)
        ]


def _end_laws(market: Market) -> tuple[Effect, ...]:
    return tuple(law.card.effect for law in market.laws if law.card.effect.scores_at_end)


def _score(estate: Estate, laws: Sequence[Effect]) -> int:
    """Without the laws for the most of a colour."""
    bonus = sum([law.end_points(estate) for law in laws if not isinstance(law, Majority)])
    return worth(estate.chips, estate.prices) + estate.cash + bonus


def _for_most(estate: Estate, laws: Sequence[Effect], colour: Colour, to_beat: int) -> int:
    estate = replace(estate, most=(to_beat,) * len(NO_CHIPS))
    return sum([law.end_points(estate) for law in laws if isinstance(law, Majority) and law.colour == colour])


def _one_term(market: Market) -> tuple[PerColour, tuple[Payout, ...]]:
    after, steps = standing_laws(market, _LATER_TERM)
    return added(after.prices, negated(market.prices)), _payouts(steps)


def _payouts(steps: Sequence[Step]) -> tuple[Payout, ...]:
    return tuple(payout for step in steps for payout in step.payouts)


def _paid(payouts: Sequence[Payout], player: int) -> tuple[PerColour, int]:
    chips, cash = NO_CHIPS, 0
    for payout in payouts:
        if player in payout.players:
            chips, cash = added(chips, payout.chips), cash + payout.cash
    return chips, cash
