"""The evening as a whole: its title, its speeches, and ending it early."""

from collections.abc import Sequence

from msgspec.structs import replace

from staff.core.parsing import tidy
from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Doubts, Number, entering
from staff.election.game_file import ElectionFile
from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.rules.state import Game
from staff.election.schedule.fit import house_entry
from staff.election.views.loose_ends import owed_lines
from staff.election.views.refits import who_would_be_short
from staff.journal.previews import Preview


class Title(Action, frozen=True):
    title: str

    def entries(self, game: Game) -> Sequence[e.Entry]:
        return [e.SetTitle(tidy(self.title))]


class Speeches(Action, frozen=True):
    seconds: Number

    def entries(self, game: Game) -> Sequence[e.Entry]:
        if self.seconds == game.house.speech_seconds:
            raise Refusal("time.same_speech", seconds=self.seconds)
        return [replace(house_entry(game), speech_seconds=self.seconds)]


class End(Action, frozen=True):
    # Whether an open term may be given up.
    abandon: bool = True

    def entries(self, game: Game) -> Sequence[e.Entry]:
        if game.open_term and not self.abandon:
            raise Refusal("turn.abandon_term", term=game.term_number)
        return [e.EndEarly()]

    def doubts(self, game_file: ElectionFile, game: Game) -> Doubts | None:
        short = who_would_be_short(game, referee.enter(game, *self.entries(game)))
        return Doubts(short, Text("time.ask_end")) if short else None

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        doubts = self.doubts(game_file, game)
        # The receipt's own warnings would name the same players again.
        warnings = [*(doubts.warnings if doubts else ()), *owed_lines(game)]
        return replace(entering(game_file, game, self.entries(game)), warnings=warnings)
