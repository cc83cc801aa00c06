"""A few words by which the voters whom a pledge suits will know themselves: "those who hold red"."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from staff.core.colours import Colour, PerColour
from staff.core.text import Text

# Of those whom the words describe, at least this share are meant; and of those meant, this share are described.
_PRECISION, _RECALL = 0.8, 0.6


class Audience(NamedTuple):
    words: Text
    colours: Sequence[Colour]
    # For each holding, whether the words describe it.
    fits: Sequence[bool]


def audience(holdings: Sequence[PerColour], meant: Sequence[bool], colours: Sequence[Colour]) -> Audience | None:
    """The best that can be said in these colours, or None if all of it would mislead. The plainest wins a tie."""

    def hits(each: Audience) -> int:
        return sum(fits and is_meant for fits, is_meant in zip(each.fits, meant, strict=True))

    fair = (
        each
        for each in _audiences(holdings, colours)
        if hits(each) >= max(1, _PRECISION * sum(each.fits), _RECALL * sum(meant))
    )
    return min(fair, key=lambda each: sum(each.fits) - 2 * hits(each), default=None)


def _audiences(holdings: Sequence[PerColour], colours: Sequence[Colour]) -> Iterator[Audience]:
    for one in colours:
        yield Audience(Text("appeal.hold", colour=one), [one], [held[one] > 0 for held in holdings])
        yield Audience(Text("appeal.hold_none", colour=one), [one], [held[one] == 0 for held in holdings])
    for one, other in combinations(colours, 2):
        fits = [held[one] + held[other] > 0 for held in holdings]
        yield Audience(Text("appeal.hold_either", colour=one, other=other), [one, other], fits)
    for one, other in permutations(colours, 2):
        fits = [held[one] > held[other] for held in holdings]
        yield Audience(Text("appeal.hold_more", colour=one, other=other), [one], fits)
    for one in colours:
        for count in sorted({held[one] for held in holdings} - {0}):
            fits = [held[one] >= count for held in holdings]
            yield Audience(Text("appeal.hold_at_least", colour=one, count=count), [one], fits)
            fits = [held[one] <= count for held in holdings]
            yield Audience(Text("appeal.hold_at_most", colour=one, count=count), [one], fits)
