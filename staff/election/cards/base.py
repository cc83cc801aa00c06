"""What every card family shares: the card, the market it acts on, and the hooks of an effect."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar, Protocol

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import COLOUR_NAMES, NO_CHIPS, Colour, PerColour, added, tallied
from staff.core.text import Language, Phrase
from staff.election.cards.estate import Estate
from staff.election.cards.groups import Crowd, Group, Reckoning
from staff.election.cards.procedure import Procedure
from staff.election.cards.targets import Picks, Target
from staff.election.cards.words import Words

_TITLED = Phrase("{title} – {wording}", "『{title}』{wording}")
_WITH_TIES = Phrase("{wording} (ties all count)", "{wording}（同じ価格の色があれば、その色も）")
_WITH_LEVEL = Phrase("{wording} (ties all count)", "{wording}（同点なら全員）")
_WITH_BOTH = Phrase("{wording} (ties all count)", "{wording}（同点の人、同じ価格の色は、すべて対象）")
_DUE = Phrase("Due in term {terms} – {wording}", "【第{terms}期に発動】{wording}")
_SIGN = re.compile(r"[+-](?=\d)")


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
    flavour: str = ""
    flavour_ja: str = ""


class Card(Struct, frozen=True, dict=True):
    spec: CardSpec
    effect: "Effect"

    @property
    def id(self) -> str:
        return self.spec.id

    @cached_property
    def wording(self) -> Phrase:
        wording = self.effect.wording(self.spec)
        if not self.effect.manual:
            wording = Phrase(wording.en, _SIGN.sub(lambda sign: "＋" if sign[0] == "+" else "−", wording.ja))
        words = Words(self.spec.effect)
        if words.has("richest") or words.has("poorest"):
            return (_WITH_BOTH if words.names_an_extreme() else _WITH_LEVEL).fill(wording=wording)
        return _WITH_TIES.fill(wording=wording) if words.names_an_extreme() else wording

    @property
    def title(self) -> Phrase:
        return Phrase(self.spec.title or self.spec.title_ja, self.spec.title_ja or self.spec.title)

    @property
    def flavour(self) -> Phrase:
        """Words that change nothing. `text` serves too, on a card that does not need it for its rule."""
        own = self.spec.flavour or ("" if self.effect.manual else self.spec.text)
        return Phrase(own or self.spec.flavour_ja, self.spec.flavour_ja or own)

    @cached_property
    def titled(self) -> Phrase:
        """As it is read out."""
        return _TITLED.fill(title=self.title, wording=self.wording) if self.title.en else self.wording

    @property
    def brief(self) -> Phrase:
        """For a narrow column, where the start of a wording would not tell two cards apart."""
        return Phrase(*(f"[{self.id}] {words}" for words in (self.title if self.title.en else self.wording)))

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

    @property
    def due(self) -> int | None:
        """The term in which it acts, if it acts only once."""
        return self.term + self.card.effect.delay if self.card.effect.delay else None

    def acts_in(self, term: int) -> bool:
        """One that staff reinstate after its day acts at the next chance."""
        return self.card.effect.acts_each_term or (self.due is not None and term >= self.due)

    def worded(self, language: Language) -> str:
        return f"[{self.card.id}] {wording_in_force(self.card, [self]).worded(language)}"

    def end_points(self, estate: Estate) -> int:
        return self.card.effect.end_points(estate)


def wording_in_force(card: Card, laws: Iterable[Law]) -> Phrase:
    """The card's wording, which for a law that is waiting says when its copies among `laws` are due."""
    terms = [str(due) for due in dict.fromkeys(law.due for law in laws if law.card.id == card.id) if due]
    if not terms:
        return card.wording
    # The card's own "In 2 terms" was counted from when it passed.
    what = Phrase(card.wording.en.partition(": ")[2], card.wording.ja.partition("、")[2])
    return _DUE.fill(terms=Phrase(" and ".join(terms), "・".join(terms)), wording=what)


def by_age(laws: Iterable[Law]) -> tuple[Law, ...]:
    return tuple(sorted(laws, key=lambda law: (law.term, law.serial)))


class PriceChange(Protocol):
    def applied_to(self, prices: PerColour) -> PerColour: ...


class PriceMove(Struct, frozen=True):
    """One change in the price history. `card` is set if an instant card made it, which can be annulled."""

    # None brings every price within the limits.
    change: PriceChange | None
    term: int = 0
    card: Card | None = None
    # Those in force at the time, kept so that prices can be worked out again.
    limits: tuple["Effect", ...] = ()
    # Who played the card, and the colour that they picked.
    play: tuple[int, Colour | None] = (0, None)

    def applied_to(self, before: PerColour) -> PerColour:
        """Limits act only on the prices that move, so one that staff have set stays as they set it."""
        wanted = allowed = self.change.applied_to(before) if self.change else before
        for limit in self.limits:
            allowed = limit.limited(before, allowed)
        if allowed is wanted or self.change is None:
            return allowed
        return tuple(old if new == old else held for old, new, held in zip(before, wanted, allowed, strict=True))


