"""What still stands between the scores and the truth: cards, backers and chips that are owed, and flagged holdings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from staff.core.colours import by_name
from staff.core.text import Text
from staff.election.rules.entries import Handover
from staff.election.rules.holdings import flagged_players
from staff.election.rules.inquiries import inquiries
from staff.election.rules.manual_cards import OwedCard, owed_cards
from staff.election.rules.owed_chips import owed_chips
from staff.election.rules.payouts import unpaid_backers_in
from staff.election.rules.state import Game
from staff.election.views.narration import handful, some_of
from staff.election.views.reckonings import inquiry_text

# Staff have to walk up to each of them.
_NAMES_SHOWN = 40


def owed_text(game: Game, owed: OwedCard) -> Text:
    card: object = owed.card if owed.copies == 1 else Text("owed.copies", card=owed.card, copies=owed.copies)
    return Text("owed.card", term=owed.term, player=game.player(owed.player), card=card)


def owed_lines(game: Game) -> list[Text]:
    """Each thing, and how to settle it."""
    owed = [each for each in owed_cards(game) if each.card.effect.manual]
    cards = [Text("owed.warning", what=owed_text(game, each)) for each in owed]
    how = [Text("owed.how", card=owed[0].card.id)] if owed else []
    return [*cards, *how, *untold_lines(game), *unpaid_backers(game), *owed_chip_lines(game)]


def score_caveats(game: Game) -> list[Text]:
    flagged = flagged_players(game)
    checks = [Text("owed.flagged", players=some_of(game, flagged), number=number) for number in flagged[:1]]
    return [*checks, *owed_lines(game)]


def untold_lines(game: Game) -> list[Text]:
    asked = list(inquiries(game))
    how = [Text(f"reckoning.how_{'counts' if each.wants_counts else 'names'}", card=each.card.id) for each in asked[:1]]
    return [*(Text("reckoning.owed", question=inquiry_text(game, each)) for each in asked), *how]


def unpaid_backers(game: Game) -> Iterator[Text]:
    for term in game.terms:
        for winner in unpaid_backers_in(term):
            if winner is None:
                yield Text("owed.backers", term=term.number, winners=game.people(term.winners))
            else:
                yield Text("reckoning.own_unpaid", term=term.number, winner=game.player(winner), number=winner)


def owed_chip_lines(game: Game) -> list[Text]:
    moves = [Text("owed.chips", move=move) for move in chip_moves(game, owed_chips(game))]
    return moves and [*moves, Text("owed.how_chips")]


def chip_moves(game: Game, handovers: Iterable[Handover]) -> list[Text]:
    """What to take back, and then what to give. Those who get the same are named together."""
    alike = defaultdict[Handover, list[int]](list)
    for each in handovers:
        alike[replace(each, player=0, term=each.term * each.to_backers)].append(each.player)
    moves = []
    for sign, way in ((-1, "take"), (1, "give")):
        for each, numbers in alike.items():
            whom: object = some_of(game, numbers, _NAMES_SHOWN)
            if each.to_backers:
                whom = Text("owed.voters_for", players=whom, term=each.term)
            if chips := handful(tuple(max(0, sign * count) for count in each.chips)):
                moves.append(Text(f"owed.{way}", chips=chips, players=whom))
            if sign * each.draws > 0:
                moves.append(Text(f"owed.{way}_draws", count=abs(each.draws), players=whom))
    return moves


def owed_data(game: Game) -> dict[str, Any]:
    return {
        "owed": [
            {"card": each.card.id, "term": each.term, "player": each.player, "copies": each.copies}
            for each in owed_cards(game)
        ],
        "chips": [
            {
                "player": each.player,
                "term": each.term,
                "chips": by_name(each.chips),
                "draws": each.draws,
                "to_backers": each.to_backers,
            }
            for each in owed_chips(game)
        ],
    }
