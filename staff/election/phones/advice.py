"""What a term would do to a player's score if a candidate won it, and the other winner's cards did nothing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import combinations, islice, product
from typing import NamedTuple

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, added, negated, worth
from staff.election.cards.base import Effect, Market, Payout
from staff.election.cards.bonuses import EndBonus, Majority
from staff.election.cards.dividends import Dividend
from staff.election.cards.estate import Estate
from staff.election.cards.extremes import Contest, Extreme
from staff.election.cards.measures import Measure, Tally
from staff.election.cards.targets import Relative
from staff.election.phones.contests import Bounds, Odds, bounds_after, bounds_now, contest_in, prize
from staff.election.phones.fortunes import Fortune, fortunes, reaches
from staff.election.phones.rivals import Rivals
from staff.election.rules.enactment import standing_laws
from staff.election.rules.entries import Lineup
from staff.election.rules.lookahead import every_way
from staff.election.rules.payouts import handouts
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term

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
        result = term if term.winners or term.votes else None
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
        self._advice, self._odds, self._bounds = cache(self._for_player), cache(self._odds_on), cache(self._bounds_if)
        self._rivals, self._named = cache(partial(Rivals, game)), cache(self._with_names)
        self._laws_now = _end_laws(game.market)
        others = [each for each in term.candidates if each != candidate]
        self._possible_winners: list[Lineup] = [(candidate, *rest) for rest in combinations(others, term.seats - 1)]
        self._voters = game.voters(term)
        self._open_votes = dict.fromkeys(term.candidates, len(self._voters)) if term.votes is None else {}
        if candidate in term.winners:
            self._possible_winners = [term.winners]

        parts = Term(term.number, (candidate, _OTHER_WINNER, _LOSERS), named_winners=(candidate, _OTHER_WINNER))
        start, by_law = standing_laws(game.market, parts)
        ways = list(islice(self._ways(start, parts, cards), _MOST_OUTCOMES + 1))
        self.is_complete = len(ways) <= _MOST_OUTCOMES
        # Most choices move only prices, so the rest is worked out once for all of them.
        self._prices: dict[_Outcome, set[PerColour]] = defaultdict(set)
        for end, steps in ways:
            self._prices[_Outcome(_end_laws(end), _payouts(game, [*by_law, *steps]))].add(end.prices)
        self._drift, self._later_drifts = _one_term(start), {_one_term(end) for end, _ in ways}
        laws = {law for outcome in self._prices for law in (*self._laws_now, *outcome.end_laws)}
        payouts = {payout for outcome in self._prices for payout in outcome.payouts}
        self._contests = {contest for law in laws if (contest := contest_in(law))}
        self._counts_votes = any(_measure(law) is Tally.VOTES for law in laws)
        # Such a forecast depends on the count only through who wins.
        self._is_plain = not self._counts_votes and all(map(_is_grant, payouts))
        self._is_plain &= not any(isinstance(law, Extreme) for law in laws)
        # To a voter, it matters who else wins only if that may decide who has the most of something.
        self._decides_a_contest = any(
            not self._is_plain or (isinstance(contest.measure, Colour) and payout.chips[contest.measure])
            for contest in self._contests
            for payout in payouts or [Payout(())]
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
        if (
            earlier
            and self._is_plain
            and (earlier._prices, earlier._later_drifts) == (self._prices, self._later_drifts)
        ):
            self._told = earlier._told

    def repeats(self, earlier: "Forecast") -> bool:
        """To those who are not standing."""
        has_same_rivals = not self._decides_a_contest or self._possible_winners == earlier._possible_winners
        return self._told is earlier._told and has_same_rivals

    def for_player(self, player: int, estate: Estate) -> Advice:
        # The field is new with every entry, and would spoil the cache.
        return self._advice(player, replace(estate, field=None, votes=estate.votes * self._counts_votes))

    def _for_player(self, player: int, estate: Estate) -> Advice:
        matters = player in self._term.candidates or self._decides_a_contest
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

    def _gains(self, player: int, now: Estate, outcome: _Outcome, winners: Lineup) -> Iterator[int]:
        """The least and the most of each way that it can go, before today's score is taken off."""
        laws, payouts = outcome.end_laws, tuple(self._named(payout, winners) for payout in outcome.payouts)
        for unpriced, prices in product(self._estates(player, now, payouts, winners), self._prices[outcome]):
            then = replace(unpriced, prices=prices)
            score = _score(then, laws)
            swings = [self._swings(player, each, payouts, winners, now, then, laws) for each in self._contests]
            yield from (score + sum(map(min, swings)), score + sum(map(max, swings))) if swings else (score,)

    def _estates(self, player: int, now: Estate, payouts: Sequence[Payout], winners: Lineup) -> Iterator[Estate]:
        wins = now.wins - (player in self._term.winners) + (player in winners)
        most_votes = self._open_votes.get(player, 0) * self._counts_votes
        for chips, cash in fortunes(payouts, player, Fortune(now.chips, now.cash), player in self._voters):
            for votes in range(most_votes + 1):
                yield replace(now, chips=chips, cash=cash, wins=wins, votes=now.votes + votes)

    def _with_names(self, payout: Payout, winners: Lineup) -> Payout:
        cast = {
            _OTHER_WINNER: [each for each in winners if each != self.candidate],
            _LOSERS: [each for each in self._term.candidates if each not in winners],
        }
        return replace(payout, players=tuple(each for part in payout.players for each in cast.get(part, [part])))

    def _swings(
        self,
        player: int,
        contest: Contest,
        payouts: tuple[Payout, ...],
        winners: Lineup,
        now: Estate,
        then: Estate,
        laws: Sequence[Effect],
    ) -> list[int]:
        """What the laws on this contest may add to the gain, by what the other players turn out to have."""
        colour, moving = contest.measure, [each for each in payouts if each.draws or any(each.chips)]
        if isinstance(colour, Colour) and contest.sign > 0 and all(map(_is_grant, moving)):
            given = {each for payout in moving if payout.chips[colour] for each in payout.players}
            grants = {each: _paid(moving, each)[0][colour] for each in given}
            pairs = self._rivals(colour).to_beat(player, now.chips[colour], grants)
            ways = {(now.chips[colour] >= max(1, old), then.chips[colour] >= max(1, new)) for old, new in pairs}
        else:
            is_relative = isinstance(colour, Relative)
            before = self._odds(contest, None, (), now.prices)
            after = self._odds(contest, payouts, winners, then.prices if is_relative else now.prices)
            is_stirred = contest.of_chips and (moving or (is_relative and then.prices != now.prices))
            is_same = not is_stirred and before.merits == after.merits
            ways = set(product(before.leads(player, now), after.leads(player, then)))
            ways = {(old, new) for old, new in ways if old == new or not is_same}
        return [new * prize(laws, contest) - old * prize(self._laws_now, contest) for old, new in ways]

    def _odds_on(
        self, contest: Contest, payouts: tuple[Payout, ...] | None, winners: Lineup, prices: PerColour
    ) -> Odds:
        return Odds(contest, self._bounds(payouts, winners), prices)

    def _bounds_if(self, payouts: tuple[Payout, ...] | None, winners: Lineup) -> Bounds:
        """With None, as things stand."""
        if payouts is None:
            return bounds_now(self.game)
        wins = {each: (each in winners) - (each in self._term.winners) for each in self._term.candidates}
        return bounds_after(self._bounds(None, ()), payouts, wins, self._open_votes, self._voters)


