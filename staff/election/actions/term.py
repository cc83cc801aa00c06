"""What staff enter for a term out of its turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Number, entering
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import guards, referee
from staff.election.rules.state import Game
from staff.journal.previews import Choice, Preview


class Pledge(Action, frozen=True):
    player: Number
    cards: tuple[str, ...]
    # Whether it is handed in for their next term.
    ahead: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [
            e.HandIn(self.player, self.cards) if self.ahead else e.Pledge(game.term_number, self.player, self.cards)
        ]


class CountHands(Action, frozen=True):
    """A show of hands, which a paperless game may fall back on too."""

    votes: tuple[Number, ...]
    accept: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        term = guards.open_term(game)
        return [
            e.Count(term.number, term.candidates, self.votes, self.accept and sum(self.votes) != len(game.voters(term)))
        ]

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        accepted = replace(self, accept=True)
        # This meets every refusal but that of a wrong sum.
        shown = entering(game_file, game, accepted.entries(game))
        try:
            referee.enter(game, *self.entries(game))
        except Refusal as wrong_sum:
            return Preview([], [wrong_sum.text], choices=[Choice(Text("host.accept_sum"), accepted)])
        return shown
