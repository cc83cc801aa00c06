"""Laws that give out chips: `each term: backers draw 1`."""

from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect, Market, Result, Turn
from staff.election.cards.words import Words

_WORDING = Phrase(
    "Each term: everyone who voted for a winner draws {count} {chips}",
    "毎期、当選者に投票した人はチップを{count}枚引く",
)


class BackersDraw(Effect, frozen=True):
    lasting = acts_each_term = True
    each: int

    @property
    def draws_each_term(self) -> int:
        return self.each

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING.fill(count=self.draws_each_term, chips="chip" if self.draws_each_term == 1 else "chips")

    def on_each_term(self, market: Market, turn: Turn) -> Result:
        return Result(market, draws=self.draws_each_term)


def parse(words: Words) -> Effect | None:
    """In a list with other clauses, it is one of theirs."""
    if words.has(",") or not any(words.take("each", "term", ":", "backers", verb) for verb in ("draw", "draws")):
        return None
    return BackersDraw(words.count(least=1))