class Market(Struct, frozen=True):
    """The prices and the laws, with the history from which prices can be worked out again."""

    opening: PerColour
    prices: PerColour
    moves: tuple[PriceMove, ...] = ()
    laws: tuple[Law, ...] = ()
    # The floors and caps among the laws, oldest first, and then the freezes. The last has the last word.
    limits: tuple["Effect", ...] = ()

    def moved(self, move: PriceMove) -> "Market":
        return replace(self, prices=move.applied_to(self.prices), moves=(*self.moves, move))

    def without_move(self, annulled: PriceMove) -> "Market":
        moves = tuple(move for move in self.moves if move is not annulled)
        prices = self.opening
        for move in moves:
            prices = move.applied_to(prices)
        return replace(self, prices=prices, moves=moves)

    def with_laws(self, laws: tuple[Law, ...]) -> "Market":
        """If the limits change, prices outside the new ones move at once."""
        effects = (law.card.effect for law in laws if law.card.effect.limit_rank)
        limits = tuple(sorted(effects, key=lambda effect: effect.limit_rank))
        market = replace(self, laws=laws, limits=limits)
        return market if limits == self.limits else market.moved(PriceMove(None, limits=limits))

    def without_laws(self, *ended: Law) -> "Market":
        return self.with_laws(tuple(law for law in self.laws if law not in ended))


class Turn(Struct, frozen=True):
    """The moment at which a card acts, and the candidates of that term."""

    term: int
    card: Card
    proposer: int
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    may_annul: bool = False
    choice: str | None = None
    # For `random`. None until the enactment itself.
    drawn: Colour | None = None

    @property
    def colour(self) -> Colour | None:
        return COLOUR_NAMES.get(self.choice or "")

    @property
    def picks(self) -> Picks:
        return Picks(self.colour, self.drawn)


class Payout(Struct, frozen=True):
    """What each of these players gets. A card cannot name a crowd's players: the enactment fills them in."""

    players: tuple[int, ...]
    cash: int = 0
    # Of one colour. Negative for a loss.
    chips: PerColour = NO_CHIPS
    draws: int = 0
    crowd: Crowd | None = None
    # Those who held too few for a loss, each with how many they lacked; and those whose holding is not known.
    short: tuple[tuple[int, int], ...] = ()
    in_doubt: tuple[int, ...] = ()
    # Where it depends on the room. While that is open, it has no `players`.
    reckoning: Reckoning | None = None
    # Whether it is its card's first, in a term with a reckoning.
    opens_card: bool = False

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.reckoning.groups if self.reckoning else (Group(self.players, self.crowd),)

    @property
    def is_open(self) -> bool:
        return self.reckoning is not None and self.reckoning.is_open

    def amounts(self) -> dict[int, int]:
        """The cash that really moved, by player."""
        if self.reckoning and self.reckoning.varies:
            times = {} if self.is_open else self.reckoning.times()
            return {player: self.cash * count for player, (count, _) in times.items() if count}
        return dict.fromkeys(self.players, self.cash) if self.cash else {}

    @property
    def is_loss(self) -> bool:
        return min(self.chips) < 0

    @property
    def colour(self) -> Colour:
        return next(colour for colour in Colour if self.chips[colour])

    def shares(self) -> dict[int, PerColour]:
        """The chips that really moved, by player."""
        lacked = {player: tallied([self.colour] * count) for player, count in self.short}
        return {each: added(self.chips, lacked[each]) if each in lacked else self.chips for each in self.players}


class Result(Struct, frozen=True):
    """What a card did: the market after it, its payouts, and the chips that each backer draws."""

    market: Market
    payouts: tuple[Payout, ...] = ()
    draws: int = 0
    annulled: PriceMove | None = None
    # The price that failed the card's test.
    unmet: tuple[Colour, int] | None = None
    # What it would have handed out, but for that test or a colour that is not yet drawn.
    withheld: tuple[Payout, ...] = ()


class Effect(Struct, frozen=True):
    """What a card does. A family overrides only the hooks that it needs."""

    lasting: ClassVar[bool] = False
    # Staff enter the consequences, so the card's own text is its wording.
    manual: ClassVar[bool] = False
    allows_trading: ClassVar[bool] = False
    acts_each_term: ClassVar[bool] = False
    scores_at_end: ClassVar[bool] = False
    compares_holdings: ClassVar[bool] = False
    chooses_colour: ClassVar[bool] = False
    # Above 0 for a law that limits prices. A higher rank overrules a lower.
    limit_rank: ClassVar[int] = 0
    # For a card with options: what the MC asks the winner, and what is said when there are none.
    question: ClassVar[Phrase | None] = None
    without_options: ClassVar[Phrase | None] = None

    @property
    def draws_each_term(self) -> int:
        return 0

    @property
    def draws_colour(self) -> bool:
        return False

    @property
    def delay(self) -> int:
        """For a law that acts once, after how many terms."""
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

    def limited(self, before: PerColour, after: PerColour) -> PerColour:
        return after

    def reformed(self, procedure: Procedure) -> Procedure:
        return procedure

    def end_points(self, estate: Estate) -> int:
        return 0


class EndLaw(Effect, frozen=True):
    lasting = True
    scores_at_end = True


class Clause(Struct, frozen=True):
    """A part of a card that can be listed with others, and repeated each term."""

    @property
    def targets(self) -> tuple[Target, ...]:
        """Every word for a colour in it."""
        return ()

    @property
    def backers_draw(self) -> int:
        return 0

    def phrase(self) -> Phrase:
        raise NotImplementedError

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        """`before` are the prices before the card."""
        raise NotImplementedError
