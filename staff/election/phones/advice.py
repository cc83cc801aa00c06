"""What a phone's figures compare: a candidate's cards with the laws alone, and a decided term with the game now."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, PerColour, added, negated
from staff.election.cards.extremes import Extreme
from staff.election.cards.groups import BY_BALLOT
from staff.election.phones.endings import Ending, endings, ways
from staff.election.phones.fortunes import Fortune, fortunes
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
        groups = (group for each in played for payout in each.payouts for group in payout.groups)
        self._rewards_backers = any(group.crowd in BY_BALLOT for group in groups)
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

    @cached_property
    def _voters_lineups(self) -> list[Lineup]:
        """To a voter, it matters who else wins only if that may decide who has the most of something."""
        matters = any(
            isinstance(law, Extreme) or any(each.draws or any(each.chips) for each in self._to_others)
            for law in self._comparison(self._lineups[0]).contests
        )
        return self._lineups if matters or any(each.reckoning for each in self._to_others) else self._lineups[:1]

    def _gain(self, player: int, now: Fortune, is_backer: bool = False) -> Gain | None:
        """None if the cards can go too many ways. Unless `is_backer`, it covers a vote for anyone."""
        if self._first is None:
            return None
        lineups = self._lineups if player in self._term.candidates else self._voters_lineups
        gains = []
        for each in map(self._comparison, lineups):
            both = each.by_backing(player, now) if is_backer and self._rewards_backers else None
            gains.append(both[0] if both else each.gain(player, now))
        return spanning(gains)

    @cached_property
    def pays_backers(self) -> bool:
        afters = self._first[1] if self._first else []
        return any(
            each.crowd in BY_BALLOT and each.cash + sum(each.chips) + each.draws > 0
            for after in afters
            for each in after.payouts
        )

    @property
    def price_moves(self) -> list[PerColour]:
        """What the cards do to the prices, in each way that they can go."""
        if self._first is None:
            return []
        return [added(after.prices, negated(self._first[0].prices)) for after in self._first[1]]

    @cached_property
    def effort(self) -> int:
        """About how many scores one voter's figure takes, or 0 if there is no figure."""
        if self._first is None:
            return 0
        before, afters = self._first
        nobody = Fortune(NO_CHIPS, 0)
        own = {payouts: len(fortunes(payouts, 0, nobody, True)) for payouts in {each.payouts for each in afters}}
        ends = sum(own[each.payouts] for each in afters)
        return len(self._voters_lineups) * len(fortunes(before.payouts, 0, nobody, True)) * (1 + ends)


def uncounted(game: Game) -> tuple[Game, Term]:
    """The game and its open term, as they were before any result."""
    now = game.terms[-1]
    term = Term(now.number, now.candidates, procedure=now.procedure)
    return game.with_term(term), term


def next_election(game: Game, player: int) -> tuple[Game, Term]:
    """The player's next election, as if it were held now."""
    if game.open_term and not game.open_term.winners and player in game.open_term.candidates:
        return uncounted(game)
    usual = (player, *(other for other in game.players if other != player))[: game.house.term_size]
    lineup = next((each for each in game.upcoming if player in each and len(each) > 1), usual)
    return game, Term(game.term_number + 1, lineup, procedure=game.procedure)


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
