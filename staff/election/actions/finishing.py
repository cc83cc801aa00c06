"""Finishing the game, which waits for whatever could still make the results wrong, unless staff overrule that."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Doubts
from staff.election.claims.listing import waiting_lines
from staff.election.claims.review import Reviews, waiting
from staff.election.claims.table import ClaimReader
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.holdings import flagged_players, inexact_players
from staff.election.rules.manual_cards import owed_cards
from staff.election.rules.owed_chips import miscounted
from staff.election.rules.payouts import terms_with_unpaid_backers
from staff.election.rules.state import Game
from staff.election.views.loose_ends import owed_lines
from staff.election.views.narration import some_of
from staff.election.views.previews import tally_doubts
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview

_NAMES_SHOWN = 5


def obstacles(game: Game, reviews: Reviews) -> Iterator[Text]:
    """Each in a few words. A total that differs is none, so long as every holding is possible."""
    if flagged := flagged_players(game, is_final=True):
        yield Text("owed.obstacle_holdings", players=some_of(game, flagged, _NAMES_SHOWN), number=flagged[0])
    if owed := owed_cards(game):
        cards = list(dict.fromkeys(each.card.id for each in owed))
        yield Text("owed.obstacle_cards" if cards[1:] else "owed.obstacle_card", cards=cards)
    for term in terms_with_unpaid_backers(game):
        yield Text("owed.obstacle_backers", term=term.number)
    if miscounted(game):
        yield Text("owed.obstacle_chips")
    if reporters := [review.player.number for review in waiting(reviews)]:
        yield Text("owed.obstacle_reports", players=some_of(game, reporters, _NAMES_SHOWN))


def left_open(game: Game, reviews: Reviews) -> list[Text]:
    """In full, all that staff should know before they finish."""
    reports = list(waiting_lines(reviews))
    return [
        *tally_doubts(game, is_final=True),
        *owed_lines(game),
        *reports,
        *([Text("owed.how_reports")] if reports else []),
    ]


class Finish(Action, frozen=True):
    # Whether staff overrule what is in the way, and take the estimates where a holding is not certain.
    accept: bool = True

    def doubts(self, game_file: ElectionFile, game: Game) -> Doubts | None:
        """What `accept` would overrule."""
        reader = ClaimReader(game_file)
        game = reader.read()
        referee.check(game, e.Finish())
        in_the_way = any(obstacles(game, reader.reviews))
        return Doubts(left_open(game, reader.reviews), Text("owed.finish_anyway")) if in_the_way else None

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        reader = ClaimReader(game_file)
        game = reader.read()
        referee.check(game, e.Finish(self.accept))
        inexact = [player.number for player in inexact_players(game)]
        warnings = [Text("host.uncertain", count=len(inexact), players=some_of(game, inexact))] if inexact else []
        warnings += left_open(game, reader.reviews)
        basis = [review.claim for review in waiting(reader.reviews)]
        return Preview([Text("host.finish")], warnings, partial(self.do, game_file), basis)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        """The receipt names the claims that were still waiting."""
        reader = ClaimReader(game_file)
        with game_file.ledger.transaction(seen) as (file, _):
            # Read under the writer's lock, so that no claim can arrive in between and go unnamed.
            game = reader.catch_up(file)
            referee.check(game, e.Finish(self.accept))
            in_the_way = list(obstacles(game, reader.reviews))
            if in_the_way and not self.accept:
                raise Refusal("owed.cannot_finish", obstacles=in_the_way)
            written = game_file.ledger.enter_in(file, game, [e.Finish(bool(in_the_way or inexact_players(game)))])
        done, reports = game_file.recorded(written), list(waiting_lines(reader.reviews))
        return replace(done, warnings=[*done.warnings, *reports, *([Text("owed.reports_left_out")] if reports else [])])
