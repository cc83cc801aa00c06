"""Bots in a paperless game. What they do follows from the game and its seed, so no server need be running."""

from collections.abc import Sequence
from functools import cache, cached_property

from staff.core.colours import NO_CHIPS, added, negated
from staff.core.questions import Value
from staff.election.bots.players import WHIM_IN_PLEDGING, Bots, favourite
from staff.election.bots.valuation import Outlook
from staff.election.rules.campaign import CARDS_PLEDGED
from staff.election.rules.entries import Goods
from staff.election.rules.hands import hand_of
from staff.election.rules.scoring import score_with
from staff.election.rules.state import Game
from staff.election.rules.wants import WantOption, WantOrder
from staff.election.setup.dealing import chance


class SeatedBots:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.pledge = cache(self._pledge)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.game)

    def _pledge(self, player: int) -> tuple[str, ...] | None:
        gauss, hand = chance(self.game, "pledge", self.game.term_number, player).gauss, hand_of(self.game, player)
        hand.sort(key=lambda card: -gauss(self._outlook.best(card, player)[0], WHIM_IN_PLEDGING))
        return tuple(hand[:CARDS_PLEDGED]) if len(hand) >= CARDS_PLEDGED else None

    def ballot(self, voter: int) -> int:
        term, outlook = self.game.terms[-1], self._outlook
        offers = {c: [outlook.best(card, c)[1] for card in term.pledges.get(c, ())] for c in term.candidates}
        return favourite(outlook, offers, voter, chance(self.game, "ballot", term.number, voter))

    def as_winner(self, want: WantOrder | WantOption) -> Sequence[Value]:
        return Bots(self.game, self.game.setup.seed).answer(self.game, want)

    def would_trade(self, number: int, gives: Goods, gets: Goods) -> bool:
        player = self.game.players[number]
        held = player.holding.chips or NO_CHIPS
        then = added(added(held, gets.chips), negated(gives.chips))
        return score_with(self.game, player, then) + gets.cash - gives.cash > score_with(self.game, player, held)
