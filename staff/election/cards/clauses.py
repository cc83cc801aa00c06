"""Cards made of price changes and payouts, with commas between: at once, `each term:` or `in 2 terms:`."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from staff.core.colours import Colour, PerColour
from staff.core.text import Phrase, Refusal, Text
from staff.election.cards import conditions, payouts, prices
from staff.election.cards.base import CardSpec, Clause, Effect, Market, Payout, Result, Turn
from staff.election.cards.targets import Relative
from staff.election.cards.words import Words

_EACH_TERM = Phrase("Each term: {clauses}", "毎期、{clauses}")
_LATER = Phrase("In {count} {terms}, once: {clauses}", "{count}期後に一度だけ、{clauses}")
_IF = Phrase("{condition}{clauses}", "{condition}{clauses}")
_FIRST_RANDOM = "a random colour"
_PICK = Phrase("The proposer picks a colour: {clauses}", "公約した人が色を1つ選ぶ。{clauses}")
# The number lets the scribe stay on the number pad.
_OPTION = Phrase("[{number}] {colour}, now at {price}", "[{number}] {colour}（現在{price}）")


@lru_cache(maxsize=16)
def _colour_options(prices: PerColour) -> Mapping[str, Phrase]:
    return {colour.key: _OPTION.fill(number=colour + 1, colour=colour, price=prices[colour]) for colour in Colour}


class Instant(Effect, frozen=True):
    clauses: tuple[Clause, ...]
    condition: conditions.Condition | None = None
    is_random: bool = False

    @property
    def draws_colour(self) -> bool:
        return self.is_random

    def phrase(self) -> Phrase:
        listed = prices.AND_THEN.join(clause.phrase() for clause in self.clauses)
        english, japanese = _IF.fill(condition=self.condition or "", clauses=listed)
        return Phrase(english.replace(Relative.RANDOM.worded("en"), _FIRST_RANDOM, 1), japanese)

    def wording(self, spec: CardSpec) -> Phrase:
        english, japanese = self.phrase()
        return Phrase(english.capitalize(), japanese)

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        if self.is_random and turn.drawn is None:
            return self._held_back(market, replace(turn, drawn=Colour.RED))
        if self.condition and (unmet := self.condition.unmet(market.prices, turn.picks)):
            return replace(self._held_back(market, turn), unmet=unmet)
        return self._acted(market, turn)

    def _acted(self, market: Market, turn: Turn) -> Result:
        before, paid = market.prices, tuple[Payout, ...]()
        for clause in self.clauses:
            result = clause.act(market, turn, before)
            market, paid = result.market, paid + result.payouts
        return Result(market, paid)

    def _held_back(self, market: Market, turn: Turn) -> Result:
        """It still counts as a play, so that what a repeal may annul does not hang on a draw, or give one away."""
        if any(isinstance(clause, prices.PriceCard) for clause in self.clauses):
            market = prices.PriceCard(()).act(market, turn, market.prices).market
        return Result(market, withheld=self._acted(market, turn).payouts)


class ColourChoice(Instant, frozen=True):
    chooses_colour = True
    question = Phrase("Which colour do you pick?", "どの色を選びますか？")

    def wording(self, spec: CardSpec) -> Phrase:
        return _PICK.fill(clauses=self.phrase())

    def options(self, market: Market, turn: Turn) -> Mapping[str, Phrase]:
        return _colour_options(market.prices)

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market) if turn.choice is None else super().on_enactment(market, turn)


class Standing(Effect, frozen=True):
    """A law that acts before the winners' cards."""

    lasting = True
    step: Instant

    @property
    def draws_colour(self) -> bool:
        return self.step.is_random

    def phrase(self) -> Phrase:
        english, japanese = self.step.phrase()
        return Phrase(
            english.replace("the proposer", "this law's proposer"), japanese.replace("公約した人", "この法律を通した人")
        )

    def on_each_term(self, market: Market, turn: Turn) -> Result:
        return self.step.on_enactment(market, turn)


class EachTerm(Standing, frozen=True):
    acts_each_term = True

    @property
    def draws_each_term(self) -> int:
        return sum(clause.backers_draw for clause in self.step.clauses)

    def wording(self, spec: CardSpec) -> Phrase:
        return _EACH_TERM.fill(clauses=self.phrase())


class Delayed(Standing, frozen=True):
    terms: int

    @property
    def delay(self) -> int:
        return self.terms

    def wording(self, spec: CardSpec) -> Phrase:
        return _LATER.fill(count=self.terms, terms="term" if self.terms == 1 else "terms", clauses=self.phrase())


def clauses_of(effect: Effect) -> tuple[Clause, ...]:
    """Those that act as soon as the card is enacted."""
    return effect.clauses if isinstance(effect, Instant) else ()


def parse(words: Words) -> Effect | None:
    repeats, delay = words.take("each"), 0
    if repeats:
        words.expect("term", ":")
    elif words.take("in"):
        delay = words.count(least=1)
        words.one_of("terms", "term")
        words.expect(":")
    condition = conditions.parse(words)
    clauses = _clauses(words, is_begun=bool(repeats or delay or condition))
    if not clauses:
        return None
    targets = [*([condition.target] if condition else []), *(each for clause in clauses for each in clause.targets)]
    step = (ColourChoice if Relative.CHOSEN in targets else Instant)(clauses, condition, Relative.RANDOM in targets)
    if not (repeats or delay):
        return step
    if step.chooses_colour:
        raise Refusal("notation.chosen_in_law")
    if words.has("own"):
        raise Refusal("notation.own_backers_in_law")
    return Delayed(step, delay) if delay else EachTerm(step)


def _clauses(words: Words, is_begun: bool) -> tuple[Clause, ...]:
    parts: list[Clause | prices.Change] = []
    while not parts or words.take(","):
        part = prices.parse(words) or payouts.parse(words)
        if part is None:
            if parts or is_begun:
                raise words.unexpected(Text("notation.a_clause"))
            return ()
        parts.append(part)
    clauses = [part for part in parts if isinstance(part, Clause)]
    # A card moves prices once, whatever is listed between: that is what limits act on and a repeal annuls.
    if changes := tuple(part for part in parts if not isinstance(part, Clause)):
        clauses.insert(parts.index(changes[0]), prices.PriceCard(changes))
    return tuple(clauses)
