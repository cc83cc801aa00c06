"""Deleting old backups, but only those whose every entry is in a sound newer one in the same folder."""

from contextlib import suppress
from pathlib import Path

from staff.core.text import Refusal
from staff.journal import store
from staff.journal.backup_folder import BEFORE_RESTORE, MANUAL, backups_in, leads_to

# An evening of up to 50 players keeps them all.
MOST_KEPT = 24
NEWEST_KEPT = 8


def thin(newest: Path, game_id: str) -> None:
    """Keep the newest few, and before those one for each doubling of the distance in entries."""
    own = (each for each in backups_in(newest.parent) if each.game_id == game_id and each.path != newest)
    automatic = [each for each in own if each.reason not in (MANUAL, BEFORE_RESTORE)]
    if len(automatic) < MOST_KEPT:
        return
    automatic.sort(key=lambda backup: (backup.revision, backup.at))
    with suppress(Refusal, OSError):
        with store.opened(newest) as file:
            # A copy of a damaged game must not push the sound ones out.
            rows = file.rows_from(1) if file.is_intact() else []
        distances = set()
        for backup in automatic[:-NEWEST_KEPT]:
            if leads_to(backup, rows):
                distance = (len(rows) - backup.revision).bit_length()
                if distance in distances:
                    backup.path.unlink()
                distances.add(distance)
