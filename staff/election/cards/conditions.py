"""The test of a price that governs the rest of a card: `if price red >= 20 then`."""

import operator

from msgspec import Struct

from staff.core.colours import Colour, PerColour
from staff.core.text import Language, Phrase
from staff.election.cards.targets import EXTREMES, PICKED, Picks, Target, colours_of
from staff.election.cards.words import Words

TESTS = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}
_WORDINGS = {
    "=": Phrase("if {target} is worth exactly {price}, then ", "{target}の価格がちょうど{price}なら、"),
    ">=": Phrase("if {target} is worth {price} or more, then ", "{target}の価格が{price}以上なら、"),
    "<=": Phrase("if {target} is worth {price} or less, then ", "{target}の価格が{price}以下なら、"),
}


class Condition(Struct, frozen=True):
    target: Target
    test: str
    price: int

    def worded(self, language: Language) -> str:
        return _WORDINGS[self.test].fill(target=self.target, price=self.price).worded(language)

    def unmet(self, prices: PerColour, picks: Picks) -> tuple[Colour, int] | None:
        """The colour and the price that fail it."""
        colour = colours_of(self.target, prices, picks)[0]
        return None if TESTS[self.test](prices[colour], self.price) else (colour, prices[colour])


def parse(words: Words) -> Condition | None:
    if not words.take("if"):
        return None
    words.expect("price")
    condition = Condition(words.target(*EXTREMES, *PICKED), words.one_of(*TESTS), words.amount())
    words.expect("then")
    return condition
