"""Telling staff what a game file holds, and where any entries are that it has lost."""

from pathlib import Path
from typing import Any

from staff.core.text import Refusal, Text
from staff.journal.backup_choice import further_backup
from staff.journal.backup_folder import folder_beside
from staff.journal.game_file import GameFile
from staff.journal.restoring import rescue
from staff.journal.store import Row


def contents_of(game_file: GameFile[Any, Any]) -> Text:
    """Enough to tell one evening from another."""
    game, outputs = game_file.read(), game_file.outputs()
    records = game_file.history.records
    return Text(
        "journal.contents",
        title=game_file.title,
        players=outputs.head_count(game),
        phase=outputs.summary(game),
        entries=len(records),
        time=f"{records[-1].at.astimezone():%Y-%m-%d %H:%M}",
    )


def left_behind(game_file: GameFile[Any, Any]) -> list[Text]:
    further = further_backup(game_file.path, lambda _: game_file.rules)
    return [Text("journal.further", backup=further.backup.path, entries=len(further.rows))] if further else []


def rescued(path: Path, kind: str, rows: list[Row]) -> Text:
    """Put rows that the file no longer has into a backup, and say how to bring them back."""
    try:
        return Text("journal.rescued", entries=len(rows), backup=rescue(path, kind, rows))
    except (Refusal, OSError):
        return Text("journal.not_rescued", entries=len(rows), folder=folder_beside(path))
