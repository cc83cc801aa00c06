"""The manual cards and the backers that are owed, which still stand between the scores and the truth."""

from collections.abc import Iterator
from typing import Any

from staff.core.text import Text
from staff.election.rules.manual_cards import OwedCard, owed_cards
from staff.election.rules.state import Game


def owed_text(game: Game, owed: OwedCard) -> Text:
    card: object = owed.card if owed.copies == 1 else Text("owed.copies", card=owed.card, copies=owed.copies)
    return Text("owed.card", term=owed.term, player=game.player(owed.player), card=card)


def owed_lines(game: Game) -> list[Text]:
    """Each card, and how to settle it."""
    owed = owed_cards(game)
    cards = [Text("owed.warning", what=owed_text(game, each)) for each in owed]
    return [*cards, *([Text("owed.how", card=owed[0].card.id)] if owed else []), *unpaid_backers(game)]


def unpaid_backers(game: Game) -> Iterator[Text]:
    """Only an amendment leaves these."""
    for term in game.terms:
        is_owed = any(each.crowd == "backers" and not each.draws for step in term.steps for each in step.payouts)
        if is_owed and term.backers is None:
            yield Text("owed.backers", term=term.number, winners=game.people(term.winners))


def owed_data(game: Game) -> dict[str, Any]:
    return {
        "owed": [
            {"card": each.card.id, "term": each.term, "player": each.player, "copies": each.copies}
            for each in owed_cards(game)
        ]
    }
