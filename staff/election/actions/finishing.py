"""Finishing the game, which waits for whatever could still make the results wrong, unless staff overrule that."""

from collections.abc import Iterator

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.claims.listing import waiting_lines
from staff.election.claims.review import Reviews, waiting
from staff.election.claims.table import ClaimReader
from staff.election.game_file import ElectionFile
from staff.election.rules import referee
from staff.election.rules.entries import Finish
from staff.election.rules.holdings import implausibility, inexact_players
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.payouts import terms_with_unpaid_backers
from staff.election.rules.state import Game
from staff.election.views.loose_ends import owed_lines
from staff.election.views.narration import some_of
from staff.election.views.previews import tally_doubts
from staff.journal.game_file import Receipt

_NAMES_SHOWN = 5


def obstacles(game: Game, reviews: Reviews) -> Iterator[Text]:
    """Each in a few words. A total that differs is none, so long as every holding is possible."""
    if flagged := [player.number for player in game.remaining if implausibility(game, player)]:
        yield Text("owed.obstacle_holdings", players=some_of(game, flagged, _NAMES_SHOWN), number=flagged[0])
    if owed := owed_cards(game):
        yield Text("owed.obstacle_cards", cards=list(dict.fromkeys(each.card.id for each in owed)))
    for term in terms_with_unpaid_backers(game):
        yield Text("owed.obstacle_backers", term=term.number)
    if miscounted(game):
        yield Text("owed.obstacle_chips")
    if reporters := [review.player.number for review in waiting(reviews)]:
        yield Text("owed.obstacle_reports", players=some_of(game, reporters, _NAMES_SHOWN))


def left_open(game: Game, reviews: Reviews) -> list[Text]:
    """In full, all that staff should know before they finish."""
    reports = list(waiting_lines(reviews))
    return [*tally_doubts(game), *owed_lines(game), *reports, *([Text("owed.how_reports")] if reports else [])]


def finish_game(game_file: ElectionFile, accept: bool = False, seen: int | None = None) -> Receipt:
    """The receipt names the claims that were still waiting."""
    reader, left_out = ClaimReader(game_file), list[Text]()

    def entries(game: Game) -> list[Finish]:
        referee.check(game, Finish(accept))
        # Read under the writer's lock, so that no claim can arrive in between and go unnamed.
        reader.read()
        in_the_way = list(obstacles(game, reader.reviews))
        if in_the_way and not accept:
            raise Refusal("owed.cannot_finish", obstacles=in_the_way)
        if reports := list(waiting_lines(reader.reviews)):
            left_out.extend([*reports, Text("owed.reports_left_out")])
        return [Finish(accepted=bool(in_the_way or inexact_players(game)))]

    done = game_file.enter(entries, seen)
    return replace(done, warnings=[*done.warnings, *left_out])
