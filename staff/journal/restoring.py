"""Putting a backup in the game's place, and making one of rows that the game has lost."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from staff.core.disk import NotWritable, drafted, write_refusal
from staff.core.interrupts import point_of_no_return
from staff.core.text import Refusal
from staff.journal import store
from staff.journal.audit import intact
from staff.journal.backup_choice import RulesFor, all_backups
from staff.journal.backup_folder import (
    BEFORE_RESTORE,
    SECOND_FOLDER,
    TIME,
    Owner,
    backup_name,
    folder_beside,
    leads_to,
    made_folder_beside,
    note_owner,
    noted_owner,
    owner_in,
    row_of,
)
from staff.journal.backups import back_up
from staff.journal.seat_backups import back_up_if_behind
from staff.journal.seating import Seating, carry_over, seating_in
from staff.journal.store import Row, Store


class Restored(NamedTuple):
    # What was in the game's place.
    kept: Path | None
    second_folder: str | None


def restore(game: Path, backup: Path, rules_for: RulesFor) -> Restored:
    """All or nothing. Who holds which seat is carried over from the game itself and from its other backups."""
    rules = intact(backup, rules_for(backup)).rules
    if game.exists() and game.samefile(backup):
        raise Refusal("journal.restore_onto_itself")
    if game.is_dir():
        raise Refusal("disk.is_folder", path=game)
    owner = owner_in(backup) or Owner()
    if (today := owner_in(game) or noted_owner(game)) and today.game_id == owner.game_id:
        owner = today
    nearby = [*all_backups(game), *all_backups(game, backup.parent)]
    others = dict.fromkeys(each.path for each in nearby if each.game_id == owner.game_id)

    def known_to(file: Store) -> list[Seating]:
        return [seating_in(file, rules)] if file.setting("id") == owner.game_id else []

    def known_at(paths: Iterable[Path]) -> list[Seating]:
        found = []
        for path in paths:
            with suppress(Refusal), store.opened(path) as file:
                found += known_to(file)
        return found

    @contextmanager
    def brought_up_to_date(known: list[Seating]) -> Iterator[Store]:
        with TemporaryDirectory() as folder:
            copy = Path(folder) / game.name
            shutil.copyfile(backup, copy)
            with store.opened(copy, write=True) as file:
                file.set_setting(SECOND_FOLDER, owner.second_folder)
                carry_over(known, file, rules)
            with store.opened(copy) as file:
                yield file

    if _opens_whole(game, rules_for):
        # Under one lock, so that no entry comes between the copy that is kept and the restoring.
        with store.held(game) as live, point_of_no_return():
            with brought_up_to_date([*known_to(live), *known_at(others)]) as source:
                copies, _ = back_up(game, BEFORE_RESTORE, live)
                if not copies:
                    raise Refusal("disk.not_writable", path=folder_beside(game))
                live.overwrite_with(source)
            kept: Path | None = copies[0]
    else:
        known = known_at([game, *others])
        with point_of_no_return(), drafted(game) as draft, brought_up_to_date(known) as source:
            source.copy_to(draft)
            kept = _set_aside(game)
    note_owner(game, owner)
    back_up_if_behind(game)
    return Restored(kept, owner.second_folder)


def _opens_whole(game: Path, rules_for: RulesFor) -> bool:
    try:
        intact(game, rules_for(game))
    except (store.Busy, NotWritable):
        raise
    except Refusal:
        return False
    return True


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
        rescued = folder / backup_name(folder, game_id, len(rows), "rescued")
        with drafted(rescued) as draft:
            shutil.copyfile(copy, draft)
    if not earlier and not owner_in(game):
        note_owner(game, Owner(game_id))
    return rescued


def _is_sound(path: Path) -> bool:
    with suppress(Refusal), store.opened(path) as file:
        return file.is_intact() and bool(file.rows_from(1))
    return False
