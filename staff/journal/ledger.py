"""A game file kept in step with its replay. Any game's rules can be plugged in."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from staff.core.text import Refusal, Text
from staff.journal import seat_backups, store
from staff.journal.codec import Codec
from staff.journal.history import History, Kind, Record
from staff.journal.noted_answers import Answered, note_answer
from staff.journal.store import Row, Store, to_json

S = TypeVar("S")
E = TypeVar("E")


# The revision that a writer was looking at. From a page it comes with the answer, which is noted with the record.
Seen = int | Answered


class OtherGame(Refusal):
    """The file holds another kind of game than the one that was asked for."""

    def __init__(self, path: Path, held: str, wanted: str) -> None:
        super().__init__("journal.other_game", path=path, game=held, wanted=wanted)
        self.held, self.wanted = held, wanted


class Stale(Refusal):
    """The game has moved on from the revision that the writer had seen."""


class Rulebook(Struct, Generic[S, E], frozen=True):
    name: str
    codec: Codec[E]
    start: Callable[[Any], S]
    check: Callable[[S, E], None]
    apply: Callable[[S, E], S]
    announced: Callable[[S], dict[str, Any]]
    # The settings that hold the keys to its private pages, and so outlast a restore.
    secrets: tuple[str, ...]
    # Whether a stored post says who holds a seat, and so outlasts a restore.
    is_seating: Callable[[str], bool] = lambda body: False

    def replay(self, entries: Sequence[E]) -> S:
        return reduce(self.apply, entries[1:], self.start(entries[0]))

    def entered(self, state: S, *entries: E) -> S:
        """Each entry is checked, and then applied."""
        for entry in entries:
            self.check(state, entry)
            state = self.apply(state, entry)
        return state

    def advanced(self, state: S | None, history: History[E], records: Sequence[Record[E]]) -> S:
        """Add the records to the history. Plain entries build on `state`; a correction needs a replay."""
        for record in records:
            history.add(record)
        if state is None or any(record.kind != "entry" for record in records):
            return self.replay(history.entries())
        return reduce(self.apply, (entry for record in records for entry in record.entries), state)


class Written(Struct, Generic[S, E], frozen=True):
    """A record that is safely on the disk, with the game before and after it."""

    record: Record[E]
    before: S
    after: S


class Ledger(Generic[S, E]):
    def __init__(self, path: Path, rules: Rulebook[S, E]) -> None:
        self.path = path
        self.rules = rules
        # Of the backup that the latest write called for, if it changed who holds a seat.
        self.backup_warnings: list[Text] = []
        self._forget()

    def _forget(self) -> None:
        self.history: History[E] = History()
        self._state: S | None = None
        # As stored. A file that is replaced gets a new list, so whoever holds this one keeps the old rows.
        self.rows: list[Row] = []

    @property
    def latest(self) -> S | None:
        """The game as it was last read."""
        return self._state

    def create(self, *entries: E) -> None:
        """The first is the set-up. They make the first row, which cannot be undone."""
        outcome = self.rules.announced(self.rules.replay(entries))
        store.create(self.path, self.rules.name, self._row(Record(1, _now(), "entry", entries, outcome=outcome)))

    def read(self) -> S:
        """The game as the file has it now."""
        with store.opened(self.path) as file:
            return self.catch_up(file)

    def catch_up(self, file: Store) -> S:
        rows = file.rows_from(max(1, self.history.revision))
        if self._state is not None and rows[:1] == self.rows[-1:]:
            del rows[0]
            if not rows:
                return self._state
        else:
            # This is the first reading, or a backup has been put in the file's place.
            rows = file.rows_from(1) if self.history.revision > 1 else rows
            self._forget()
            if (game := file.setting("game")) != self.rules.name:
                raise OtherGame(self.path, str(game), self.rules.name)
        try:
            self._state = self.rules.advanced(self._state, self.history, [self._record(row) for row in rows])
        except (LookupError, ValueError, TypeError, Refusal):
            self._forget()
            raise Refusal("journal.unreadable", path=self.path) from None
        self.rows += rows
        return self._state

    def enter(self, make: Callable[[S], Sequence[E]], seen: Seen | None = None) -> Written[S, E]:
        """Check and append the entries that `make` gives for the latest game.

        `seen` is the revision that the scribe was looking at, if the entry depends on it.
        """
        with self.transaction(seen) as (file, state):
            return self.enter_in(file, state, make(state))

    def enter_in(self, file: Store, state: S, entries: Sequence[E]) -> Written[S, E]:
        self.rules.entered(state, *entries)
        return self._append(file, state, self._next("entry", entries=tuple(entries)))

    def amend(self, replaces: Mapping[int, tuple[E, ...]], seen: Seen) -> Written[S, E]:
        """Replace earlier rows. The caller has replayed the result against revision `seen`."""
        with self.transaction(seen) as (file, state):
            return self._append(file, state, self._next("amend", replaces=replaces))

    def undo(self, rows_of: Callable[[S], Sequence[int]], seen: Seen | None = None) -> list[Written[S, E]]:
        """Take back the rows that `rows_of` gives for the latest game, in its order, or none of them."""
        with self.transaction(seen) as (file, state):
            written = []
            for row in rows_of(state):
                written.append(self._append(file, state, self._next("undo", target=row)))
                state = written[-1].after
            return written

    def redo(self, seen: Seen | None = None) -> Written[S, E]:
        with self.transaction(seen) as (file, state):
            if not self.history.undone:
                raise Refusal("journal.nothing_to_redo")
            return self._append(file, state, self._next("redo", target=self.history.undone[-1].id))

    @contextmanager
    def transaction(self, seen: Seen | None = None) -> Iterator[tuple[Store, S]]:
        """The file under the writer's lock, and the game as it has it."""
        revision = None
        try:
            with store.opened(self.path, write=True) as file:
                state = self.catch_up(file)
                revision = self.history.revision
                if (seen.revision if isinstance(seen, Answered) else seen) not in (None, revision):
                    raise Stale("journal.stale")
                yield file, state
                if isinstance(seen, Answered):
                    note_answer(file, seen, revision + 1 if self.history.revision > revision else None)
        except BaseException:
            # A record that was not committed must not live on in memory.
            if revision not in (None, self.history.revision):
                self._forget()
            raise
        self.backup_warnings = seat_backups.after_commit(file)

    def _next(self, kind: Kind, **content: Any) -> Record[E]:
        return Record(self.history.revision + 1, _now(), kind, **content)

    def _append(self, file: Store, before: S, record: Record[E]) -> Written[S, E]:
        after = self._state = self.rules.advanced(before, self.history, [record])
        record = self.history.records[-1] = replace(record, outcome=self.rules.announced(after))
        self.rows.append(self._row(record))
        file.append(self.rows[-1])
        return Written(record, before, after)

    def _row(self, record: Record[E]) -> Row:
        body = self.rules.codec.encode(
            {"entry": record.entries, "amend": record.replaces}.get(record.kind, record.target)
        )
        return Row(record.id, record.at.isoformat(), record.kind, body, to_json(record.outcome))

    def _record(self, row: Row) -> Record[E]:
        codec = self.rules.codec
        return Record(
            row.id,
            datetime.fromisoformat(row.at),
            cast(Kind, row.kind),
            entries=codec.entries(row.body) if row.kind == "entry" else (),
            replaces=codec.entries_by_row(row.body) if row.kind == "amend" else {},
            target=int(row.body) if row.kind in ("undo", "redo") else None,
            outcome=json.loads(row.outcome),
        )


def _now() -> datetime:
    return datetime.now().astimezone()
