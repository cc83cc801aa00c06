"""Telling staff what a game file holds, and where any entries are that it has lost."""

from pathlib import Path

from staff.desk.kinds import desk_for, rules_for
from staff.desk.reports import reports_of
from staff.journal import backups
from staff.journal.backup_choice import further_backup
from staff.journal.store import Row
from staff.text import Refusal, Text


def contents_of(path: Path) -> Text:
    """Enough to tell one evening from another."""
    desk = desk_for(path)
    game, reports = desk.read(), reports_of(desk)
    records = desk.history.records
    return Text(
        "journal.contents",
        title=desk.title,
        players=len(reports.standings_data(game)["standings"]),
        phase=reports.summary(game),
        entries=len(records),
        time=f"{records[-1].at.astimezone():%Y-%m-%d %H:%M}",
    )


def left_behind(path: Path) -> list[Text]:
    further = further_backup(path, rules_for)
    return [Text("journal.further", backup=further.backup.path, entries=len(further.rows))] if further else []


def rescued(path: Path, kind: str, rows: list[Row]) -> Text:
    """Put rows that the file no longer has into a backup, and say how to bring them back."""
    try:
        return Text("journal.rescued", entries=len(rows), backup=backups.rescue(path, kind, rows))
    except (Refusal, OSError):
        return Text("journal.not_rescued", entries=len(rows), folder=backups.folder_beside(path))