def _is_grant(payout: Payout) -> bool:
    """Whether it is known who gets just what."""
    return not (payout.draws or payout.crowd or payout.is_loss)


def _measure(law: Effect) -> Measure | None:
    return (
        law.measure
        if isinstance(law, EndBonus | Dividend)
        else law.contest.measure
        if isinstance(law, Extreme)
        else None
    )


def _end_laws(market: Market) -> tuple[Effect, ...]:
    return tuple(law.card.effect for law in market.laws if law.card.effect.scores_at_end)


def _score(estate: Estate, laws: Sequence[Effect]) -> int:
    """Without the laws for the most or the fewest."""
    bonus = sum([law.end_points(estate) for law in laws if not isinstance(law, Majority | Extreme)])
    return worth(estate.chips, estate.prices) + estate.cash + bonus


def _one_term(market: Market) -> tuple[PerColour, tuple[Payout, ...]]:
    after, steps = standing_laws(market, _LATER_TERM)
    return added(after.prices, negated(market.prices)), tuple(handouts(steps))


def _payouts(game: Game, steps: Sequence[Step]) -> tuple[Payout, ...]:
    """On paper, what a law has backers draw moves no score until the scribe records it."""
    return tuple(handouts(step for step in steps if game.paperless or not step.draws))


def _paid(payouts: Sequence[Payout], player: int) -> tuple[PerColour, int]:
    chips, cash = NO_CHIPS, 0
    for payout in payouts:
        if reaches(payout, player, is_backer=False):
            chips, cash = added(chips, payout.chips), cash + payout.cash
    return chips, cash
