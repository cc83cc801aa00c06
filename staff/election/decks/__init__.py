"""The built-in decks."""

from collections.abc import Mapping, Sequence
from operator import mul

from staff.election.cards.base import CardSpec
from staff.election.decks import simple, standard, wild
from staff.election.decks.idea import Idea

HAND_SIZE = 12
FEWEST_CARDS_EACH = 4

DECKS: Mapping[str, Sequence[Idea]] = {"standard": standard.IDEAS, "simple": simple.IDEAS, "wild": wild.IDEAS}


def built_in_deck(players: int, name: str = "standard") -> tuple[CardSpec, ...]:
    """A dozen cards a player, in the same mix at any head count."""
    ideas = DECKS[name]
    sizes = [idea.rotations for idea in ideas]
    copies = apportioned([idea.share for idea in ideas], sizes, [1] * len(ideas), players * HAND_SIZE)
    cards = (card for idea, each in zip(ideas, copies, strict=True) for card in idea.cards(each))
    return tuple(sorted(cards, key=lambda card: int(card.id)))


def apportioned(shares: Sequence[float], sizes: Sequence[int], least: Sequence[int], total: int) -> list[int]:
    """Copies for each set of cards, as seats are shared out by Sainte-Laguë. The cards of a set always get alike."""
    copies = list(least)
    left = total - sum(map(mul, sizes, copies))
    while left > 0:
        fitting = (place for place, size in enumerate(sizes) if size <= max(left, min(sizes)))
        place = max(fitting, key=lambda place: shares[place] / (copies[place] + 0.5))
        copies[place] += 1
        left -= sizes[place]
    return copies
