"""Staff's last word, always with a reason."""

from collections.abc import Sequence

from staff.core.parsing import tidy
from staff.election.actions.base import Action, Chips, Number, Players
from staff.election.rules import entries as e
from staff.election.rules import guards
from staff.election.rules.rulings import adjustment
from staff.election.rules.state import Game
from staff.election.views.lookup import find_card, find_colour


class Ruling(Action, frozen=True, kw_only=True):
    reason: str = ""

    def ruling(self, game: Game, why: str) -> e.Ruling:
        raise NotImplementedError

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [self.ruling(game, tidy(self.reason))]


class Price(Ruling, frozen=True):
    colour: str
    price: Number

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.SetPrice(why, find_colour(self.colour), self.price)


class Adjust(Ruling, frozen=True):
    players: Players
    cash: Number = 0
    points: Number = 0

    def ruling(self, game: Game, why: str) -> e.Ruling:
        guards.distinct_players(game, self.players)
        return adjustment(why, tuple(self.players), self.cash, self.points)


class AdjustChips(Ruling, frozen=True):
    player: Number
    chips: Chips

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.Adjust(why, self.player, e.Goods(self.chips))


class Trade(Ruling, frozen=True):
    player: Number
    other: Number
    # Each is chips, and cash.
    gives: tuple[Chips, Number]
    gets: tuple[Chips, Number]
    accept: bool = False

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.Trade(why, self.player, self.other, e.Goods(*self.gives), e.Goods(*self.gets), self.accept)


class Abolish(Ruling, frozen=True):
    card: str

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.Abolish(why, find_card(game, self.card))


class Reinstate(Ruling, frozen=True):
    card: str

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.Reinstate(why, find_card(game, self.card))


class Allow(Ruling, frozen=True):
    card: str

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.AllowCard(why, find_card(game, self.card))


class Winners(Ruling, frozen=True):
    players: Players

    def ruling(self, game: Game, why: str) -> e.Ruling:
        return e.NameWinners(why, game.term_number, self.players)
