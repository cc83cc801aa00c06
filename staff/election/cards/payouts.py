"""Cards that give cash or named chips to candidates: `proposer cash +10`, `losers get 1 red`."""

from staff.core.colours import tallied
from staff.core.text import Phrase
from staff.election.cards.base import Clause, Market, Payout, Result, Turn
from staff.election.cards.targets import Relative, Target, colours_of
from staff.election.cards.words import Words

_WHO = {
    "proposer": Phrase("the proposer", "提案者"),
    "winners": Phrase("each winner of the election", "その期の当選者"),
    "losers": Phrase("each loser of the election", "その期の落選者"),
}
_GETS = Phrase("{who} gets {amount} cash", "{who}は現金{amount}を受け取る")
_PAYS = Phrase("{who} pays {amount} cash", "{who}は現金{amount}を支払う")
_NAMED_CHIPS = Phrase("{who} gets {count} {colour} {chips}", "{who}は{colour}のチップを{count}枚受け取る")
_CHOSEN_CHIPS = Phrase("{who} gets {count} {chips} of {colour}", _NAMED_CHIPS.ja)


def _recipients(who: str, turn: Turn) -> tuple[int, ...]:
    return {"proposer": (turn.proposer,), "winners": turn.winners, "losers": turn.losers}[who]


class Cash(Clause, frozen=True):
    who: str
    amount: int

    def phrase(self) -> Phrase:
        return (_PAYS if self.amount < 0 else _GETS).fill(who=_WHO[self.who], amount=abs(self.amount))

    def act(self, market: Market, turn: Turn) -> Result:
        return Result(market, (Payout(_recipients(self.who, turn), cash=self.amount),))


class Grant(Clause, frozen=True):
    """The colour is known, so the holding stays exact with nothing to type."""

    who: str
    count: int
    colour: Target

    @property
    def chooses_colour(self) -> bool:
        return self.colour is Relative.CHOSEN

    def phrase(self) -> Phrase:
        return (_CHOSEN_CHIPS if self.chooses_colour else _NAMED_CHIPS).fill(
            who=_WHO[self.who], count=self.count, colour=self.colour, chips="chip" if self.count == 1 else "chips"
        )

    def act(self, market: Market, turn: Turn) -> Result:
        chips = tallied(colours_of(self.colour, market.prices, turn.colour) * self.count)
        return Result(market, (Payout(_recipients(self.who, turn), chips=chips),))


def parse(words: Words) -> Clause | None:
    if words.peek() not in _WHO:
        return None
    who = words.one_of(*_WHO)
    if words.one_of("cash", "gets", "get") == "cash":
        return Cash(who, words.amount())
    return Grant(who, words.count(least=1), words.target(Relative.CHOSEN))
