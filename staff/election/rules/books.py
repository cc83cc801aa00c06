"""What everyone has while a term is enacted, card by card, for the payouts that depend on it."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec.structs import replace

from staff.core.colours import NO_CHIPS, Colour, PerColour, added
from staff.election.cards.base import Law, Payout
from staff.election.cards.estate import Estate, Field
from staff.election.cards.extremes import Extreme
from staff.election.cards.groups import BY_BALLOT, Group, Reckoning
from staff.election.cards.measures import Counted, Tally, counted
from staff.election.rules.holdings import MOST_OF_A_COLOUR, certainty, possible_chips
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.payouts import with_payouts, within
from staff.election.rules.state import Game
from staff.election.rules.term import Step, Term

# Gives the chips that a player draws, where the tool does the drawing.
Drawer = Callable[[int, int], PerColour]
Span = tuple[int, int]

_ANYTHING = (NO_CHIPS, (MOST_OF_A_COLOUR,) * len(Colour))


def reckoned(game: Game, term: Term, steps: Sequence[Step], draw: Drawer | None = None) -> list[Step]:
    """The steps with their payouts worked out, as far as they can be known."""
    books, laws, done = Books(game, term, draw), game.laws, []
    for step in steps:
        # Every crowd is as it stands before the card, while a count or a loss waits for its own turn.
        surveyed = [books.with_crowds(payout, step.before, laws) for payout in step.handouts]
        entered = [books.enter(replace(each, opens_card=not place)) for place, each in enumerate(surveyed)]
        done.append(step if step.draws else with_payouts(game, step, entered))
        laws = tuple(law for law in (*laws, step.made) if law and law not in step.abolished)
    return done


def settled(payout: Payout, reckoning: Reckoning) -> Payout:
    """With its players, once nothing is open."""
    if reckoning.is_open:
        return replace(payout, reckoning=reckoning, players=())
    players = reckoning.who.players
    short = tuple(each for each in payout.short if each[0] in players)
    in_doubt = tuple(each for each in payout.in_doubt if each in players)
    return replace(payout, reckoning=reckoning, players=players, short=short, in_doubt=in_doubt)


class Books:
    """The least and the most that each player may have. Without paper, and with a drawer, the two are the same."""

    def __init__(self, game: Game, term: Term, draw: Drawer | None = None) -> None:
        self._game, self._term, self._draw = game, term, draw
        self._remaining = tuple(player.number for player in game.remaining)
        self._cash = {number: (player.cash,) * 2 for number, player in game.players.items()}
        self._chips = {number: possible_chips(game, player) for number, player in game.players.items()}
        doubted = miscounted(game) if game.handovers else ()
        for number, (least, most) in self._chips.items() if game.transfers or doubted else ():
            if number in doubted or (least == most and certainty(game, game.players[number]) != "exact"):
                self._chips[number] = _ANYTHING
        for payout in game.open_payouts:
            self._add_cash(payout.cash, _reckoning_of(payout))
        # A forecast supposes winners that the game does not have.
        self._is_supposed = not (game.open_term and game.open_term.winners and game.term_number == term.number)
        self._scores: dict[object, dict[int, int] | None] = {}

    def with_crowds(self, payout: Payout, prices: PerColour, laws: Sequence[Law]) -> Payout:
        who, *payee = (self._filled(group, prices, laws) for group in payout.groups)
        if payout.reckoning:
            return replace(payout, reckoning=replace(payout.reckoning, who=who, payee=next(iter(payee), None)))
        return replace(payout, players=who.players)

    def with_counts(self, reckoning: Reckoning) -> Reckoning:
        if (per := reckoning.per) is None:
            return reckoning
        people = (*reckoning.who.players, *reckoning.who.maybe)
        return replace(
            reckoning, counts=tuple((each, *self._count(each, per)) for each in people if each in self._cash)
        )

    def enter(self, payout: Payout) -> Payout:
        plain = self._voters(payout.groups[0]) if payout.crowd == "backers" else Group(payout.players)
        reckoning = self.with_counts(payout.reckoning or Reckoning(plain))
        who = reckoning.who
        if payout.is_loss:
            people = (*who.players, *(who.maybe if payout.reckoning else ()))
            payout = within(payout, {each: [held[payout.colour] for held in self._chips[each]] for each in people})
        self._add_cash(payout.cash, reckoning)
        for player in (*who.players, *who.maybe) if payout.draws or any(payout.chips) else ():
            self._add_chips(player, payout, is_sure=player in who.players)
        self._scores.clear()
        return settled(payout, reckoning) if payout.reckoning else payout

    def _add_cash(self, cash: int, reckoning: Reckoning) -> None:
        # Without paper, only an amendment leaves backers unnamed, and the one that names them works this out again.
        if cash and not (self._draw and reckoning.is_open):
            for player, times in reckoning.times().items():
                if player in self._cash:
                    (least, most), (less, more) = self._cash[player], sorted(cash * each for each in times)
                    self._cash[player] = least + less, most + more

    def _add_chips(self, player: int, payout: Payout, is_sure: bool) -> None:
        if player not in self._chips or (self._draw and not is_sure):
            return
        less = more = payout.chips
        if payout.draws and self._draw:
            less = more = self._draw(player, payout.draws)
        elif payout.draws:
            more = (payout.draws,) * len(Colour)
        if not is_sure:
            less, more = tuple(min(0, count) for count in less), tuple(max(0, count) for count in more)
        least, most = self._chips[player]
        self._chips[player] = _at_least_none(added(least, less)), _at_least_none(added(most, more))

    def _filled(self, group: Group, prices: PerColour, laws: Sequence[Law]) -> Group:
        if group.crowd is None:
            return group
        if group.crowd in BY_BALLOT:
            return self._voters(group)
        if group.crowd == "everyone":
            return replace(group, players=self._remaining)
        if group.crowd == "holders":
            spans = {player: self._count(player, group.colours) for player in self._remaining}
            sure = tuple(player for player, (least, _) in spans.items() if least)
            return replace(
                group, players=sure, maybe=tuple(p for p, (least, most) in spans.items() if most and not least)
            )
        if (key := (prices, *map(id, laws))) not in self._scores:
            self._scores[key] = self._scores_at(prices, [law for law in laws if law.card.effect.scores_at_end])
        if (scores := self._scores[key]) is None:
            left = self._contenders(1 if group.crowd == "richest" else -1, prices, laws)
            return replace(group, maybe=left) if left[1:] else replace(group, players=left)
        mark = (max if group.crowd == "richest" else min)(scores.values(), default=0)
        return replace(group, players=tuple(player for player, score in scores.items() if score == mark))

    def _contenders(self, sign: int, prices: PerColour, laws: Sequence[Law]) -> tuple[int, ...]:
        """Those whom nobody is sure to beat, where `sign` is 1 for the highest score and -1 for the lowest."""
        end_laws = [law for law in laws if law.card.effect.scores_at_end]
        if self._is_supposed or any(law.card.effect.compares_holdings for law in end_laws):
            return self._remaining
        spans = {
            player: sorted(sign * score for score in self._score_span(player, prices, end_laws))
            for player in self._remaining
        }
        mark = max(least for least, _ in spans.values())
        return tuple(player for player, (_, most) in spans.items() if most >= mark)

    def _score_span(self, player: int, prices: PerColour, end_laws: Sequence[Law]) -> tuple[float, float]:
        (fewest, most), (poor, rich) = self._chips[player], self._cash[player]
        if end_laws and (fewest, poor) != (most, rich):
            return -math.inf, math.inf
        estate = Estate(fewest, poor, self._wins(player), prices, NO_CHIPS, self._game.votes_received[player], player)
        score = estate.score(end_laws) + self._game.players[player].points
        unseen = [price * (more - less) for price, less, more in zip(prices, fewest, most, strict=True)]
        return score + sum(min(0, each) for each in unseen), score + sum(max(0, each) for each in unseen) + rich - poor

    def _voters(self, group: Group) -> Group:
        term = self._term
        if (named := term.backers_of(group.candidate)) is not None:
            return replace(group, players=named)
        voters = tuple(sorted(self._game.voters(term)))
        return replace(group, players=(), maybe=voters, size=term.votes_for(group.candidate))

    def _wins(self, player: int) -> int:
        return self._game.wins[player] + (self._is_supposed and player in self._term.winners)

    @cached_property
    def _votes_to_come(self) -> dict[int, int]:
        term = self._term
        return dict.fromkeys(term.candidates, len(self._game.voters(term))) if self._is_supposed else {}

    def _count(self, player: int, what: Counted) -> Span:
        chips, cash, wins = self._chips[player], self._cash[player], self._wins(player)
        votes = self._game.votes_received[player]
        most_votes = votes + self._votes_to_come.get(player, 0)
        return counted(what, chips[0], cash[0], wins, votes), counted(what, chips[1], cash[1], wins, most_votes)

    def _scores_at(self, prices: PerColour, laws: Sequence[Law]) -> dict[int, int] | None:
        """None unless every one of them is certain."""
        game, people = self._game, self._remaining
        if any(len(set(spans[each])) > 1 for spans in (self._chips, self._cash) for each in people):
            return None
        if self._is_supposed and any(_counts_votes(law) for law in laws):
            return None
        chips = {each: self._chips[each][0] for each in people}
        most = tuple(map(max, NO_CHIPS, NO_CHIPS, *chips.values()))
        estates: list[Estate] = []
        field = Field(lambda: estates, people)
        estates += (
            Estate(
                chips[each], self._cash[each][0], self._wins(each), prices, most, game.votes_received[each], each, field
            )
            for each in people
        )
        return {each.player: each.score(laws) + game.players[each.player].points for each in estates}


def _reckoning_of(payout: Payout) -> Reckoning:
    assert payout.reckoning
    return payout.reckoning


def _at_least_none(chips: PerColour) -> PerColour:
    return tuple(max(0, count) for count in chips)


def _counts_votes(law: Law) -> bool:
    effect = law.card.effect
    return getattr(effect.contest if isinstance(effect, Extreme) else effect, "measure", None) is Tally.VOTES
