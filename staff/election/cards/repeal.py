"""The card that ends a law or, by house rule, annuls a price card: `repeal`. `repeal all` ends every law."""

from collections.abc import Mapping

from staff.election.cards.base import CardSpec, Effect, Law, Market, PriceMove, Result, Turn
from staff.election.cards.words import Words
from staff.text import Phrase

_WORDING = Phrase("Repeal one law of the proposer's choice", "提案者が選んだ法律を1つ廃止する")
_ALL = Phrase("Repeal every law", "すべての法律を廃止する")
_ANNUL = Phrase("[{value}] Annul term {term}'s card: {wording}", "[{value}] 第{term}期のカードを取り消す: {wording}")
_END = Phrase("[{value}] {wording}", "[{value}] {wording}")


class Repeal(Effect, frozen=True):
    question = Phrase("Which do you repeal?", "どれを廃止しますか？")
    without_options = Phrase("There is no law to repeal", "廃止できる法律はありません")

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING

    def options(self, market: Market, turn: Turn) -> Mapping[str, Phrase]:
        return {
            value: (_END if isinstance(target, Law) else _ANNUL).fill(
                value=value, wording=target.card.wording, term=target.term
            )
            for value, target in _targets(market, turn).items()
            if target.card
        }

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        if turn.choice is None:
            return Result(market)
        target = _targets(market, turn)[turn.choice]
        if isinstance(target, Law):
            return Result(market.without_laws(target))
        return Result(market.without_move(target), annulled=target)


class RepealAll(Effect, frozen=True):
    def wording(self, spec: CardSpec) -> Phrase:
        return _ALL

    def on_enactment(self, market: Market, turn: Turn) -> Result:
        return Result(market.without_laws(*market.laws))


def _targets(market: Market, turn: Turn) -> dict[str, Law | PriceMove]:
    """A card's id names its oldest copy. Later plays of a price card are `5/2`, `5/3` and so on."""
    targets: dict[str, Law | PriceMove] = {}
    for law in market.laws:
        targets.setdefault(law.card.id, law)
    plays: dict[str, int] = {}
    for move in market.moves if turn.may_annul else ():
        if move.card:
            play = plays[move.card.id] = plays.get(move.card.id, 0) + 1
            targets[move.card.id if play == 1 else f"{move.card.id}/{play}"] = move
    return targets


def parse(words: Words) -> Effect | None:
    if words.take("repeal"):
        return RepealAll() if words.take("all") else Repeal()
    return None
