"""A folder of backups: how they are named, what each holds, and the note of whose folder it is."""

import os
import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from staff.core.disk import drafted
from staff.core.text import Refusal
from staff.journal import store
from staff.journal.store import Busy, Row

SECOND_FOLDER = "backup_folder"
BEFORE_RESTORE = "before-restore"
MANUAL = "manual"
SEATS = "seats"
TIME = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(\d{8}-\d{6})-([0-9a-f]+)-r(\d+)-(.+)\.staff")
_NOTE = "game.json"


class Backup(Struct, frozen=True, order=True):
    """What a backup's name says. `at` is in whatever time zone the laptop had, so nothing is decided by it."""

    at: datetime
    revision: int
    reason: str
    game_id: str
    path: Path


class Owner(Struct, frozen=True):
    """The game at a path. A note beside the backups repeats it, for when the game file cannot say."""

    game_id: str | None = None
    second_folder: str | None = None


class Progress(NamedTuple):
    """Of two copies of the same entries, the greater is the later. Formats 1 and 2 counted only the posts."""

    seating: int = 0
    writes: int = 0
    posts: int = 0


def progress_of(path: Path) -> Progress:
    with suppress(Refusal), store.opened(path) as file:
        return Progress(file.seating, file.setting(store.WRITES, 0), file.setting("posts", 0))
    return Progress()


def folder_beside(game: Path) -> Path:
    return game.with_name(f"{game.stem}.backups")


def made_folder_beside(game: Path) -> Path:
    with suppress(OSError):
        folder_beside(game).mkdir(exist_ok=True)
    return folder_beside(game)


def backup_name(folder: Path, game_id: str, revision: int, reason: str) -> str:
    """Never that of an earlier backup, which may hold other posts or, after a restore, other entries."""
    times = (datetime.now() + timedelta(seconds=later) for later in count())
    names = (f"{at:{TIME}}-{game_id}-r{revision:04}-{reason}.staff" for at in times)
    return next(name for name in names if not os.path.lexists(folder / name))


def backups_in(folder: Path) -> list[Backup]:
    found = []
    for path in folder.glob("*.staff"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(match[1], TIME), int(match[3]), match[4], match[2], path))
    return found


def row_of(path: Path, revision: int) -> Row | None:
    """None if the file does not go that far, or cannot be read."""
    with suppress(Refusal), store.opened(path) as file:
        return file.row(revision)
    return None


def leads_to(backup: Backup, rows: list[Row]) -> bool:
    """Whether these rows hold all of the backup's. A row has the microsecond of its writing, so the last one tells."""
    return 0 < backup.revision <= len(rows) and row_of(backup.path, backup.revision) == rows[backup.revision - 1]


def owner_in(path: Path) -> Owner | None:
    """None if the file cannot be read. One that is only locked is refused, since it must not pass for a wreck."""
    try:
        with store.opened(path) as file:
            return Owner(file.setting("id"), file.setting(SECOND_FOLDER))
    except Busy:
        raise
    except Refusal:
        return None


def noted_owner(game: Path) -> Owner | None:
    with suppress(OSError, ValueError):
        return msgspec.json.decode((folder_beside(game) / _NOTE).read_bytes(), type=Owner)
    return None


def note_owner(game: Path, owner: Owner) -> None:
    if noted_owner(game) != owner:
        with suppress(Refusal), drafted(made_folder_beside(game) / _NOTE) as draft:
            draft.write_bytes(msgspec.json.encode(owner))
