"""Cards made of price changes and payouts, with commas between: at once, or after `each term:`."""

from collections.abc import Mapping
from functools import lru_cache

from staff.core.colours import Colour, PerColour
from staff.core.text import Phrase, Refusal, Text
from staff.election.cards import payouts, prices
from staff.election.cards.base import CardSpec, Clause, Effect, Market, Payout, Result, Turn
from staff.election.cards.words import Words

_EACH_TERM = Phrase("Each term: {clauses}", "毎期、{clauses}")
_PICK = Phrase("The proposer picks a colour: {clauses}", "公約した人が色を1つ選ぶ。{clauses}")
# The number lets the scribe stay on the number pad.
_OPTION = Phrase("[{number}] {colour}, now at {price}", "[{number}] {colour}（現在{price}）")


@lru_cache(maxsize=16)
def _colour_options(prices: PerColour) -> Mapping[str, Phrase]:
    return {colour.key: _OPTION.fill(number=colour + 1, colour=colour, price=prices[colour]) for colour in Colour}


class Instant(Effect, frozen=True):
    clauses: tuple[Clause, ...]

    def phrase(self) -> Phrase:
        return prices.AND_THEN.join(clause.phrase() for clause in self.clauses)

    def wording(self, spec: CardSpec) -> Phrase:
        english, japanese = self.phrase()
        return Phrase(english.capitalize(), japanese)

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        paid: tuple[Payout, ...] = ()
        for clause in self.clauses:
            result = clause.act(market, turn)
            market, paid = result.market, paid + result.payouts
        return Result(market, paid)


class ColourChoice(Instant, frozen=True):
    chooses_colour = True
    question = Phrase("Which colour do you pick?", "どの色を選びますか？")

    def wording(self, spec: CardSpec) -> Phrase:
        return _PICK.fill(clauses=self.phrase())

    def options(self, market: Market, turn: Turn) -> Mapping[str, Phrase]:
        return _colour_options(market.prices)

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market) if turn.choice is None else super().on_enactment(market, turn)


class EachTerm(Effect, frozen=True):
    lasting = acts_each_term = True
    step: Instant

    @property
    def draws_each_term(self) -> int:
        return sum(clause.backers_draw for clause in self.step.clauses)

    def wording(self, spec: CardSpec) -> Phrase:
        english, japanese = self.step.phrase()
        own = Phrase(
            english.replace("the proposer", "this law's proposer"), japanese.replace("公約した人", "この法律を通した人")
        )
        return _EACH_TERM.fill(clauses=own)

    def on_each_term(self, market: Market, turn: Turn) -> Result:
        return self.step.on_enactment(market, turn)


def parse(words: Words) -> Effect | None:
    repeats = words.take("each")
    if repeats:
        words.expect("term", ":")
    parts: list[Clause | prices.Change] = []
    while not parts or words.take(","):
        part = prices.parse(words) or payouts.parse(words)
        if part is None:
            if parts or repeats:
                raise words.unexpected(Text("notation.a_clause"))
            return None
        parts.append(part)
    clauses = [part for part in parts if isinstance(part, Clause)]
    # A card moves prices once, whatever is listed between: that is what limits act on and a repeal annuls.
    if changes := tuple(part for part in parts if not isinstance(part, Clause)):
        clauses.insert(parts.index(changes[0]), prices.PriceCard(changes))
    if not any(clause.chooses_colour for clause in clauses):
        return EachTerm(Instant(tuple(clauses))) if repeats else Instant(tuple(clauses))
    if repeats:
        raise Refusal("notation.chosen_in_law")
    return ColourChoice(tuple(clauses))
