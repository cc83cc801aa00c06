"""Cards that are owed until staff have entered their consequences: manual ones, and any that wait for an answer."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from staff.core.rule import Rule
from staff.core.text import Refusal
from staff.election.cards.base import Card
from staff.election.rules.entries import Settle
from staff.election.rules.state import Game, Settlement


class OwedCard(Struct, frozen=True):
    """One proposer's copies of a card, which acted in `term`."""

    term: int
    player: int
    card: Card
    copies: int

    def settled(self, for_good: bool = False) -> Settle:
        return Settle(self.term, self.player, self.card.id, for_good and self.card.effect.lasting)


def owed_cards(game: Game) -> list[OwedCard]:
    """Oldest first. They change no score: only the rulings that staff enter for them do."""
    manual = [played for played in _manual_plays(game) if _is_owed(game, played)]
    untold = Counter(_whose(game, *each) for each in game.untold)
    waiting = [OwedCard(term, player, game.deck[card], copies) for (term, player, card), copies in untold.items()]
    return sorted([*manual, *waiting], key=lambda owed: owed.term) if waiting else manual


def _whose(game: Game, term: int, place: int) -> tuple[int, int, str]:
    step = game.terms[term - 1].steps[place]
    return term, step.proposer, step.card.id


def _manual_plays(game: Game) -> Iterator[OwedCard]:
    if any(card.effect.manual for card in game.deck.values()):
        plays = Counter(
            (term.number, step.player, step.card.id)
            for term in game.terms
            for step in term.steps
            if step.player is not None and step.card.effect.manual
        )
        for (term, player, card), copies in plays.items():
            yield OwedCard(term, player, game.deck[card], copies)


def _is_owed(game: Game, played: OwedCard) -> bool:
    """Only its text says when a law acts, so one that stays in force comes due with every term, and at the tally."""
    key = (played.term, played.player, played.card.id)
    latest = game.settlements.get(key)
    if latest is None:
        return True
    if latest.for_good or not played.card.effect.lasting:
        return False
    since = (step for term in game.terms[latest.terms_enacted :] for step in term.steps)
    acted = [law for step in since for law in step.abolished]
    acted += game.laws if latest != _settlement(game) else ()
    return any((law.term, law.proposer, law.card.id) == key for law in acted)


def _settlement(game: Game, for_good: bool = False) -> Settlement:
    return Settlement(game.terms_enacted, game.phase in ("tally", "finished"), for_good)


def check_settle(game: Game, entry: Settle) -> None:
    if entry not in (owed.settled(entry.for_good) for owed in owed_cards(game)):
        raise Refusal("owed.not_owed", card=game.card(entry.card).id)


def apply_settle(game: Game, entry: Settle) -> Game:
    settled = {(entry.term, entry.player, entry.card): _settlement(game, entry.for_good)}
    untold = tuple(each for each in game.untold if _whose(game, *each) not in settled)
    return replace(game, settlements={**game.settlements, **settled}, untold=untold)


RULES = (Rule(Settle, check_settle, apply_settle),)
