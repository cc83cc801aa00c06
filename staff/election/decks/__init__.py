"""The built-in decks."""

from collections.abc import Mapping, Sequence

from staff.election.cards.base import CardSpec
from staff.election.decks import simple, standard
from staff.election.decks.idea import Idea

HAND_SIZE = 12
FEWEST_CARDS_EACH = 4

DECKS: Mapping[str, Sequence[Idea]] = {"standard": standard.IDEAS, "simple": simple.IDEAS}


def built_in_deck(players: int, name: str = "standard") -> tuple[CardSpec, ...]:
    """A dozen cards a player, in the same mix at any head count."""
    ideas = DECKS[name]
    copies = _apportioned(ideas, players * HAND_SIZE)
    cards = (card for idea, each in zip(ideas, copies, strict=True) for card in idea.cards(each))
    return tuple(sorted(cards, key=lambda card: int(card.id)))


def _apportioned(ideas: Sequence[Idea], total: int) -> list[int]:
    """One of everything, then as seats are shared out by Sainte-Laguë. An idea's colours always get alike."""
    copies = [1] * len(ideas)
    sizes = [idea.rotations for idea in ideas]
    left = total - sum(sizes)
    while left > 0:
        fitting = (place for place, size in enumerate(sizes) if size <= left)
        place = max(fitting, key=lambda place: ideas[place].share / (copies[place] + 0.5))
        copies[place] += 1
        left -= sizes[place]
    return copies
