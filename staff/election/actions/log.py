"""Taking back, and putting back."""

from functools import partial

from staff.core.text import Refusal, Text
from staff.election.actions.base import Action, Number
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Reschedule
from staff.election.rules.state import Game
from staff.election.views.refits import cost_in_paper
from staff.journal.game_file import Receipt, WhichUndo
from staff.journal.ledger import Seen
from staff.journal.log import sentences
from staff.journal.previews import Choice, Preview


class Undo(Action, frozen=True, omit_defaults=True):
    # Needed only where players' entries lie on top of staff's.
    row: Number | None = None

    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        try:
            way = game_file.way_to_undo(game, self.row)
        except WhichUndo as which:
            choices = [Choice(way.text, Undo(way.row), way.with_it) for way in which.ways]
            return Preview([Text("log.undo_which")], choices=choices)
        history = game_file.history
        lines = [*sentences(history, history.record(way.row), game_file.describer(game))]
        if not game.paperless and any(isinstance(each, Reschedule) for each in history.record(way.row).entries):
            kept = [each for row, entries in history.in_force().items() if row != way.row for each in entries]
            lines += cost_in_paper(game, game_file.rules.replay(kept))
        return Preview(lines, way.with_it, partial(Undo(way.row).do, game_file))

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        return game_file.undo(seen, self.row)


class Redo(Action, frozen=True):
    def preview(self, game_file: ElectionFile, game: Game) -> Preview:
        history = game_file.history
        if not history.undone:
            raise Refusal("journal.nothing_to_redo")
        return Preview(sentences(history, history.undone[-1], game_file.describer(game)), write=game_file.redo)

    def do(self, game_file: ElectionFile, seen: Seen | None = None) -> Receipt:
        return game_file.redo(seen)
