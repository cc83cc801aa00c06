"""What has changed behind the room's back: prices and laws that no card moved, and terms that players stand in."""

from collections import Counter

from staff.core.colours import Colour
from staff.election.board.show import Show
from staff.election.cards.base import Card


def moved_prices(show: Show) -> dict[Colour, tuple[int, int]]:
    """Each as the room was told it, and as it is now."""
    now, moves = show.game.prices, dict[Colour, tuple[int, int]]()
    for colour in Colour:
        if told := [game.prices[colour] for game in show.past.markets if game.prices[colour] != now[colour]]:
            moves[colour] = (told[0], now[colour])
    return moves


def changed_laws(show: Show) -> tuple[list[Card], list[Card]]:
    """Those that are gone, and those that are new."""
    now, *told = (Counter(law.card.id for law in game.laws) for game in (show.game, *show.past.markets))
    gone = dict.fromkeys(card for before in told for card in before - now)
    new = dict.fromkeys(card for before in told for card in now - before)
    return [show.game.card(card) for card in gone], [show.game.card(card) for card in new]


def changed_term_total(show: Show) -> int | None:
    game = show.game
    has_changed = any(earlier.term_total != game.term_total for earlier in show.past.schedules)
    return game.term_total if has_changed and game.upcoming else None


def terms_to_tell(show: Show, player: int) -> list[int]:
    """Those to come, and the one for which they are on stage."""
    game = show.game
    return [term for term in game.terms_of(player) if term > game.term_number - bool(game.open_term)]
