"""What still stands between the scores and the truth: manual cards that are owed, and reports that wait."""

from collections.abc import Iterator
from typing import Any

from staff.election.manual_cards import OwedCard, owed_cards
from staff.election.state import Game
from staff.text import Text
from staff.views.claim_list import verdict_text
from staff.views.claims import Reviews, waiting
from staff.views.narration import chips_text

_REPORTS_SHOWN = 12


def owed_text(game: Game, owed: OwedCard) -> Text:
    card: object = owed.card if owed.copies == 1 else Text("owed.copies", card=owed.card, copies=owed.copies)
    return Text("owed.card", term=owed.term, player=game.player(owed.player), card=card)


def owed_lines(game: Game) -> list[Text]:
    """Each card, and how to settle it."""
    owed = owed_cards(game)
    cards = [Text("owed.warning", what=owed_text(game, each)) for each in owed]
    return [*cards, Text("owed.how", card=owed[0].card.id)] if owed else []


def owed_data(game: Game) -> dict[str, Any]:
    return {
        "owed": [
            {"card": each.card.id, "term": each.term, "player": each.player, "copies": each.copies}
            for each in owed_cards(game)
        ]
    }


def waiting_lines(reviews: Reviews) -> Iterator[Text]:
    """With their chips, since a finished game no longer lists them."""
    reports = waiting(reviews)
    for review in reports[:_REPORTS_SHOWN]:
        chips = chips_text(review.claim.chips)
        yield Text("owed.report", player=review.player, chips=chips, verdict=verdict_text(review))
    if more := reports[_REPORTS_SHOWN:]:
        yield Text("owed.more_reports", players=[review.player.number for review in more])
