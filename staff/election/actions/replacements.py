"""What entries have replaced, for whoever made the earlier ones on another screen."""

from staff.core.text import Text
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Entry
from staff.election.rules.state import Game
from staff.election.views.replacing import replacements
from staff.journal.history import History


class Replacements:
    """Follows a game file that someone else reads."""

    def __init__(self, game_file: ElectionFile) -> None:
        self._game_file = game_file
        self._start_again()

    def _start_again(self) -> None:
        self._history = History[Entry]()
        self._game: Game | None = None
        self._found: list[tuple[int, Text]] = []

    def since(self, revision: int) -> list[tuple[int, Text]]:
        """Each with its row, as of the file's latest reading. One that has been undone is left out."""
        history, known = self._game_file.history, self._history.revision
        if history.records[max(0, known - 1) : known] != self._history.records[-1:]:
            self._start_again()
        for record in history.records[self._history.revision :]:
            for old, new in replacements(self._game, record.entries) if self._game else ():
                self._found.append((record.id, Text("receipt.replaced_elsewhere", old=old, new=new)))
            self._game = self._game_file.rules.advanced(self._game, self._history, [record])
        standing = {record.id for record in history.done}
        return [(row, text) for row, text in self._found if row > revision and row in standing]
