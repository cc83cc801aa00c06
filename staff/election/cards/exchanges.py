"""Exchanges of chips, settled at the end so that nobody counts in mid-game: `at end: exchange 2 red for blue`."""

from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect, EndLaw
from staff.election.cards.estate import Estate
from staff.election.cards.targets import EXTREMES, Target, colours_of
from staff.election.cards.words import Words

_WORDING = Phrase(
    "At the end: up to {count} of your chips of {given} score as {taken}",
    "終了時、{given}のチップは{count}枚まで{taken}として数える",
)


class Exchange(EndLaw, frozen=True):
    """Only the score changes: other laws and the tiebreaks see the chips that are really held."""

    count: int
    given: Target
    taken: Target

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING.fill(count=self.count, given=self.given, taken=self.taken)

    def end_points(self, estate: Estate) -> int:
        prices = estate.prices
        given, taken = colours_of(self.given, prices), colours_of(self.taken, prices)
        return min(self.count, sum(estate.chips[colour] for colour in given)) * (prices[taken[0]] - prices[given[0]])


def parse(words: Words) -> Effect | None:
    if not words.take("at", "end", ":", "exchange"):
        return None
    count, given = words.count(least=1), words.target(*EXTREMES)
    words.expect("for")
    return Exchange(count, given, words.target(*EXTREMES))
