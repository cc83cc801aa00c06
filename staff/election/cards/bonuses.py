"""Laws that score at the end: `at end: if blue = 0 then +15`."""

import operator

from staff.election.cards.base import CardSpec, Effect
from staff.election.cards.words import Words
from staff.election.colours import Colour, PerColour
from staff.text import Phrase

_TESTS = {"=": operator.eq, ">=": operator.ge, "<=": operator.le}
_HOLDING = {
    "=": Phrase("exactly {count} {colour}", "{colour}がちょうど{count}枚"),
    ">=": Phrase("{count} or more {colour}", "{colour}が{count}枚以上"),
    "<=": Phrase("{count} or fewer {colour}", "{colour}が{count}枚以下"),
}
_NONE = Phrase("no {colour}", "{colour}が0枚")
_WORDING = Phrase("At the end: {points:+} points if you hold {holding}", "終了時、{holding}の人は{points:+}点")


class EndBonus(Effect, frozen=True):
    lasting = True
    scores_at_end = True
    colour: Colour
    test: str
    count: int
    points: int

    def wording(self, spec: CardSpec) -> Phrase:
        holding = _NONE if self.count == 0 and self.test != ">=" else _HOLDING[self.test]
        return _WORDING.fill(points=self.points, holding=holding.fill(count=self.count, colour=self.colour))

    def end_points(self, chips: PerColour) -> int:
        return self.points if _TESTS[self.test](chips[self.colour], self.count) else 0


def parse(words: Words) -> Effect | None:
    if not words.take("at"):
        return None
    for word in ("end", ":", "if"):
        words.one_of(word)
    colour, test, count = words.colour(), words.one_of(*_TESTS), words.count()
    words.one_of("then")
    return EndBonus(colour, test, count, words.amount())
