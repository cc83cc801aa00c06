"""The journal as sentences: every entry, and both versions of each correction."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from staff.core.text import Language, Text
from staff.journal.history import History, Record
from staff.locale import say
from staff.locale.layout import Table

E = TypeVar("E")
# Words one command's entries.
Describe = Callable[[Sequence[E]], object]


def sentences(history: History[E], record: Record[E], describe: Describe[E]) -> list[object]:
    if record.target is not None:
        what = sentences(history, history.record(record.target), describe)[0]
        return [Text(f"log.{record.kind}", row=record.target, what=what)]
    if record.kind == "amend":
        return list(_amendments(history, record, describe))
    return [describe(record.entries)]


def _amendments(history: History[E], record: Record[E], describe: Describe[E]) -> Iterator[Text]:
    earlier: History[E] = History()
    for past in history.records[: record.id - 1]:
        earlier.add(past)
    was = earlier.in_force()
    for row, entries in record.replaces.items():
        if row == record.id:
            yield Text("log.own", new=describe(entries))
            continue
        old = describe(was[row])
        moved_to = [each for each, others in record.replaces.items() if all(entry in others for entry in was[row])]
        if entries and all(entry in entries for entry in was[row]):
            added = [entry for entry in entries if entry not in was[row]]
            yield Text("log.added", row=row, new=describe(added))
        elif entries and all(entry in was[row] for entry in entries):
            yield Text("log.struck", row=row, old=describe([entry for entry in was[row] if entry not in entries]))
        elif entries:
            yield Text("log.amended", row=row, old=old, new=describe(entries))
        elif moved_to:
            yield Text("log.moved", row=row, to=moved_to[0], old=old)
        else:
            yield Text("log.struck", row=row, old=old)


def _fates(history: History[E]) -> dict[int, str]:
    """The rows that no longer stand as they were entered."""
    standing, in_force = {record.id for record in history.done}, history.in_force()
    fates = {}
    for record in history.records:
        if record.target is None and record.id not in standing:
            fates[record.id] = "undone"
        elif record.kind == "entry" and in_force[record.id] != record.entries:
            fates[record.id] = "amended"
    return fates


def log_table(history: History[E], records: Sequence[Record[E]], describe: Describe[E]) -> Table:
    fates = _fates(history)
    rows: list[list[object]] = []
    for record in records:
        first, *rest = sentences(history, record, describe)
        if record.id in fates:
            first = Text(f"log.was_{fates[record.id]}", what=first)
        rows += [[record.id, f"{record.at:%Y-%m-%d %H:%M:%S}", first], *(["", "", more] for more in rest)]
    return Table("><<", [Text("column.entry"), Text("column.time"), Text("column.what")], rows)


def log_data(
    history: History[E],
    records: Sequence[Record[E]],
    describe: Describe[E],
    language: Language,
    instead: Sequence[str] = (),
) -> dict[str, Any]:
    fates = _fates(history)
    return {
        "entries": [
            {
                "entry": record.id,
                "time": record.at.isoformat(timespec="seconds"),
                "kind": record.kind,
                "text": " ".join(say(each, language, instead) for each in sentences(history, record, describe)),
                "fate": fates.get(record.id),
            }
            for record in records
        ]
    }
