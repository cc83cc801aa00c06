"""Making backups, which are complete game files, and putting one back."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from staff.core.disk import NotWritable, drafted, write_refusal
from staff.core.text import Refusal, Text
from staff.journal import store
from staff.journal.audit import intact
from staff.journal.backup_choice import RulesFor as RulesFor
from staff.journal.backup_choice import all_backups, evenings_for, own_backups
from staff.journal.backup_folder import BEFORE_RESTORE as BEFORE_RESTORE
from staff.journal.backup_folder import (
    SECOND_FOLDER,
    TIME,
    Owner,
    backup_name,
    leads_to,
    made_folder_beside,
    note_owner,
    noted_owner,
    owner_in,
    row_of,
)
from staff.journal.backup_folder import Backup as Backup
from staff.journal.backup_folder import folder_beside as folder_beside
from staff.journal.store import Row
from staff.journal.thinning import thin


def set_second_folder(game: Path, folder: Path | None) -> None:
    with store.opened(game, write=True) as file:
        file.set_setting(SECOND_FOLDER, folder and str(folder.absolute()))


def back_up(game: Path, reason: str) -> tuple[list[Path], list[Text]]:
    """The copies made, and a warning for each that failed: a backup never stops the game."""
    copies, warnings = [], []
    try:
        with store.opened(game) as file:
            [(revision,)] = file.db.execute("select max(id) from journal").fetchall()
            game_id, second = file.setting("id"), file.setting(SECOND_FOLDER)
            name = backup_name(folder_beside(game), game_id, revision, file.row(revision), reason)
            beside = made_folder_beside(game) / name
            try:
                with drafted(beside) as draft:
                    file.copy_to(draft)
                copies.append(beside)
            except Refusal:
                warnings.append(Text("journal.backup_failed", folder=beside.parent))
    except Refusal as refusal:
        return copies, [refusal.text]
    note_owner(game, Owner(game_id, second))
    if second:
        try:
            # This folder is never made: if it is gone, so is the stick.
            with drafted(Path(second) / name) as draft:
                # From the first copy if there is one, so that a slow stick does not keep the game locked.
                if copies:
                    shutil.copyfile(copies[0], draft)
                else:
                    with store.opened(game) as file:
                        file.copy_to(draft)
            copies.append(Path(second) / name)
        except Refusal:
            warnings.append(Text("journal.second_backup_failed", folder=second))
    for copy in copies:
        thin(copy, game_id)
    return copies, warnings


def rescue(game: Path, kind: str, rows: list[Row]) -> Path:
    """A backup that holds these rows, which a console still has after the game file has lost them."""
    found = all_backups(game)
    for backup in reversed(found):
        if backup.revision >= len(rows) and row_of(backup.path, len(rows)) == rows[-1] and _is_sound(backup.path):
            return backup.path
    # An earlier backup has the settings, and with them the codes on the printed slips.
    earlier = next((each for each in found if leads_to(each, rows) and _is_sound(each.path)), None)
    with TemporaryDirectory() as scratch:
        copy = Path(scratch) / game.name
        if earlier:
            shutil.copyfile(earlier.path, copy)
        else:
            store.create(copy, kind, rows[0])
        with store.opened(copy, write=True) as file:
            for row in rows[earlier.revision if earlier else 1 :]:
                file.append(row)
            game_id = file.setting("id")
        folder = made_folder_beside(game)
        rescued = folder / backup_name(folder, game_id, len(rows), rows[-1], "rescued")
        with drafted(rescued) as draft:
            shutil.copyfile(copy, draft)
    if not earlier and not owner_in(game):
        note_owner(game, Owner(game_id))
    return rescued


def _is_sound(path: Path) -> bool:
    with suppress(Refusal), store.opened(path) as file:
        return file.is_intact() and bool(file.rows_from(1))
    return False


def find_backups(game: Path, folder: Path | None = None) -> list[Backup]:
    """This game's backups, the furthest first. If it is not known which game that is, those of any in the folder."""
    return list({backup.path.name: backup for backup in own_backups(game, folder)}.values())


def newest_sound_backup(game: Path, rules_for: RulesFor, folder: Path | None = None) -> Path:
    for evening in evenings_for(game, rules_for, folder):
        return evening.backup.path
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
    except (store.Busy, NotWritable):
        raise
    except Refusal:
        with drafted(game) as draft, _with_todays_settings(backup, game) as source:
            source.copy_to(draft)
            kept = _set_aside(game)
    else:
        copies, _ = back_up(game, BEFORE_RESTORE)
        if not copies:
            raise Refusal("disk.not_writable", path=folder_beside(game))
        # Copying into the live file takes its lock, so a console or board that is running follows safely.
        with _with_todays_settings(backup, game) as source:
            source.copy_to(game)
        kept = copies[0]
    note_owner(game, owner_in(game) or Owner())
    return kept


@contextmanager
def _with_todays_settings(backup: Path, game: Path) -> Iterator[store.Store]:
    """A copy of the backup with the second folder as it is now, in which links given out since still work."""
    owner, secrets = owner_in(game) or noted_owner(game), {}
    with suppress(Refusal), store.opened(game) as live:
        secrets = {key: secret for key in store.SECRETS if (secret := live.setting(key))}
    with TemporaryDirectory() as folder:
        draft = Path(folder) / game.name
        shutil.copyfile(backup, draft)
        with store.opened(draft, write=True) as file:
            if owner and owner.game_id == file.setting("id"):
                for key, value in {**secrets, SECOND_FOLDER: owner.second_folder}.items():
                    file.set_setting(key, value)
        with store.opened(draft) as file:
            yield file


def _set_aside(game: Path) -> Path | None:
    """Move a damaged file away, with its rollback journal, which would otherwise be played into the restored one."""
    kept = made_folder_beside(game) / f"{datetime.now():{TIME}-%f}-damaged"
    existed = game.exists()
    for suffix in ("", "-journal"):
        try:
            Path(f"{game}{suffix}").rename(f"{kept}{suffix}")
        except FileNotFoundError:
            continue
        except OSError as error:
            raise write_refusal(kept, error) from None
    return kept if existed else None
