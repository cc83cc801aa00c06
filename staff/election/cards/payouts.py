"""Cards that move cash and chips: `proposer cash +10`, `everyone loses 1 red`, `richest pays poorest 5`."""

from staff.core.colours import NO_CHIPS, Colour, PerColour, negated, tallied
from staff.core.text import Phrase, Text
from staff.election.cards import recipients
from staff.election.cards.base import Clause, Market, Payout, Result, Turn
from staff.election.cards.groups import Reckoning
from staff.election.cards.measures import Measure, Tally, is_of_chips, parse_measure
from staff.election.cards.recipients import Who
from staff.election.cards.targets import PICKED, Relative, Target, colours_of
from staff.election.cards.words import Words

_GETS = Phrase("{who} gets {amount} cash", "{who}は現金を{amount}もらう")
_PAYS = Phrase("{who} pays {amount} cash", "{who}は現金を{amount}払う")
_GETS_PER = Phrase("{who} gets {amount} cash for each {thing}", "{who}は{thing}につき現金を{amount}もらう")
_PAYS_PER = Phrase("{who} pays {amount} cash for each {thing}", "{who}は{thing}につき現金を{amount}払う")
_PAYS_TO = Phrase("{who} pays {amount} cash to {payee}", "{who}は{payee}に現金を{amount}ずつ払う")
_PAYS_TO_ONE = Phrase(_PAYS_TO.en, "{who}は{payee}に現金を{amount}払う")
_NAMED_CHIPS = Phrase("{who} gets {count} {colour} {chips}", "{who}は{colour}のチップを{count}枚もらう")
_PICKED_CHIPS = Phrase("{who} gets {count} {chips} of {colour}", _NAMED_CHIPS.ja)
_LOSES = Phrase(
    "{who} loses up to {count} {colour} {chips}", "{who}は{colour}のチップを{count}枚失う（足りなければ、ある分だけ）"
)
_LOSES_PICKED = Phrase("{who} loses up to {count} {chips} of {colour}", _LOSES.ja)
_DRAWS = Phrase("{who} draws {count} {chips}", "{who}はチップを{count}枚引く")
_EACH: dict[object, Phrase] = {
    Colour: Phrase("{measure} chip they hold", "手持ちの{measure}1枚"),
    Relative: Phrase("chip they hold of {measure}", "{measure}の手持ち1枚"),
    Tally.CHIPS: Phrase("chip they hold", "手持ちのチップ1枚"),
    Tally.COLOURS: Phrase("colour they hold", "持っている色1つ"),
    Tally.WINS: Phrase("election they have won", "当選1回"),
    Tally.SETS: Phrase("set of all six colours they hold", "手持ちの6色1組"),
    Tally.CASH: Phrase("unit of cash they have", "手持ちの現金1"),
    Tally.VOTES: Phrase("vote they have received", "これまでの得票1票"),
}


def each_of(measure: Measure) -> Phrase:
    """What follows "for each"."""
    return _EACH[measure if isinstance(measure, Tally) else type(measure)].fill(measure=measure)


def _chips(count: int) -> str:
    return "chip" if count == 1 else "chips"


class Handout(Clause, frozen=True):
    who: Who

    @property
    def people(self) -> tuple[Who, ...]:
        return (self.who,)

    @property
    def targets(self) -> tuple[Target, ...]:
        return tuple(target for each in self.people for target in each.targets)

    def _payout(
        self, turn: Turn, prices: PerColour, cash: int = 0, chips: PerColour = NO_CHIPS, draws: int = 0
    ) -> Payout:
        group = self.who.group(turn, prices)
        reckoning = Reckoning(group) if self.who.is_looked_up else None
        return Payout(group.players, cash, chips, draws, group.crowd, reckoning=reckoning)


class Cash(Handout, frozen=True):
    amount: int

    def phrase(self) -> Phrase:
        return (_PAYS if self.amount < 0 else _GETS).fill(who=self.who, amount=abs(self.amount))

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        return Result(market, (self._payout(turn, before, cash=self.amount),))


