"""Laws that hold prices in: `floor all 5`, `cap red 20`, `freeze blue`."""

from staff.core.colours import PerColour
from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.targets import Relative, Target, as_subject, colours_of
from staff.election.cards.words import Words

_WORDINGS = {
    "floor": Phrase(
        "Now and from now on, {target} is worth at least {price}",
        "{subject}{price}より安くならない（今の価格にも適用）",
    ),
    "cap": Phrase(
        "Now and from now on, {target} is worth at most {price}",
        "{subject}{price}より高くならない（今の価格にも適用）",
    ),
}
_FROZEN = Phrase("From now on, the price of {target} cannot change", "これから先、{subject}価格が動かない")


class Bound(Effect, frozen=True):
    lasting = True
    limit_rank = 1
    kind: str
    target: Target
    price: int

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDINGS[self.kind].fill(target=self.target, subject=as_subject([self.target]), price=self.price)

    def limited(self, before: PerColour, after: PerColour) -> PerColour:
        held, within = colours_of(self.target, before), max if self.kind == "floor" else min
        return tuple(within(price, self.price) if colour in held else price for colour, price in enumerate(after))


class Freeze(Effect, frozen=True):
    lasting = True
    limit_rank = 2
    target: Target

    def wording(self, spec: CardSpec) -> Phrase:
        return _FROZEN.fill(target=self.target, subject=as_subject([self.target]))

    def limited(self, before: PerColour, after: PerColour) -> PerColour:
        held = colours_of(self.target, before)
        return tuple(before[colour] if colour in held else price for colour, price in enumerate(after))


def parse(words: Words) -> Effect | None:
    if words.take("freeze"):
        return Freeze(words.target(Relative.ALL))
    if words.peek() in _WORDINGS:
        return Bound(words.one_of(*_WORDINGS), words.target(Relative.ALL), words.amount())
    return None
