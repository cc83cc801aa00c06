"""The colours that a card acts on: one by name, or whichever are the dearest, the cheapest, and so on."""

from collections.abc import Collection, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from staff.core.colours import Colour, PerColour
from staff.core.text import Language, Phrase


class Relative(Enum):
    DEAREST = Phrase("the dearest colour", "一番高い色")
    CHEAPEST = Phrase("the cheapest colour", "一番安い色")
    CHOSEN = Phrase("that colour", "その色")
    RANDOM = Phrase("the same random colour", "くじで出た色")
    ALL = Phrase("every colour", "すべての色")
    # Those that the card has not yet touched.
    OTHERS = Phrase("every other colour", "ほかの色")

    def worded(self, language: Language) -> str:
        return self.value.worded(language)


Target = Colour | Relative

EXTREMES = (Relative.DEAREST, Relative.CHEAPEST)
# Those that stand for one colour, which is known only when the card acts.
PICKED = (Relative.CHOSEN, Relative.RANDOM)
_COLOURS = tuple(Colour)


class Picks(NamedTuple):
    """What `chosen` and `random` stand for."""

    chosen: Colour | None = None
    drawn: Colour | None = None


NO_PICKS = Picks()


def as_subject(targets: Sequence[Target]) -> str:
    """In Japanese, with its particle: `赤・緑は`, `どの色も`."""
    if Relative.ALL in targets:
        return "どの色も"
    return "・".join("ほか" if each is Relative.OTHERS else each.worded("ja") for each in targets) + "は"


def colours_of(
    target: Target, prices: PerColour, picks: Picks = NO_PICKS, touched: Collection[Colour] = ()
) -> tuple[Colour, ...]:
    """Colours that tie for dearest or cheapest all count."""
    if not isinstance(target, Relative):
        return (target,)
    if target in EXTREMES:
        return _priced_at(prices, max(prices) if target is Relative.DEAREST else min(prices))
    if target in PICKED:
        picked = picks.chosen if target is Relative.CHOSEN else picks.drawn
        return () if picked is None else (picked,)
    return _COLOURS if target is Relative.ALL else tuple(colour for colour in _COLOURS if colour not in touched)


@lru_cache(maxsize=256)
def _priced_at(prices: PerColour, price: int) -> tuple[Colour, ...]:
    return tuple(colour for colour in _COLOURS if prices[colour] == price)