class CashPer(Cash, frozen=True):
    measure: Measure

    @property
    def targets(self) -> tuple[Target, ...]:
        return self.who.targets if isinstance(self.measure, Tally) else (*self.who.targets, self.measure)

    def phrase(self) -> Phrase:
        template = _PAYS_PER if self.amount < 0 else _GETS_PER
        return template.fill(who=self.who, amount=abs(self.amount), thing=each_of(self.measure))

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        per = self.measure if isinstance(self.measure, Tally) else colours_of(self.measure, before, turn.picks)
        group = self.who.group(turn, before)
        return Result(market, (Payout((), self.amount, crowd=group.crowd, reckoning=Reckoning(group, per=per)),))


class Payment(Cash, frozen=True):
    payee: Who

    @property
    def people(self) -> tuple[Who, ...]:
        return self.who, self.payee

    def phrase(self) -> Phrase:
        is_one_to_one = {each.word for each in self.people} <= {"proposer", "richest", "poorest"}
        return (_PAYS_TO_ONE if is_one_to_one else _PAYS_TO).fill(who=self.who, payee=self.payee, amount=self.amount)

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        payers, payees = (each.group(turn, before) for each in self.people)
        return Result(market, (Payout((), self.amount, crowd=payers.crowd, reckoning=Reckoning(payers, payees)),))


class Grant(Handout, frozen=True):
    """The colour is known, so the holding stays exact with nothing to type."""

    count: int
    colour: Target

    @property
    def targets(self) -> tuple[Target, ...]:
        return *self.who.targets, self.colour

    def phrase(self) -> Phrase:
        return self._worded(_PICKED_CHIPS if self.colour in PICKED else _NAMED_CHIPS)

    def _worded(self, template: Phrase) -> Phrase:
        return template.fill(who=self.who, count=self.count, colour=self.colour, chips=_chips(self.count))

    def _handful(self, turn: Turn, prices: PerColour) -> PerColour:
        return tallied(colours_of(self.colour, prices, turn.picks) * self.count)

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        return Result(market, (self._payout(turn, before, chips=self._handful(turn, before)),))


class Loss(Grant, frozen=True):
    def phrase(self) -> Phrase:
        return self._worded(_LOSES_PICKED if self.colour in PICKED else _LOSES)

    def _handful(self, turn: Turn, prices: PerColour) -> PerColour:
        return negated(super()._handful(turn, prices))


class Draw(Handout, frozen=True):
    count: int

    @property
    def backers_draw(self) -> int:
        return self.count if self.who.word == "backers" else 0

    def phrase(self) -> Phrase:
        return _DRAWS.fill(who=self.who, count=self.count, chips=_chips(self.count))

    def act(self, market: Market, turn: Turn, before: PerColour) -> Result:
        return Result(market, (self._payout(turn, before, draws=self.count),))


def may_take_back(loss: Clause, gain: Clause) -> bool:
    if not isinstance(loss, Loss) or not isinstance(gain, Grant | Draw) or isinstance(gain, Loss):
        return False
    words = {loss.who.word, gain.who.word}
    is_apart = "losers" in words and bool({"proposer", "winners"} & words)
    is_same_colour = isinstance(gain, Draw) or gain.colour in (loss.colour, *PICKED) or loss.colour in PICKED
    return is_same_colour and not is_apart


def goes_by_rank(clause: Clause) -> bool:
    return isinstance(clause, Handout) and any(each.word in ("richest", "poorest") for each in clause.people)


def counts_what_moves(counting: Clause, moving: Clause) -> bool:
    """Whether the first goes by the chips or the cash that the second gives or takes."""
    measure = counting.measure if isinstance(counting, CashPer) else None
    if isinstance(moving, Grant | Draw) and isinstance(counting, Handout):
        return any(each.word == "holders" for each in counting.people) or (measure is not None and is_of_chips(measure))
    return isinstance(moving, Cash) and measure is Tally.CASH


def parse(words: Words) -> Clause | None:
    if (who := recipients.parse(words)) is None:
        return None
    verb = words.one_of("cash", "gets", "get", "loses", "lose", "draws", "draw", "pays", "pay").removesuffix("s")
    if verb == "cash":
        amount = words.amount()
        return CashPer(who, amount, parse_measure(words, *PICKED)) if words.take("per") else Cash(who, amount)
    if verb == "pay":
        if (payee := recipients.parse(words)) is None:
            raise words.unexpected(Text("notation.a_payee"))
        return Payment(who, words.count(least=1), payee)
    if verb == "draw":
        return Draw(who, words.count(least=1))
    return (Grant if verb == "get" else Loss)(who, words.count(least=1), words.target(*PICKED))
