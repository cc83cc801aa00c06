"""The journal as sentences: every entry, and both versions of each correction."""

from collections.abc import Iterator, Sequence
from typing import Any

from staff.election.entries import Entry, Join, Reschedule
from staff.election.state import Game
from staff.journal.history import History, Record
from staff.journal.ledger import Written
from staff.locale import say
from staff.locale.layout import Table
from staff.text import Language, Text
from staff.views.narration import describe_all
from staff.views.receipts import slip_lines


def _sentences(history: History[Entry], record: Record[Entry], game: Game) -> list[object]:
    if record.target is not None:
        what = _sentences(history, history.record(record.target), game)[0]
        return [Text(f"log.{record.kind}", row=record.target, what=what)]
    if record.kind == "amend":
        return list(_amendments(history, record, game))
    return [describe_all(record.entries, game)]


def _amendments(history: History[Entry], record: Record[Entry], game: Game) -> Iterator[Text]:
    earlier: History[Entry] = History()
    for past in history.records[: record.id - 1]:
        earlier.add(past)
    was = earlier.in_force()
    for row, entries in record.replaces.items():
        old = describe_all(was[row], game)
        if entries and all(entry in entries for entry in was[row]):
            added = [entry for entry in entries if entry not in was[row]]
            yield Text("log.added", row=row, new=describe_all(added, game))
        elif entries:
            yield Text("log.amended", row=row, old=old, new=describe_all(entries, game))
        else:
            yield Text("log.struck", row=row, old=old)


def latest_sentence(history: History[Entry], game: Game) -> object:
    return _sentences(history, history.records[-1], game)[0]


def correction_lines(history: History[Entry], written: Written[Game, Entry]) -> list[object]:
    """What an undo, redo or amendment did, with any slips that must change hands again."""
    record = written.record
    source = history.record(record.target or record.id)
    # A player whose joining is taken back is known only to the earlier game.
    named = written.before if any(isinstance(entry, Join) for entry in source.entries) else written.after
    lines = _sentences(history, record, named if record.kind == "undo" else written.after)
    if source.kind == "amend" or any(isinstance(entry, Reschedule) for entry in source.entries):
        lines += slip_lines(written.before, written.after)
    return lines


def _fates(history: History[Entry]) -> dict[int, str]:
    """The rows that no longer stand as they were entered."""
    standing, in_force = {record.id for record in history.done}, history.in_force()
    fates = {}
    for record in history.records:
        if record.target is None and record.id not in standing:
            fates[record.id] = "undone"
        elif record.kind == "entry" and in_force[record.id] != record.entries:
            fates[record.id] = "amended"
    return fates


def log_table(history: History[Entry], records: Sequence[Record[Entry]], game: Game) -> Table:
    fates = _fates(history)
    rows: list[list[object]] = []
    for record in records:
        first, *rest = _sentences(history, record, game)
        if record.id in fates:
            first = Text(f"log.was_{fates[record.id]}", what=first)
        rows += [[record.id, f"{record.at:%Y-%m-%d %H:%M:%S}", first], *(["", "", more] for more in rest)]
    return Table("><<", [Text("column.entry"), Text("column.time"), Text("column.what")], rows)


def log_data(
    history: History[Entry], records: Sequence[Record[Entry]], game: Game, language: Language
) -> dict[str, Any]:
    fates = _fates(history)
    return {
        "entries": [
            {
                "entry": record.id,
                "time": record.at.isoformat(timespec="seconds"),
                "kind": record.kind,
                "text": " ".join(say(sentence, language) for sentence in _sentences(history, record, game)),
                "fate": fates.get(record.id),
            }
            for record in records
        ]
    }
