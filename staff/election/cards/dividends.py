"""Dividends and taxes at the end: `at end: +3 per red`, `at end: -4 per dearest`, `at end: cash /2`."""

from staff.core.colours import Colour
from staff.core.text import Phrase, Text
from staff.election.cards.base import CardSpec, Effect, EndLaw
from staff.election.cards.estate import Estate
from staff.election.cards.measures import Measure, Tally, measured, parse_measure
from staff.election.cards.prices import calculated
from staff.election.cards.targets import Relative
from staff.election.cards.words import Words

_EACH: dict[object, Phrase] = {
    Colour: Phrase("{measure} chip", "{measure}のチップ1枚"),
    Relative: Phrase("chip of {measure}", "{measure}のチップ1枚"),
    Tally.CHIPS: Phrase("chip", "チップ1枚"),
    Tally.COLOURS: Phrase("colour that you hold", "持っている色1つ"),
    Tally.WINS: Phrase("election that you won", "当選1回"),
    Tally.SETS: Phrase("set of all six colours", "6色1組"),
    Tally.CASH: Phrase("unit of cash", "現金1"),
    Tally.VOTES: Phrase("vote that you received", "得票1票"),
}
_PER = Phrase("At the end: {points:+} {unit} for each {thing}", "終了時、{thing}につき{points:+}点")
_CASH = {
    "x": Phrase("At the end: everyone's cash counts {amount} times", "終了時、全員の現金が{amount}倍になる"),
    "/": Phrase(
        "At the end: everyone's cash is divided by {amount}, dropping fractions",
        "終了時、全員の現金が{amount}分の1になる（端数切り捨て）",
    ),
}


class Dividend(EndLaw, frozen=True):
    points: int
    measure: Measure

    def wording(self, spec: CardSpec) -> Phrase:
        thing = _EACH[self.measure if isinstance(self.measure, Tally) else type(self.measure)]
        unit = "point" if abs(self.points) == 1 else "points"
        return _PER.fill(points=self.points, unit=unit, thing=thing.fill(measure=self.measure))

    def end_points(self, estate: Estate) -> int:
        return self.points * measured(self.measure, estate)


class CashTax(EndLaw, frozen=True):
    """The difference counts as a bonus, so the cash column stays what was paid."""

    sign: str
    amount: int

    def wording(self, spec: CardSpec) -> Phrase:
        return _CASH[self.sign].fill(amount=self.amount)

    def end_points(self, estate: Estate) -> int:
        return calculated(estate.cash, self.sign, self.amount) - estate.cash


def parse(words: Words) -> Effect | None:
    if not words.take("at"):
        return None
    words.expect("end", ":")
    if words.take("cash"):
        sign = words.one_of(*_CASH)
        return CashTax(sign, words.count(least=int(sign == "/")))
    if words.peek() not in ("+", "-") and not words.peek().isdigit():
        raise words.unexpected(Text("notation.an_end_law"))
    points = words.amount()
    words.expect("per")
    return Dividend(points, parse_measure(words))
