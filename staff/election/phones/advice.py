"""What a phone's figures compare: a candidate's cards with the laws alone, and a decided term with the game now."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from staff.core.colours import PerColour
from staff.election.cards.extremes import Extreme
from staff.election.phones.endings import Ending, endings, ways
from staff.election.phones.fortunes import Fortune
from staff.election.phones.gains import Comparison, Gain, Setting, spanning
from staff.election.rules.campaign import unpledged
from staff.election.rules.enactment import OpenChoice, play
from staff.election.rules.entries import Lineup
from staff.election.rules.payouts import handouts
from staff.election.rules.state import Game
from staff.election.rules.term import Term


class Forecast:
    """What these cards add to what the laws would do anyway, if the candidate wins and no other card acts."""

    def __init__(self, setting: Setting, term: Term, candidate: int, cards: Sequence[str]) -> None:
        self._setting, self._term, self._candidate, self._cards = setting, term, candidate, tuple(cards)
        others = [each for each in term.candidates if each != candidate]
        self._lineups: list[Lineup] = [(candidate, *rest) for rest in combinations(others, term.seats - 1)]
        self._comparison, self.gain = cache(self._if_won_by), cache(self._gain)
        self._first = self._played(self._lineups[0])
        played = [self._first[0], *self._first[1]] if self._first else []
        self._to_others = [
            payout
            for each in played
            for payout in each.payouts
            if payout.reckoning or (not payout.crowd and payout.players != (candidate,))
        ]

    def _played(self, winners: Lineup) -> tuple[Ending, list[Ending]] | None:
        game, idle = self._setting.game, replace(self._term, named_winners=winners, pledges=dict.fromkeys(winners, ()))
        laws_alone = play(game, idle)
        pledged = replace(idle, pledges={**idle.pledges, self._candidate: self._cards})
        afters = endings(game, pledged, after_steps=len(laws_alone.steps))
        return (Ending(laws_alone.market, handouts(laws_alone.steps)), afters) if afters else None

    def _if_won_by(self, winners: Lineup) -> Comparison:
        played = self._played(winners) if self._to_others and winners != self._lineups[0] else self._first
        assert played, "who else wins changes no choice"
        return Comparison(self._setting, *played, winners)

    def _gain(self, player: int, now: Fortune) -> Gain | None:
        """None if the cards can go too many ways."""
        if self._first is None:
            return None
        first = self._comparison(self._lineups[0])
        # To a voter, it matters who else wins only if that may decide who has the most of something.
        matters = player in self._term.candidates or any(
            isinstance(law, Extreme) or any(each.draws or any(each.chips) for each in self._to_others)
            for law in first.contests
        )
        if not (matters or any(each.reckoning for each in self._to_others)):
            return first.gain(player, now)
        return spanning([self._comparison(winners).gain(player, now) for winners in self._lineups])


def uncounted(game: Game) -> tuple[Game, Term]:
    """The game and its open term, as they were before any result."""
    now = game.terms[-1]
    term = Term(now.number, now.candidates, procedure=now.procedure)
    return game.with_term(term), term


def outlook(game: Game) -> Comparison | None:
    """The open term as a whole, against the game now. None until its winners and their cards are known."""
    term = game.open_term
    if term is None or not term.winners or unpledged(term, term.winners):
        return None
    afters = endings(game, term)
    return Comparison(Setting(game, term), Ending(game.market), afters) if afters else None


def prices_at(game: Game, choice: OpenChoice) -> list[tuple[int, int]] | None:
    """Each colour's lowest and highest price when this card's turn comes."""
    found = ways(game, game.terms[-1], lambda waiting: (waiting.player, waiting.card) == (choice.player, choice.card))
    prices: list[PerColour] = [way.market.prices for way in found or () if way.waiting]
    return [(min(each), max(each)) for each in zip(*prices, strict=True)] if prices else None


class Adviser:
    """Keeps its forecasts while the market and the holdings stay the same, as they do through most of a term."""

    def __init__(self) -> None:
        self._facts: tuple[object, ...] = ()
        self._setting: Setting | None = None
        self._forecasts: dict[tuple[int, tuple[str, ...]], Forecast] = {}

    def forecasts(self, game: Game) -> dict[int, Forecast]:
        """By candidate, for those who have pledged, until the winners are known."""
        if game.open_term is None or game.open_term.winners:
            return {}
        pledges, (game, term) = game.open_term.pledges.items(), uncounted(game)
        rules = (game.judgements, game.house, bool(game.upcoming))
        facts = (game.market, game.players, game.present, game.terms, game.transfers, rules)
        if facts != self._facts or self._setting is None:
            self._facts, self._setting, self._forecasts = facts, Setting(game, term), {}
        for pledge in pledges:
            if pledge not in self._forecasts:
                self._forecasts[pledge] = Forecast(self._setting, term, *pledge)
        return {pledge[0]: self._forecasts[pledge] for pledge in pledges}
