"""Cards that move prices: `red +2, white -2`, `dearest /2`, `chosen x2`, `red = blue`, `swap red blue`."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from staff.core.colours import Colour, PerColour
from staff.core.text import Phrase
from staff.election.cards.base import Clause, Market, PriceMove, Result, Turn
from staff.election.cards.targets import EXTREMES, NO_PICKS, PICKED, Picks, Relative, Target, as_subject, colours_of
from staff.election.cards.words import Words

_WORDINGS = {
    "+": Phrase("{target} up {amount}", "{subject}+{amount}"),
    "-": Phrase("{target} down {amount}", "{subject}-{amount}"),
    "=": Phrase("{target} becomes {amount}", "{subject}{amount}になる"),
    "x": Phrase("{target} times {amount}", "{subject}{amount}倍になる"),
    "/": Phrase("{target} divided by {amount}, dropping fractions", "{subject}{amount}分の1になる（端数切り捨て）"),
}
_IDIOMS = {
    ("/", 2): Phrase("{target} is halved, dropping fractions", "{subject}半分になる（端数切り捨て）"),
    ("x", 2): Phrase("{target} is doubled", "{subject}2倍になる"),
}
_SWAP = Phrase("{first} and {second} swap prices", "{first}と{second}の価格を入れ替える")
_COPY = Phrase("{target} takes the price of {source}", "{subject}{source}と同じ価格になる")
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

    def phrase(self, alike: Sequence[Target] = ()) -> Phrase:
        """Japanese names the `alike` in the same breath."""
        template = _IDIOMS.get((self.sign, self.amount), _WORDINGS[self.sign])
        return template.fill(target=self.target, subject=as_subject([self.target, *alike]), amount=self.amount)

    def joins(self, earlier: Sequence["Change"]) -> bool:
        """Whether it does the same as all of these, to another colour."""
        return isinstance(self.target, Colour) and all(
            isinstance(each, Arithmetic)
            and isinstance(each.target, Colour)
            and each != self == replace(each, target=self.target)
            for each in earlier
        )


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
        return _COPY.fill(target=self.target, subject=as_subject([self.target]), source=self.source)


Change = Arithmetic | Swap | Copy


class PriceCard(Clause, frozen=True):
    changes: tuple[Change, ...]
    picks: Picks = NO_PICKS

    @property
    def targets(self) -> tuple[Target, ...]:
        return tuple(target for change in self.changes for target in change.targets)

    def applied_to(self, prices: PerColour) -> PerColour:
        """Left to right, but the dearest and the cheapest are those before the card."""
        after, touched = list(prices), list[Colour]()
        for change in self.changes:
            if isinstance(change, Arithmetic):
                for colour in colours_of(change.target, prices, self.picks, touched):
                    after[colour] = calculated(after[colour], change.sign, change.amount)
                    touched.append(colour)
            elif isinstance(change, Copy):
                price = after[colours_of(change.source, prices, self.picks)[0]]
                for colour in colours_of(change.target, prices, self.picks, touched):
                    after[colour] = price
                    touched.append(colour)
            else:
                first, second = (colours_of(target, prices, self.picks) for target in change.targets)
                for colours, price in ((first, after[second[0]]), (second, after[first[0]])):
                    for colour in colours:
                        after[colour] = price
                touched += first + second
        return tuple(after)

    def phrase(self) -> Phrase:
        runs: list[list[Change]] = []
        for change in self.changes:
            if runs and isinstance(change, Arithmetic) and change.joins(runs[-1]):
                runs[-1].append(change)
            else:
                runs.append([change])
        japanese = ""
        for first, *rest in runs:
            told = first.phrase([each.targets[0] for each in rest]) if isinstance(first, Arithmetic) else first.phrase()
            # A figure runs on with a comma, and a verb ends its sentence.
            japanese += ("" if not japanese else "、" if japanese[-1].isdigit() else AND_THEN.ja) + told.ja
        return Phrase(AND_THEN.en.join(change.phrase().en for change in self.changes), japanese)

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        change = self if turn.choice is None and turn.drawn is None else replace(self, picks=turn.picks)
        instant = None if turn.card.effect.lasting else turn.card
        return Result(market.moved(PriceMove(change, turn.term, instant, market.limits, (turn.proposer, turn.colour))))


def parse(words: Words) -> Change | None:
    return _change(words) if words.peek() == "swap" or words.is_target() else None


def _change(words: Words) -> Change:
    if words.take("swap"):
        return Swap(tuple(words.target(*EXTREMES, *PICKED) for _ in range(2)))
    target = words.target(*Relative)
    sign = words.one_of(*_WORDINGS)
    if sign == "=" and words.is_target():
        return Copy(target, words.target(*EXTREMES, *PICKED))
    return Arithmetic(target, sign, words.amount() if sign in "=x" else words.count(least=int(sign == "/")))
