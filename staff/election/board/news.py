"""What has changed behind the room's back: prices and laws that no card moved, and terms that players stand in."""

from collections import Counter

from staff.core.colours import Colour
from staff.election.board.show import Show
from staff.election.cards.base import Card


def moved_prices(show: Show) -> dict[Colour, tuple[int, int]]:
    """Each as the room last saw it enacted, and as it is now."""
    before, after = (show.past.announced or show.game).prices, show.game.prices
    return {colour: (before[colour], after[colour]) for colour in Colour if before[colour] != after[colour]}


def changed_laws(show: Show) -> tuple[list[Card], list[Card]]:
    """Those that are gone, and those that are new."""
    before, after = (
        Counter(law.card.id for law in game.laws) for game in (show.past.announced or show.game, show.game)
    )
    return [show.game.card(card) for card in before - after], [show.game.card(card) for card in after - before]


def changed_term_total(show: Show) -> int | None:
    game, earlier = show.game, show.past.scheduled
    return game.term_total if earlier and game.upcoming and earlier.term_total != game.term_total else None
