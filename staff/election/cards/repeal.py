"""The card that ends a law or, by house rule, annuls a price card: `repeal`. `repeal all` ends every law."""

from collections import Counter
from collections.abc import Mapping

from staff.core.text import Phrase
from staff.election.cards.base import CardSpec, Effect, Law, Market, PriceMove, Result, Turn, wording_in_force
from staff.election.cards.words import Words

_WORDING = Phrase("Repeal one law of the proposer's choice", "公約した人が、法律を1つ選んで廃止する")
_ALL = Phrase("Repeal every law", "すべての法律を廃止する")
_ANNUL = Phrase(
    "[{value}] Annul #{player}'s card of term {term}: {wording}",
    "[{value}] 第{term}期の{player}番のカードを取り消す: {wording}",
)
_PICKED = Phrase("{wording} ({colour})", "{wording}（{colour}）")
_END = Phrase("[{value}] {wording}", "[{value}] {wording}")


class Repeal(Effect, frozen=True):
    question = Phrase("Which do you repeal?", "どれを廃止しますか？")
    without_options = Phrase("There is no law to repeal", "廃止できる法律はありません")

    def wording(self, spec: CardSpec) -> Phrase:
        return _WORDING

    def options(self, market: Market, turn: Turn) -> Mapping[str, Phrase]:
        return {value: _option(value, target) for value, target in _targets(market, turn).items()}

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


def _option(value: str, target: Law | PriceMove) -> Phrase:
    if isinstance(target, Law):
        return _END.fill(value=value, wording=wording_in_force(target.card, [target]))
    wording = target.card.wording if target.card else ""
    player, colour = target.play
    wording = wording if colour is None else _PICKED.fill(wording=wording, colour=colour)
    return _ANNUL.fill(value=value, player=player, term=target.term, wording=wording)


def name_for(annulled: PriceMove, market: Market) -> str | None:
    """What the same play is called after a correction has changed the order of the plays. None if that is unclear."""
    plays = {value: move for value, move in _plays(market).items() if move.card == annulled.card}
    same_term = {value: move for value, move in plays.items() if move.term == annulled.term}
    same_play = [value for value, move in same_term.items() if move.play == annulled.play]
    return next(iter(same_play or (same_term if len(same_term) == 1 else ())), None)


def _plays(market: Market) -> dict[str, PriceMove]:
    """A card's id names its earliest play. Later ones are `5/2`, `5/3` and so on."""
    plays, times = {}, Counter[str]()
    for move in market.moves:
        if move.card:
            times[move.card.id] += 1
            plays[move.card.id if times[move.card.id] == 1 else f"{move.card.id}/{times[move.card.id]}"] = move
    return plays


def _targets(market: Market, turn: Turn) -> dict[str, Law | PriceMove]:
    """A card's id names its oldest copy."""
    targets: dict[str, Law | PriceMove] = {}
    for law in market.laws:
        targets.setdefault(law.card.id, law)
    return {**targets, **_plays(market)} if turn.may_annul else targets


def parse(words: Words) -> Effect | None:
    if words.take("repeal"):
        return RepealAll() if words.take("all") else Repeal()
    return None
