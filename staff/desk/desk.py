"""An election's game file, with the backup that follows each term."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from staff.desk.log import correction_lines
from staff.election import rules
from staff.election.entries import Enact, Entry, Finish, Setup
from staff.election.replay import Rows
from staff.election.state import Game
from staff.journal import backups
from staff.journal.codec import Codec
from staff.journal.history import History
from staff.journal.ledger import Ledger, Rulebook, Written
from staff.text import Language, Text
from staff.views.receipts import receipt

ELECTION: Rulebook[Game, Entry] = Rulebook(
    "election", Codec(rules.ENTRY_TYPES), rules.start, rules.check, rules.apply, rules.announced
)


class Receipt(Struct, frozen=True):
    """What to tell the scribe about something that is now safely recorded."""

    game: Game
    lines: Sequence[object]
    warnings: Sequence[Text] = ()


class Desk:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.ledger = Ledger(path, ELECTION)

    @property
    def history(self) -> History[Entry]:
        """As of the latest `read`."""
        return self.ledger.history

    @property
    def language(self) -> Language | None:
        """The game's language, once the file has been read."""
        setup = self.history.records[0].entries[0] if self.history.records else None
        return setup.language if isinstance(setup, Setup) else None

    def read(self) -> Game:
        return self.ledger.read()

    def create(self, setup: Setup) -> Game:
        self.ledger.create(setup)
        return self.read()

    def enter(self, make: Callable[[Game], Sequence[Entry]], seen: int | None = None) -> Receipt:
        written = self.ledger.enter(make, seen)
        entries, game = written.record.entries, written.after
        lines, warnings = receipt(written.before, game, entries)
        if any(isinstance(entry, Enact | Finish) for entry in entries):
            warnings += backups.back_up(self.path, "finish" if game.finished else f"term-{game.term_number}")[1]
        return Receipt(game, lines, warnings)

    def undo(self, seen: int | None = None) -> Receipt:
        return self._corrected(self.ledger.undo(seen))

    def redo(self, seen: int | None = None) -> Receipt:
        return self._corrected(self.ledger.redo(seen))

    def amend(self, replaces: Rows, seen: int) -> Receipt:
        done = self._corrected(self.ledger.amend(replaces, seen))
        return Receipt(done.game, done.lines, backups.back_up(self.path, "amend")[1])

    def _corrected(self, written: Written[Game, Entry]) -> Receipt:
        return Receipt(written.after, correction_lines(self.history, written))
