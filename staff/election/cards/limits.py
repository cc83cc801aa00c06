"""Laws that hold prices in: `floor all 5`, `cap red 20`, `freeze blue`."""

from staff.core.colours import PerColour
from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.targets import Relative, Target, colours_of
from staff.election.cards.words import Words

_WORDINGS = {
    "floor": Phrase(
        "Now and from now on, {target} is worth at least {price}",
        "今すぐ、そして今後も、{target}の価格は{price}を下限とする",
    ),
    "cap": Phrase(
        "Now and from now on, {target} is worth at most {price}",
        "今すぐ、そして今後も、{target}の価格は{price}を上限とする",
    ),
}
_FROZEN = Phrase("From now on, the price of {target} cannot change", "今後、{target}の価格は変わらない")


class Bound(Effect, frozen=True):
    lasting = True
    limit_rank = 1
    kind: str
    target: Target
    price: int

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDINGS[self.kind].fill(target=self.target, price=self.price)

    def limited(self, before: PerColour, after: PerColour) -> PerColour:
        held, within = colours_of(self.target, before), max if self.kind == "floor" else min
        return tuple(within(price, self.price) if colour in held else price for colour, price in enumerate(after))


class Freeze(Effect, frozen=True):
    lasting = True
    limit_rank = 2
    target: Target

    def wording(self, spec: CardSpec) -> Phrase:
        return _FROZEN.fill(target=self.target)

    def limited(self, before: PerColour, after: PerColour) -> PerColour:
        held = colours_of(self.target, before)
        return tuple(before[colour] if colour in held else price for colour, price in enumerate(after))


def parse(words: Words) -> Effect | None:
    if words.take("freeze"):
        return Freeze(words.target(Relative.ALL))
    if words.peek() in _WORDINGS:
        return Bound(words.one_of(*_WORDINGS), words.target(Relative.ALL), words.amount())
    return None
