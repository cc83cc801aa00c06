"""What can be done to a game file of any kind: entries, undo and redo, each with its receipt and any backup."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from staff.core.questions import Question, Value
from staff.core.text import Language, Refusal, Text
from staff.journal import backups
from staff.journal.history import History, Record
from staff.journal.ledger import Ledger, Rulebook, Seen, Written
from staff.journal.log import Describe, sentences
from staff.journal.outputs import Outputs

S = TypeVar("S")
E = TypeVar("E")


class Receipt(Struct, frozen=True):
    """What to tell the scribe about something that is now safely recorded."""

    game: Any
    lines: Sequence[object]
    warnings: Sequence[Text] = ()


class WayToUndo(Struct, frozen=True):
    """A row that can be taken back, and the later rows that could not stand without it."""

    row: int
    text: object
    stranded: Sequence[int] = ()
    with_it: Sequence[Text] = ()


class WhichUndo(Refusal):
    """Players' entries lie on top of staff's, so either may be meant."""

    def __init__(self, theirs: WayToUndo, ours: WayToUndo) -> None:
        facts = {"their_row": theirs.row, "theirs": theirs.text, "our_row": ours.row, "ours": ours.text}
        super().__init__("log.undo_unclear_both" if ours.stranded else "log.undo_unclear", **facts, rows=ours.stranded)
        self.ways = (theirs, ours)


class GameFile(Generic[S, E]):
    """A game gives its `rules` and `title`, and fills in the methods that come first. Its set-up has a `language`."""

    rules: Rulebook[S, E]
    title: Text

    def describe(self, entries: Sequence[E], game: S) -> object:
        """One command's entries as a sentence for the log. `game` may be from any time after them."""
        raise NotImplementedError

    def receipt(self, written: Written[S, E]) -> Receipt:
        raise NotImplementedError

    def hint(self, game: S) -> object:
        """What comes next, for a scribe who types commands."""
        raise NotImplementedError

    def questions(self, game: S) -> Iterable[Question[Any]]:
        """All that are open, the most pressing first."""
        raise NotImplementedError

    def entries_for(self, game: S, question: Question[Any], answer: Sequence[Value]) -> Sequence[E]:
        """What an answer to an open question records."""
        raise NotImplementedError

    def milestone(self, written: Written[S, E]) -> str | None:
        """The name of the backup that this record calls for, if any."""
        raise NotImplementedError

    def outputs(self) -> Outputs[S, E]:
        """Imported only when asked for, since an entry needs none of them."""
        raise NotImplementedError

    def is_by_players(self, record: Record[E]) -> bool:
        """Whether it was entered behind staff's back, so that their undo may be meant for an earlier one."""
        return False

    def stranded_without(self, record: Record[E]) -> Sequence[int]:
        """The players' later rows that depend on this one."""
        return ()

    def __init__(self, path: Path) -> None:
        self.path = path
        self.ledger = Ledger(path, self.rules)

    @property
    def history(self) -> History[E]:
        """As of the latest `read`."""
        return self.ledger.history

    @property
    def language(self) -> Language | None:
        """The game's language, once the file has been read."""
        return getattr(self.history.records[0].entries[0], "language", None) if self.history.records else None

    @property
    def own_words(self) -> Sequence[str]:
        """Catalogues with this game's own wording of messages to staff, once the file has been read."""
        return ()

    def describer(self, game: S) -> Describe[E]:
        return partial(self.describe, game=game)

    def latest_sentence(self, game: S) -> object:
        return sentences(self.history, self.history.records[-1], self.describer(game))[0]

    def read(self) -> S:
        return self.ledger.read()

    def create(self, *entries: E) -> S:
        self.ledger.create(*entries)
        return self.read()

    def enter(self, make: Callable[[S], Sequence[E]], seen: Seen | None = None) -> Receipt:
        return self.recorded(self.ledger.enter(make, seen))

    def recorded(self, written: Written[S, E]) -> Receipt:
        """The receipt for entries that are on the disk, after any backup that they call for."""
        receipt = self.receipt(written)
        milestone = self.milestone(written)
        failures = backups.back_up(self.path, milestone)[1] if milestone else self.ledger.backup_warnings
        return Receipt(receipt.game, receipt.lines, [*receipt.warnings, *failures])

    def way_to_undo(self, game: S, row: int | None = None) -> WayToUndo:
        """Without `row` it is the latest, unless that is the players' and staff have one beneath it."""
        standing = self.history.done[:0:-1]
        theirs = list(takewhile(self.is_by_players, standing))
        within_reach = {record.id: record for record in standing[: len(theirs) + 1]}
        if not within_reach:
            raise Refusal("journal.nothing_to_undo")
        if row is None and 0 < len(theirs) < len(standing):
            raise WhichUndo(self._way(game, theirs[0]), self._way(game, standing[len(theirs)]))
        if row is not None and row not in within_reach:
            raise Refusal("log.undo_out_of_reach", row=row, latest=standing[0].id)
        return self._way(game, within_reach[row or standing[0].id])

    def _way(self, game: S, record: Record[E]) -> WayToUndo:
        def sentence(row: int) -> object:
            return sentences(self.history, self.history.record(row), self.describer(game))[0]

        stranded = self.stranded_without(record)
        with_it = [Text("log.undo_with_it", what=sentence(row)) for row in stranded]
        return WayToUndo(record.id, sentence(record.id), stranded, with_it)

    def undo(self, seen: Seen | None = None, row: int | None = None) -> Receipt:
        def rows_of(game: S) -> list[int]:
            way = self.way_to_undo(game, row)
            return [*reversed(way.stranded), way.row]

        *others, main = map(self.corrected, self.ledger.undo(rows_of, seen))
        return Receipt(main.game, [*main.lines, *(line for each in others for line in each.lines)], main.warnings)

    def redo(self, seen: Seen | None = None) -> Receipt:
        done, undone = self.corrected(self.ledger.redo(seen)), self.history.undone
        if not (undone and self.is_by_players(undone[-1])):
            return done
        left = sentences(self.history, undone[-1], self.describer(done.game))[0]
        return Receipt(done.game, done.lines, [*done.warnings, Text("log.redo_more", what=left)])

    def corrected(self, written: Written[S, E]) -> Receipt:
        return Receipt(written.after, sentences(self.history, written.record, self.describer(written.after)))
