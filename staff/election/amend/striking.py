"""Striking a row out of the log: what goes with it, and what has to stay."""

from collections.abc import Sequence

from staff.core.text import Refusal
from staff.election.amend.rows import Rows, game_before
from staff.election.rules.entries import (
    Count,
    CountChips,
    Entry,
    Janken,
    KeepProcedure,
    KeepWinners,
    OpenTerm,
    Reschedule,
    Setup,
)


def strike(history: Rows, row: int, entered: Sequence[Entry] = ()) -> Rows:
    """`entered` is the row as it was first written. What other amendments have put beside that stays."""
    if not history.get(row) or isinstance(history[row][0], Setup):
        raise Refusal("amend.cannot_strike", row=row)
    entries = history[row]
    later = [entry for each in history if each > row for entry in history[each]]
    kept = _added(entries, entered) if entered else []
    for entry in entries:
        if isinstance(entry, Reschedule) and len(entries) == 1:
            _check_unbuilt_on(history, row, entry, later)
        elif isinstance(entry, Reschedule) and any(isinstance(each, Reschedule | OpenTerm) for each in later):
            # The room has gone by these slips since. The replay mends what is left of the schedule.
            kept.append(entry)
    if len(kept) == len(entries):
        raise Refusal("amend.cannot_strike", row=row)
    return {row: tuple(entry for entry in entries if entry in kept)}


def _added(entries: Sequence[Entry], entered: Sequence[Entry]) -> list[Entry]:
    def subject(entry: Entry) -> tuple[type[Entry], int | None]:
        return type(entry), entry.player if isinstance(entry, CountChips) else None

    own = {subject(entry) for entry in entered}
    added = [entry for entry in entries if subject(entry) not in own]
    if any(isinstance(entry, Count) for entry in entered):
        return [entry for entry in added if not isinstance(entry, Janken | KeepWinners | KeepProcedure)]
    return added


def _check_unbuilt_on(history: Rows, row: int, entry: Reschedule, later: Sequence[Entry]) -> None:
    before = game_before(history, row).upcoming
    played = sum(isinstance(each, OpenTerm) for each in later)
    is_used = before[:played] != entry.upcoming[:played] or (played and len(before) != len(entry.upcoming))
    if is_used or any(isinstance(each, Reschedule) for each in later):
        raise Refusal("amend.schedule_moved_on", row=row)
