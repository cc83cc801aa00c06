"""Backups: complete game files, each named for its time, revision and reason."""

import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Struct

from staff.disk import staged, write_refusal
from staff.journal import store
from staff.journal.audit import intact
from staff.journal.ledger import Rulebook
from staff.text import Refusal, Text

_SECOND_FOLDER = "backup_folder"
_NAME = re.compile(r"(\d{8}-\d{6})-([0-9a-f]+)-r(\d+)-(.+)\.staff")
_TIME = "%Y%m%d-%H%M%S"
BEFORE_RESTORE = "before-restore"
# Gives the rules of whichever game a file holds.
RulesFor = Callable[[Path], Rulebook[Any, Any]]


class Backup(Struct, frozen=True, order=True):
    at: datetime
    revision: int
    reason: str
    game_id: str
    path: Path


def folder_beside(game: Path) -> Path:
    return game.with_name(f"{game.stem}.backups")


def set_second_folder(game: Path, folder: Path | None) -> None:
    with store.opened(game, write=True) as file:
        file.set_setting(_SECOND_FOLDER, folder and str(folder.absolute()))


def back_up(game: Path, reason: str) -> tuple[list[Path], list[Text]]:
    """The copies made, and a warning for each that failed: a backup never stops the game."""
    copies, warnings = [], []
    try:
        with store.opened(game) as file:
            [(revision,)] = file.db.execute("select max(id) from journal").fetchall()
            name = f"{datetime.now():{_TIME}}-{file.setting('id')}-r{revision:04}-{reason}.staff"
            second = file.setting(_SECOND_FOLDER)
            beside = _made(folder_beside(game)) / name
            try:
                with staged(beside) as draft:
                    file.copy_to(draft)
                copies.append(beside)
            except Refusal:
                warnings.append(Text("journal.backup_failed", folder=beside.parent))
    except Refusal as refusal:
        return copies, [refusal.text]
    if second:
        try:
            # This folder is never made: if it is gone, so is the stick.
            with staged(Path(second) / name) as draft:
                # From the first copy if there is one, so that a slow stick does not keep the game locked.
                if copies:
                    shutil.copyfile(copies[0], draft)
                else:
                    with store.opened(game) as file:
                        file.copy_to(draft)
            copies.append(Path(second) / name)
        except Refusal:
            warnings.append(Text("journal.second_backup_failed", folder=second))
    return copies, warnings


def _made(folder: Path) -> Path:
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    return folder


def find_backups(game: Path, folder: Path | None = None) -> list[Backup]:
    """This game's backups, newest first. If the game cannot be read, those of any game in the folder."""
    game_id = second = None
    with suppress(Refusal), store.opened(game) as file:
        game_id, second = file.setting("id"), file.setting(_SECOND_FOLDER)
    folders = [folder] if folder else [folder_beside(game), *([Path(second)] if second else [])]
    found: dict[str, Backup] = {}
    for path in (path for folder in folders for path in folder.glob("*.staff")):
        match = _NAME.fullmatch(path.name)
        if match and game_id in (None, match[2]):
            with suppress(ValueError):
                at = datetime.strptime(match[1], _TIME)
                found.setdefault(path.name, Backup(at, int(match[3]), match[4], match[2], path))
    return sorted(found.values(), reverse=True)


def newest_sound_backup(game: Path, rules_for: RulesFor, folder: Path | None = None) -> Path:
    for backup in find_backups(game, folder):
        if backup.reason != BEFORE_RESTORE:
            with suppress(Refusal):
                intact(backup.path, rules_for(backup.path))
                return backup.path
    raise Refusal("journal.no_backups", folder=folder or folder_beside(game))


def restore(game: Path, backup: Path, rules_for: RulesFor) -> Path | None:
    """Put the backup in the game's place. What was there is kept, and its new path returned."""
    intact(backup, rules_for(backup))
    if game.exists() and game.samefile(backup):
        raise Refusal("journal.restore_onto_itself")
    if game.is_dir():
        raise Refusal("disk.is_folder", path=game)
    try:
        intact(game, rules_for(game))
    except Refusal as refusal:
        if refusal.key in ("journal.busy", "disk.not_writable"):
            raise
        with staged(game) as draft:
            with store.opened(backup) as source:
                source.copy_to(draft)
            return _set_aside(game)
    kept, _ = back_up(game, BEFORE_RESTORE)
    if not kept:
        raise Refusal("disk.not_writable", path=folder_beside(game))
    # Copying into the live file takes its lock, so a console or board that is running follows safely.
    with _with_todays_secrets(backup, game) as draft, store.opened(draft) as source:
        source.copy_to(game)
    return kept[0]


@contextmanager
def _with_todays_secrets(backup: Path, game: Path) -> Iterator[Path]:
    """A copy of the backup in which links given out since still work, and those replaced since do not."""
    with TemporaryDirectory() as folder:
        draft = Path(folder) / game.name
        shutil.copyfile(backup, draft)
        with store.opened(game) as live, store.opened(draft, write=True) as file:
            for key in store.SECRETS if live.setting("id") == file.setting("id") else ():
                if secret := live.setting(key):
                    file.set_setting(key, secret)
        yield draft


def _set_aside(game: Path) -> Path | None:
    """Move a damaged file away, with its rollback journal, which would otherwise be played into the restored one."""
    kept = _made(folder_beside(game)) / f"{datetime.now():{_TIME}-%f}-damaged"
    existed = game.exists()
    for suffix in ("", "-journal"):
        try:
            Path(f"{game}{suffix}").rename(f"{kept}{suffix}")
        except FileNotFoundError:
            continue
        except OSError as error:
            raise write_refusal(kept, error) from None
    return kept if existed else None
