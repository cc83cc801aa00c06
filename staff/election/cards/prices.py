"""Cards that move prices: `red +2, white -2`, `dearest /2`, `chosen x2`, `red = blue`, `swap red blue`."""

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import Colour, PerColour
from staff.core.text import Phrase
from staff.election.cards.base import Clause, Market, PriceMove, Result, Turn
from staff.election.cards.targets import EXTREMES, Relative, Target, colours_of
from staff.election.cards.words import Words

_WORDINGS = {
    "+": Phrase("{target} up {amount}", "{target}の価格を{amount}上げる"),
    "-": Phrase("{target} down {amount}", "{target}の価格を{amount}下げる"),
    "=": Phrase("{target} becomes {amount}", "{target}の価格を{amount}にする"),
    "x": Phrase("{target} times {amount}", "{target}の価格を{amount}倍にする"),
    "/": Phrase("{target} divided by {amount}, dropping fractions", "{target}の価格を{amount}で割る（端数切り捨て）"),
}
_IDIOMS = {
    ("/", 2): Phrase("{target} is halved, dropping fractions", "{target}の価格を半分にする（端数切り捨て）"),
    ("x", 2): Phrase("{target} is doubled", "{target}の価格を2倍にする"),
}
_SWAP = Phrase("{first} and {second} swap prices", "{first}と{second}の価格を入れ替える")
_COPY = Phrase("{target} takes the price of {source}", "{target}の価格を{source}と同じにする")
AND_THEN = Phrase(", ", "。")


def calculated(value: int, sign: str, amount: int) -> int:
    """Division drops the fraction, so half of -5 is -2."""
    if sign in "+-":
        return value + amount if sign == "+" else value - amount
    if sign == "/":
        return value // amount if value >= 0 else -(-value // amount)
    return value * amount if sign == "x" else amount


class Arithmetic(Struct, frozen=True):
    target: Target
    sign: str
    amount: int

    @property
    def targets(self) -> tuple[Target, ...]:
        return (self.target,)

    def phrase(self) -> Phrase:
        template = _IDIOMS.get((self.sign, self.amount), _WORDINGS[self.sign])
        return template.fill(target=self.target, amount=self.amount)


class Swap(Struct, frozen=True):
    targets: tuple[Target, ...]

    def phrase(self) -> Phrase:
        return _SWAP.fill(first=self.targets[0], second=self.targets[1])


class Copy(Struct, frozen=True):
    target: Target
    source: Target

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.target, self.source

    def phrase(self) -> Phrase:
        return _COPY.fill(target=self.target, source=self.source)


Change = Arithmetic | Swap | Copy


class PriceCard(Clause, frozen=True):
    changes: tuple[Change, ...]
    chosen: Colour | None = None

    @property
    def chooses_colour(self) -> bool:
        return any(Relative.CHOSEN in change.targets for change in self.changes)

    def applied_to(self, prices: PerColour) -> PerColour:
        """Left to right, but the dearest and the cheapest are those before the card."""
        after, touched = list(prices), list[Colour]()
        for change in self.changes:
            if isinstance(change, Arithmetic):
                for colour in colours_of(change.target, prices, self.chosen, touched):
                    after[colour] = calculated(after[colour], change.sign, change.amount)
                    touched.append(colour)
            elif isinstance(change, Copy):
                price = after[colours_of(change.source, prices, self.chosen)[0]]
                for colour in colours_of(change.target, prices, self.chosen, touched):
                    after[colour] = price
                    touched.append(colour)
            else:
                first, second = (colours_of(target, prices, self.chosen) for target in change.targets)
                for colours, price in ((first, after[second[0]]), (second, after[first[0]])):
                    for colour in colours:
                        after[colour] = price
                touched += first + second
        return tuple(after)

    def phrase(self) -> Phrase:
        return AND_THEN.join(change.phrase() for change in self.changes)

    def act(self, market: Market, turn: Turn) -> Result:
        change = self if turn.choice is None else replace(self, chosen=turn.colour)
        instant = None if turn.card.effect.lasting else turn.card
        return Result(market.moved(PriceMove(change, turn.term, instant, market.limits, (turn.proposer, turn.colour))))


def parse(words: Words) -> Change | None:
    return _change(words) if words.peek() == "swap" or words.is_target() else None


def _change(words: Words) -> Change:
    if words.take("swap"):
        return Swap(tuple(words.target(*EXTREMES, Relative.CHOSEN) for _ in range(2)))
    target = words.target(*Relative)
    sign = words.one_of(*_WORDINGS)
    if sign == "=" and words.is_target():
        return Copy(target, words.target(*EXTREMES, Relative.CHOSEN))
    return Arithmetic(target, sign, words.amount() if sign in "=x" else words.count(least=int(sign == "/")))
