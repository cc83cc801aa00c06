"""Cards that pay the winner who pledged them: `proposer cash +10`."""

from staff.election.cards.base import CardSpec, Effect, Market, Result, Turn
from staff.election.cards.words import Words
from staff.text import Phrase

_GETS = Phrase("The proposer gets {amount} cash", "提案者は現金{amount}を受け取る")
_PAYS = Phrase("The proposer pays {amount} cash", "提案者は現金{amount}を支払う")


class ProposerCash(Effect, frozen=True):
    amount: int

    def wording(self, spec: CardSpec) -> Phrase:
        return (_PAYS if self.amount < 0 else _GETS).fill(amount=abs(self.amount))

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market, cash=self.amount)


def parse(words: Words) -> Effect | None:
    if not words.take("proposer"):
        return None
    words.one_of("cash")
    return ProposerCash(words.amount())
