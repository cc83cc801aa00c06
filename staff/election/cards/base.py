"""What every card family shares: the card, the market it acts on, and the hooks of an effect."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Protocol

from msgspec import Struct
from msgspec.structs import replace

from staff.election.cards.words import Words
from staff.election.colours import Colour, PerColour
from staff.text import Language, Phrase


class CardSpec(Struct, frozen=True):
    """A row of a deck, as the game file keeps it."""

    id: str
    effect: str
    copies: int = 1
    topic: str = ""
    title: str = ""
    text: str = ""
    # For readers of Japanese, where they differ from the above.
    title_ja: str = ""
    topic_ja: str = ""


class Card(Struct, frozen=True):
    spec: CardSpec
    effect: "Effect"

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def wording(self) -> Phrase:
        return self.effect.wording(self.spec)

    @property
    def title(self) -> Phrase:
        return Phrase(self.spec.title or self.spec.title_ja, self.spec.title_ja or self.spec.title)

    @property
    def topic(self) -> Phrase:
        return Phrase(self.spec.topic, self.spec.topic_ja or self.spec.topic)

    @property
    def colours(self) -> tuple[Colour, ...]:
        """Those that the effect names, in its order."""
        return Words(self.spec.effect).colours_named()

    def worded(self, language: Language) -> str:
        """Without its title, which a terminal has no room for."""
        return f"[{self.id}] {self.wording.worded(language)}"


class Law(Struct, frozen=True):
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


class PriceMove(Struct, frozen=True):
    """One change in the price history. `card` is set if an instant card made it, which can be annulled."""

    change: PriceChange
    term: int
    card: Card | None = None


class Market(Struct, frozen=True):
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


class Turn(Struct, frozen=True):
    """The moment at which a card acts."""

    term: int
    card: Card
    may_annul: bool = False
    choice: str | None = None


class Result(Struct, frozen=True):
    """What a card did: the market after it, cash for its proposer, and chips for each backer."""

    market: Market
    cash: int = 0
    draws: int = 0
    annulled: PriceMove | None = None


class Effect(Struct, frozen=True):
    """What a card does. A family overrides only the hooks that it needs."""

    lasting: ClassVar[bool] = False
    # Staff enter the consequences, so the card's own text is its wording.
    manual: ClassVar[bool] = False
    allows_trading: ClassVar[bool] = False
    scores_at_end: ClassVar[bool] = False
    # For a card with options: what the MC asks the winner, and what is said when there are none.
    question: ClassVar[Phrase | None] = None
    without_options: ClassVar[Phrase | None] = None

    @property
    def draws_each_term(self) -> int:
        return 0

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
