"""Which backup to bring back. It goes by the game and the entries that each holds, never by a clock."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct

from staff.core.text import Refusal
from staff.journal import store
from staff.journal.audit import intact
from staff.journal.backup_folder import (
    BEFORE_RESTORE,
    Backup,
    backups_in,
    folder_beside,
    leads_to,
    noted_owner,
    owner_in,
    progress_of,
    row_of,
)
from staff.journal.ledger import Rulebook
from staff.journal.store import Row

# Gives the rules of whichever game a file holds.
RulesFor = Callable[[Path], Rulebook[Any, Any]]


class Evening(Struct, frozen=True):
    """One history of one game, in the sound backup that goes furthest. Going back and playing on starts another."""

    backup: Backup
    rows: list[Row]

    @property
    def last_entry(self) -> datetime:
        return datetime.fromisoformat(self.rows[-1].at)


def folders_of(game: Path) -> list[Path]:
    """The folder beside the game, then its second folder."""
    beside = folder_beside(game)
    known = owner_in(game) or noted_owner(game)
    # Format 1 left no note, but each backup knows its second folder.
    owners = [known] if known else [owner_in(each.path) for each in backups_in(beside)]
    return [beside, *dict.fromkeys(Path(each.second_folder) for each in owners if each and each.second_folder)]


def all_backups(game: Path, folder: Path | None = None) -> list[Backup]:
    """Those of any game, the furthest first."""
    found = [backup for each in ([folder] if folder else folders_of(game)) for backup in backups_in(each)]
    return sorted(found, key=lambda backup: (backup.revision, progress_of(backup.path), backup.at), reverse=True)


def own_backups(game: Path, folder: Path | None = None) -> list[Backup]:
    """Those of the game at this path, or of the one that was there last. If that is not known, all."""
    found = all_backups(game, folder)
    if owner := owner_in(game):
        return [backup for backup in found if backup.game_id == owner.game_id]
    noted = noted_owner(game)
    own = [backup for backup in found if noted and backup.game_id == noted.game_id]
    # A stick that is named may come from another laptop.
    return own if own or (noted and not folder) else found


def find_backups(game: Path, folder: Path | None = None) -> list[Backup]:
    """As `own_backups`, but one that is in both folders comes once."""
    return list({backup.path.name: backup for backup in own_backups(game, folder)}.values())


def evenings_in(backups: list[Backup], rules_for: RulesFor) -> list[Evening]:
    """The latest played first. `backups` come furthest first."""
    evenings: list[Evening] = []
    for backup in backups:
        if backup.reason != BEFORE_RESTORE and not any(leads_to(backup, each.rows) for each in evenings):
            with suppress(Refusal):
                evenings.append(Evening(backup, intact(backup.path, rules_for(backup.path)).rows))
    return sorted(evenings, key=lambda evening: evening.last_entry, reverse=True)


def evenings_for(game: Path, rules_for: RulesFor, folder: Path | None = None) -> list[Evening]:
    """What could take the game's place. While the game can be read, only its own history, earlier or later."""
    backups = own_backups(game, folder)
    if rows := _rows_in(game):
        backups = [each for each in backups if leads_to(each, rows) or _carries_on(each, rows)] or backups
    return evenings_in(backups, rules_for)


def further_backup(game: Path, rules_for: RulesFor) -> Evening | None:
    """A backup that has all of the game's entries and more, as when an old copy has been put in its place."""
    rows = _rows_in(game)
    further = [each for each in own_backups(game) if rows and _carries_on(each, rows)]
    return next(iter(evenings_in(further, rules_for)), None)


def _carries_on(backup: Backup, rows: list[Row]) -> bool:
    return backup.revision > len(rows) and row_of(backup.path, len(rows)) == rows[-1]


def _rows_in(game: Path) -> list[Row]:
    try:
        with store.opened(game) as file:
            return file.rows_from(1)
    except store.Busy:
        raise
    except Refusal:
        return []
