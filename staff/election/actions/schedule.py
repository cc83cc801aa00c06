"""Who stands when."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.text import Text
from staff.election.actions.base import Action, Doubts, Number
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.state import Game
from staff.election.schedule import changes
from staff.election.views.receipts import odd_lineup
from staff.journal.previews import Choice, Preview


class Lineup(Action, frozen=True):
    """Opens the next term, with these candidates or else with those who are due."""

    players: tuple[Number, ...]
    # Whether it may be a term beyond the schedule's last.
    extra: bool = True

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.open_term(game, self.players, self.extra)

    def doubts(self, game_file: ElectionFile, game: Game) -> Doubts | None:
        if not changes.is_odd_lineup(game, self.players):
            return None
        referee.enter(game, *self.entries(game))
        return Doubts(*odd_lineup(game, self.players))


class DropOut(Action, frozen=True):
    player: Number
    later: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.drop_out(game, self.player, self.later)

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        other = Choice(Text("host.not_later" if self.later else "host.later"), replace(self, later=not self.later))
        return replace(super().preview(game_file, game), choices=[other])


class Swap(Action, frozen=True):
    player: Number
    other: Number
    term: Number | None = None

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.swap_terms(game, self.player, self.other, self.term)


class EvenOut(Action, frozen=True):
    afresh: bool = False

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return changes.plan_afresh(game) if self.afresh else changes.even_out(game)
