"""Cards that move prices, once or each term: `red +2, white -2`, `red = 0`, `red x2`, `swap red blue`."""

from msgspec import Struct

from staff.election.cards.base import CardSpec, Effect, Market, PriceMove, Result, Turn
from staff.election.cards.words import Words
from staff.election.colours import COLOUR_NAMES, Colour, PerColour, with_value
from staff.text import Phrase

_UP = Phrase("{colour} up {amount}", "{colour}の価格を{amount}上げる")
_DOWN = Phrase("{colour} down {amount}", "{colour}の価格を{amount}下げる")
_SET = Phrase("{colour} becomes {amount}", "{colour}の価格を{amount}にする")
_TIMES = Phrase("{colour} times {amount}", "{colour}の価格を{amount}倍にする")
_SWAP = Phrase("{first} and {second} swap prices", "{first}と{second}の価格を入れ替える")
_THEN = Phrase(", ", "。")
_EACH_TERM = Phrase("Each term: {changes}", "毎期、{changes}")


class Shift(Struct, frozen=True):
    colour: Colour
    amount: int

    def applied_to(self, prices: PerColour) -> PerColour:
        return with_value(prices, self.colour, prices[self.colour] + self.amount)

    def wording(self) -> Phrase:
        return (_DOWN if self.amount < 0 else _UP).fill(colour=self.colour, amount=abs(self.amount))


class SetTo(Struct, frozen=True):
    colour: Colour
    amount: int

    def applied_to(self, prices: PerColour) -> PerColour:
        return with_value(prices, self.colour, self.amount)

    def wording(self) -> Phrase:
        return _SET.fill(colour=self.colour, amount=self.amount)


class Multiply(Struct, frozen=True):
    colour: Colour
    amount: int

    def applied_to(self, prices: PerColour) -> PerColour:
        return with_value(prices, self.colour, prices[self.colour] * self.amount)

    def wording(self) -> Phrase:
        return _TIMES.fill(colour=self.colour, amount=self.amount)


class Swap(Struct, frozen=True):
    first: Colour
    second: Colour

    def applied_to(self, prices: PerColour) -> PerColour:
        return with_value(with_value(prices, self.first, prices[self.second]), self.second, prices[self.first])

    def wording(self) -> Phrase:
        return _SWAP.fill(first=self.first, second=self.second)


Change = Shift | SetTo | Multiply | Swap


class PriceCard(Effect, frozen=True):
    changes: tuple[Change, ...]

    def applied_to(self, prices: PerColour) -> PerColour:
        for change in self.changes:
            prices = change.applied_to(prices)
        return prices

    def phrase(self) -> Phrase:
        return _THEN.join(change.wording() for change in self.changes)

    def wording(self, spec: CardSpec) -> Phrase:
        english, japanese = self.phrase()
        return Phrase(english.capitalize(), japanese)

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market.moved(PriceMove(self, turn.term, turn.card)))


class Drift(Effect, frozen=True):
    lasting = True
    step: PriceCard

    def wording(self, spec: CardSpec) -> Phrase:
        return _EACH_TERM.fill(changes=self.step.phrase())

    def on_each_term(self, market: Market, turn: Turn) -> Result:
        return Result(market.moved(PriceMove(self.step, turn.term)))


def parse(words: Words) -> Effect | None:
    if words.take("each", "term", ":"):
        return Drift(_changes(words))
    if words.peek() == "swap" or words.peek() in COLOUR_NAMES:
        return _changes(words)
    return None


def _changes(words: Words) -> PriceCard:
    changes = [_change(words)]
    while words.take(","):
        changes.append(_change(words))
    return PriceCard(tuple(changes))


def _change(words: Words) -> Change:
    if words.take("swap"):
        return Swap(words.colour(), words.colour())
    colour = words.colour()
    match words.one_of("+", "-", "=", "x"):
        case "+":
            return Shift(colour, words.count())
        case "-":
            return Shift(colour, -words.count())
        case "=":
            return SetTo(colour, words.amount())
        case _:
            return Multiply(colour, words.amount())
