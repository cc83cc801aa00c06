"""Staff's verdict on chips reported from phones."""

from functools import partial

from staff.core.text import Refusal
from staff.election.actions.base import Action, Number
from staff.election.claims import table
from staff.election.claims.decisions import decision_text
from staff.election.claims.review import Review, Reviews
from staff.election.game_file import ElectionFile
from staff.election.rules.state import Game
from staff.journal.game_file import Receipt
from staff.journal.ledger import Seen
from staff.journal.previews import Preview


class Claims(Action, frozen=True):
    """To accept nobody's is to accept all that match."""

    accept: bool
    players: tuple[Number, ...] = ()

    def chosen(self, game: Game, reviews: Reviews) -> list[Review]:
        if not (self.accept or self.players):
            raise Refusal("host.whose_report")
        return (table.claims_to_accept if self.accept else table.waiting_from)(game, reviews, self.players)

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        reader = table.ClaimReader(game_file)
        chosen = self.chosen(reader.read(), reader.reviews)
        shown = [review.claim for review in chosen]
        write = partial(
            table.accept_claims if self.accept else table.reject_claims, game_file, self.players, shown=shown
        )
        return Preview([decision_text(review, self.accept) for review in chosen], write=write, basis=shown)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        return (table.accept_claims if self.accept else table.reject_claims)(game_file, self.players, seen)
