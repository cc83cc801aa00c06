"""Points at the end for passing a test: `at end: if blue = 0 then +15`, `at end: if most red then +20`."""

from staff.core.colours import Colour
from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect, EndLaw
from staff.election.cards.conditions import TESTS
from staff.election.cards.estate import Estate
from staff.election.cards.extremes import extreme
from staff.election.cards.measures import Measure, Tally, measured, parse_measure
from staff.election.cards.targets import Relative
from staff.election.cards.words import Words

_HOW_MANY = {
    "=": Phrase("exactly {count}", "ちょうど{count}{unit}"),
    ">=": Phrase("{count} or more", "{count}{unit}以上"),
    "<=": Phrase("{count} or fewer", "{count}{unit}以下"),
}
_OR_LESS = Phrase("{count} or less", "{count}以下")
_NONE = Phrase("no", "0{unit}")
# The Japanese counter, and the condition.
_CONDITIONS: dict[object, tuple[str, Phrase]] = {
    Colour: ("枚", Phrase("hold {number} {measure}", "{measure}が{number}の人")),
    Relative: ("枚", Phrase("hold {number} {chips} of {measure}", "{measure}が{number}の人")),
    Tally.CHIPS: ("枚", Phrase("hold {number} {chips}", "チップが{number}の人")),
    Tally.COLOURS: ("色", Phrase("hold {number} {colours}", "持っている色が{number}の人")),
    Tally.WINS: ("回", Phrase("won {number} {elections}", "当選が{number}の人")),
    Tally.SETS: ("組", Phrase("hold {number} {sets} of all six colours", "6色の組が{number}の人")),
    Tally.CASH: ("", Phrase("have {number} cash", "現金が{number}の人")),
    Tally.VOTES: ("票", Phrase("received {number} {votes}", "得票の合計が{number}の人")),
}
_IDIOMS = {
    (Tally.COLOURS, "=", 6): Phrase("hold all six colours", "6色すべてを持っている人"),
    (Tally.WINS, "=", 0): Phrase("were never elected", "一度も当選していない人"),
}
_IF = Phrase("At the end: {points:+} points if you {condition}", "終了時、{condition}は{points:+}点")
_MOST = Phrase(
    "At the end: {points:+} points for whoever holds the most {colour}, ties included",
    "終了時、{colour}を一番多く持っている人は{points:+}点（同数なら全員）",
)


class EndBonus(EndLaw, frozen=True):
    measure: Measure
    test: str
    count: int
    points: int

    def wording(self, spec: CardSpec) -> Phrase:
        unit, condition = _CONDITIONS[self.measure if isinstance(self.measure, Tally) else type(self.measure)]
        # Cash can be negative, so "0 or less" is not "none".
        is_none = self.count == 0 and self.test != ">=" and self.measure is not Tally.CASH
        number = _NONE if is_none else _HOW_MANY[self.test]
        number = _OR_LESS if (self.measure, self.test) == (Tally.CASH, "<=") else number
        ending = "" if (self.test, self.count) == ("=", 1) else "s"
        nouns = {f"{noun}s": noun + ending for noun in ("chip", "colour", "election", "set", "vote")}
        condition = condition.fill(number=number.fill(count=self.count, unit=unit), measure=self.measure, **nouns)
        if isinstance(self.measure, Tally):
            condition = _IDIOMS.get((self.measure, self.test, self.count), condition)
        return _IF.fill(points=self.points, condition=condition)

    def end_points(self, estate: Estate) -> int:
        return self.points if TESTS[self.test](measured(self.measure, estate), self.count) else 0


class Majority(EndLaw, frozen=True):
    compares_holdings = True
    colour: Colour
    points: int

    def wording(self, spec: CardSpec) -> Phrase:
        return _MOST.fill(points=self.points, colour=self.colour)

    def end_points(self, estate: Estate) -> int:
        return self.points if estate.chips[self.colour] >= max(1, estate.most[self.colour]) else 0


def parse(words: Words) -> Effect | None:
    if not words.take("at", "end", ":", "if"):
        return None
    if words.peek() in ("most", "fewest", "least"):
        sign, measure = 1 if words.one_of("most", "fewest", "least") == "most" else -1, parse_measure(words)
        words.expect("then")
        if sign > 0 and isinstance(measure, Colour):
            return Majority(measure, words.amount())
        return extreme(measure, sign, words.amount())
    measure, test = parse_measure(words), words.one_of(*TESTS)
    count = words.amount() if measure is Tally.CASH else words.count()
    words.expect("then")
    return EndBonus(measure, test, count, words.amount())
