"""Which entries are in force. Undo, redo and amend are records too, so no row is ever changed."""

from bisect import bisect_left, insort
from collections.abc import Mapping
from datetime import datetime
from operator import attrgetter
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

E = TypeVar("E")
Kind = Literal["entry", "amend", "undo", "redo"]
_ID = attrgetter("id")


class Record(Struct, Generic[E], frozen=True):
    """One row of the journal: what one command did."""

    id: int
    at: datetime
    kind: Kind
    entries: tuple[E, ...] = ()
    # For `amend`: the entries that now stand for earlier rows, and under its own id any that it adds at the end.
    replaces: Mapping[int, tuple[E, ...]] = {}
    # For `undo` and `redo`: the row taken back or restored.
    target: int | None = None
    outcome: Mapping[str, Any] = {}


class History(Generic[E]):
    def __init__(self) -> None:
        self.records: list[Record[E]] = []
        self.done: list[Record[E]] = []
        self.undone: list[Record[E]] = []

    @property
    def revision(self) -> int:
        return len(self.records)

    def record(self, row: int) -> Record[E]:
        return self.records[row - 1]

    def add(self, record: Record[E]) -> None:
        self.records.append(record)
        if record.kind == "undo":
            self.undone.append(self.done.pop(bisect_left(self.done, record.target or 0, key=_ID)))
        elif record.kind == "redo":
            insort(self.done, self.undone.pop(), key=_ID)
        else:
            self.done.append(record)
            self.undone.clear()

    def entries(self) -> list[E]:
        """The entries in force as one list, the set-up first."""
        return [entry for row in self.in_force().values() for entry in row]

    def in_force(self) -> dict[int, tuple[E, ...]]:
        """The entries to replay, by row, oldest first."""
        rows: dict[int, tuple[E, ...]] = {}
        for record in self.done:
            rows.update(record.replaces if record.kind == "amend" else {record.id: record.entries})
        return rows
