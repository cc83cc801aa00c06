"""Cards that give or take cash and chips: `proposer cash +10`, `everyone loses 1 red`, `backers draw 1`."""

from staff.core.colours import NO_CHIPS, PerColour, negated, tallied
from staff.core.text import Phrase
from staff.election.cards.base import Clause, Crowd, Market, Payout, Result, Turn
from staff.election.cards.targets import Relative, Target, colours_of
from staff.election.cards.words import Words

_WHO = {
    "proposer": Phrase("the proposer", "公約した人"),
    "winners": Phrase("each winner of the election", "その期の当選者"),
    "losers": Phrase("each loser of the election", "その期の落選者"),
    "everyone": Phrase("everyone", "全員"),
    "backers": Phrase("everyone who voted for a winner", "当選者に投票した人"),
}
_GETS = Phrase("{who} gets {amount} cash", "{who}は現金を{amount}もらう")
_PAYS = Phrase("{who} pays {amount} cash", "{who}は現金を{amount}払う")
_NAMED_CHIPS = Phrase("{who} gets {count} {colour} {chips}", "{who}は{colour}のチップを{count}枚もらう")
_CHOSEN_CHIPS = Phrase("{who} gets {count} {chips} of {colour}", _NAMED_CHIPS.ja)
_LOSES = Phrase(
    "{who} loses up to {count} {colour} {chips}", "{who}は{colour}のチップを{count}枚失う（足りなければ、ある分だけ）"
)
_LOSES_CHOSEN = Phrase("{who} loses up to {count} {chips} of {colour}", _LOSES.ja)
_DRAWS = Phrase("{who} draws {count} {chips}", "{who}はチップを{count}枚引く")
_CROWDS: dict[str, Crowd] = {"everyone": "everyone", "backers": "backers"}


def _paying(market: Market, who: str, turn: Turn, cash: int = 0, chips: PerColour = NO_CHIPS, draws: int = 0) -> Result:
    players = {"proposer": (turn.proposer,), "winners": turn.winners, "losers": turn.losers}.get(who, ())
    return Result(market, (Payout(players, cash, chips, draws, _CROWDS.get(who)),))


def _chips(count: int) -> str:
    return "chip" if count == 1 else "chips"


class Cash(Clause, frozen=True):
    who: str
    amount: int

    def phrase(self) -> Phrase:
        return (_PAYS if self.amount < 0 else _GETS).fill(who=_WHO[self.who], amount=abs(self.amount))

    def act(self, market: Market, turn: Turn) -> Result:
        return _paying(market, self.who, turn, cash=self.amount)


class Grant(Clause, frozen=True):
    """The colour is known, so the holding stays exact with nothing to type."""

    who: str
    count: int
    colour: Target

    @property
    def chooses_colour(self) -> bool:
        return self.colour is Relative.CHOSEN

    def phrase(self) -> Phrase:
        return self._worded(_CHOSEN_CHIPS if self.chooses_colour else _NAMED_CHIPS)

    def _worded(self, template: Phrase) -> Phrase:
        return template.fill(who=_WHO[self.who], count=self.count, colour=self.colour, chips=_chips(self.count))

    def _handful(self, market: Market, turn: Turn) -> PerColour:
        return tallied(colours_of(self.colour, market.prices, turn.colour) * self.count)

    def act(self, market: Market, turn: Turn) -> Result:
        return _paying(market, self.who, turn, chips=self._handful(market, turn))


class Loss(Grant, frozen=True):
    def phrase(self) -> Phrase:
        return self._worded(_LOSES_CHOSEN if self.chooses_colour else _LOSES)

    def act(self, market: Market, turn: Turn) -> Result:
        return _paying(market, self.who, turn, chips=negated(self._handful(market, turn)))


class Draw(Clause, frozen=True):
    who: str
    count: int

    @property
    def backers_draw(self) -> int:
        return self.count if self.who == "backers" else 0

    def phrase(self) -> Phrase:
        return _DRAWS.fill(who=_WHO[self.who], count=self.count, chips=_chips(self.count))

    def act(self, market: Market, turn: Turn) -> Result:
        return _paying(market, self.who, turn, draws=self.count)


def may_take_back(loss: Clause, gain: Clause) -> bool:
    if not isinstance(loss, Loss) or not isinstance(gain, Grant | Draw) or isinstance(gain, Loss):
        return False
    is_apart = "losers" in (loss.who, gain.who) and bool({"proposer", "winners"} & {loss.who, gain.who})
    is_same_colour = isinstance(gain, Draw) or gain.colour == loss.colour or gain.chooses_colour or loss.chooses_colour
    return is_same_colour and not is_apart


def parse(words: Words) -> Clause | None:
    if words.peek() not in _WHO:
        return None
    who = words.one_of(*_WHO)
    verb = words.one_of("cash", "gets", "get", "loses", "lose", "draws", "draw").removesuffix("s")
    if verb == "cash":
        return Cash(who, words.amount())
    if verb == "draw":
        return Draw(who, words.count(least=1))
    return (Grant if verb == "get" else Loss)(who, words.count(least=1), words.target(Relative.CHOSEN))
