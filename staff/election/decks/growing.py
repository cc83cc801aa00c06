"""Making a deck larger: with a designer's own cards, or with more copies for more players."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from staff.election.cards.base import CardSpec
from staff.election.decks import apportioned
from staff.election.decks.balance import idea_of


def extended(deck: Sequence[CardSpec], added: Sequence[CardSpec]) -> tuple[CardSpec, ...]:
    """An added card takes the place of one with its id."""
    return tuple({card.id: card for card in (*deck, *added)}.values())


def topped_up(deck: Sequence[CardSpec], total: int) -> tuple[CardSpec, ...]:
    """At least so many cards, in the same mix. None is taken out, and an idea's colours stay level."""
    sets: dict[tuple[int, Hashable], list[str]] = defaultdict(list)
    for card in deck:
        if card.copies:
            sets[card.copies, idea_of(card)].append(card.id)
    had = [copies for copies, _ in sets]
    copies = apportioned(had, [len(ids) for ids in sets.values()], had, total)
    now = {card: each for ids, each in zip(sets.values(), copies, strict=True) for card in ids}
    return tuple(replace(card, copies=now.get(card.id, 0)) for card in deck)
