"""Points for the most or the fewest of anything: `at end: if fewest chips then +30`. `bonuses` parses them."""

from msgspec import Struct

from staff.core.colours import Colour
from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, EndLaw
from staff.election.cards.estate import Estate
from staff.election.cards.measures import Measure, Tally, is_of_chips, measured
from staff.election.cards.targets import Relative

_WHO: dict[object, Phrase] = {
    Colour: Phrase("holds the {fewest} {measure}", "{measure}が一番{few}人"),
    Relative: Phrase("holds the {fewest} chips of {measure}", "{measure}が一番{few}人"),
    Tally.CHIPS: Phrase("holds the {fewest} chips", "チップが一番{few}人"),
    Tally.COLOURS: Phrase("holds the {fewest} colours", "持っている色が一番{few}人"),
    Tally.SETS: Phrase("holds the {fewest} sets of all six colours", "6色の組が一番{few}人"),
    Tally.CASH: Phrase("has the {least} cash", "現金が一番{few}人"),
    Tally.WINS: Phrase("won the {fewest} elections", "当選回数が一番{few}人"),
    Tally.VOTES: Phrase("received the {fewest} votes", "得票の合計が一番{few}人"),
}
_WORDS = {
    1: {"fewest": "most", "least": "most", "few": "多い"},
    -1: {"fewest": "fewest", "least": "least", "few": "少ない"},
}
_WORDING = Phrase(
    "At the end: {points:+} points for whoever {who}, ties included", "終了時、{who}は{points:+}点（同数なら全員）"
)


class Contest(Struct, frozen=True):
    """`sign` is 1 for the most, and -1 for the fewest."""

    measure: Measure
    sign: int

    @property
    def of_chips(self) -> bool:
        return is_of_chips(self.measure)

    def merit(self, estate: Estate) -> int:
        return self.sign * measured(self.measure, estate)

    def qualifies(self, estate: Estate) -> bool:
        """Nobody has the most of nothing, but none is the fewest."""
        return self.sign < 0 or self.merit(estate) >= 1


class Extreme(EndLaw, frozen=True):
    contest: Contest
    points: int

    def wording(self, spec: CardSpec) -> Phrase:
        measure = self.contest.measure
        who = _WHO[measure if isinstance(measure, Tally) else type(measure)]
        return _WORDING.fill(points=self.points, who=who.fill(measure=measure, **_WORDS[self.contest.sign]))

    def end_points(self, estate: Estate) -> int:
        wins = estate.field and self.contest.qualifies(estate) and estate.field.is_led_by(estate, self.contest)
        return self.points if wins else 0


class ExtremeHolding(Extreme, frozen=True):
    compares_holdings = True


def extreme(measure: Measure, sign: int, points: int) -> Extreme:
    return (ExtremeHolding if is_of_chips(measure) else Extreme)(Contest(measure, sign), points)
