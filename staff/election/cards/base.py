"""What every card family shares: the card, the market it acts on, and the hooks of an effect."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Protocol

from staff.election.colours import PerColour
from staff.text import Language, Phrase


@dataclass(frozen=True)
class CardSpec:
    """A row of a deck, as the game file keeps it."""

    id: str
    effect: str
    copies: int = 1
    topic: str = ""
    title: str = ""
    text: str = ""


@dataclass(frozen=True)
class Card:
    spec: CardSpec
    effect: "Effect"

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def wording(self) -> Phrase:
        return self.effect.wording(self.spec)

    def worded(self, language: Language) -> str:
        title = f"{self.spec.title}: " if self.spec.title else ""
        return f"[{self.id}] {title}{self.wording.worded(language)}"


@dataclass(frozen=True)
class Law:
    """A lasting card in force. Copies of one card differ by `serial`."""

    card: Card
    term: int
    proposer: int
    serial: int

    def worded(self, language: Language) -> str:
        return self.card.worded(language)


def by_age(laws: Iterable[Law]) -> tuple[Law, ...]:
    return tuple(sorted(laws, key=lambda law: (law.term, law.serial)))


class PriceChange(Protocol):
    def applied_to(self, prices: PerColour) -> PerColour: ...


@dataclass(frozen=True)
class PriceMove:
    """One change in the price history. `card` is set if an instant card made it, which can be annulled."""

    change: PriceChange
    term: int
    card: Card | None = None


@dataclass(frozen=True)
class Market:
    """The prices and the laws, with the history from which prices can be worked out again."""

    opening: PerColour
    prices: PerColour
    moves: tuple[PriceMove, ...] = ()
    laws: tuple[Law, ...] = ()

    def moved(self, move: PriceMove) -> "Market":
        return replace(self, prices=move.change.applied_to(self.prices), moves=(*self.moves, move))

    def without_move(self, annulled: PriceMove) -> "Market":
        moves = tuple(move for move in self.moves if move is not annulled)
        prices = self.opening
        for move in moves:
            prices = move.change.applied_to(prices)
        return replace(self, prices=prices, moves=moves)

    def without_laws(self, *ended: Law) -> "Market":
        return replace(self, laws=tuple(law for law in self.laws if law not in ended))


@dataclass(frozen=True)
class Turn:
    """The moment at which a card acts."""

    term: int
    card: Card
    may_annul: bool = False
    choice: str | None = None


@dataclass(frozen=True)
class Result:
    """What a card did: the market after it, cash for its proposer, and chips for each backer."""

    market: Market
    cash: int = 0
    draws: int = 0
    annulled: PriceMove | None = None


class Effect:
    """What a card does. A family overrides only the hooks that it needs."""

    lasting: ClassVar[bool] = False
    # Staff enter the consequences, so the card's own text is its wording.
    manual: ClassVar[bool] = False
    allows_trading: ClassVar[bool] = False
    scores_at_end: ClassVar[bool] = False
    draws_each_term: int = 0
    # For a card with options: what the MC asks the winner, and what is said when there are none.
    question: ClassVar[Phrase | None] = None
    without_options: ClassVar[Phrase | None] = None

    def wording(self, spec: CardSpec) -> Phrase:
        raise NotImplementedError

    def options(self, market: Market, turn: Turn) -> Mapping[str, Phrase]:
        """What the winner may choose from, by the value that names each option."""
        return {}

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market)

    def on_each_term(self, market: Market, turn: Turn) -> Result | None:
        return None

    def end_points(self, chips: PerColour) -> int:
        return 0
