"""Whether a deck treats the six colours alike."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from staff.core.colours import Colour
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import parse_effect


def favours_no_colour(deck: Sequence[CardSpec]) -> bool:
    """True if turning each colour into the next gives the same cards. The order within a card is ignored."""
    as_printed, rotated = Counter[Hashable](), Counter[Hashable]()
    for card in deck:
        as_printed[_shape(parse_effect(card.effect), 0)] += card.copies
        rotated[_shape(parse_effect(card.effect), 1)] += card.copies
    return as_printed == rotated


def idea_of(card: CardSpec) -> Hashable:
    """The same for cards that turn into each other when the colours are rotated."""
    return frozenset(_shape(parse_effect(card.effect), turn) for turn in range(len(Colour)))


def _shape(part: Any, turn: int) -> Hashable:
    if isinstance(part, Struct):
        return type(part), *(_shape(field, turn) for field in astuple(part))
    if isinstance(part, tuple):
        return frozenset(Counter(_shape(item, turn) for item in part).items())
    return Colour((part + turn) % len(Colour)).key if isinstance(part, Colour) else part
