"""Deleting old backups, but only those whose every entry is in a sound newer one in the same folder."""

from contextlib import suppress
from pathlib import Path

from staff.core.text import Refusal
from staff.journal import store
from staff.journal.backup_folder import BEFORE_RESTORE, MANUAL, SEATS, Backup, backups_in, leads_to, progress_of
from staff.journal.store import Row

# An evening of up to 50 players keeps them all.
MOST_KEPT = 24
NEWEST_KEPT = 8
# Of those made because a seat changed hands, in case the latest is damaged.
SEATS_KEPT = 2


def thin(newest: Path, game_id: str) -> None:
    """Backups of seats are counted apart, so that a room full of joins pushes no term out."""
    own = [each for each in backups_in(newest.parent) if each.game_id == game_id]
    of_seats = [each for each in own if each.reason == SEATS]
    automatic = [each for each in own if each.reason not in (MANUAL, BEFORE_RESTORE, SEATS) and each.path != newest]
    if len(automatic) < MOST_KEPT and len(of_seats) <= SEATS_KEPT:
        return
    with suppress(Refusal, OSError):
        with store.opened(newest) as file:
            # A copy of a damaged game must not push the sound ones out.
            rows = file.rows_from(1) if file.is_intact() else []
            file.posts_from(1)
        _thin_seats(of_seats, newest, rows)
        if len(automatic) >= MOST_KEPT:
            _thin_terms(automatic, rows)


def _thin_seats(backups: list[Backup], newest: Path, rows: list[Row]) -> None:
    reached = progress_of(newest)
    superseded = [each for each in backups if leads_to(each, rows) and progress_of(each.path) <= reached]
    superseded.sort(key=lambda backup: (progress_of(backup.path), backup.path == newest))
    for backup in superseded[:-SEATS_KEPT]:
        backup.path.unlink()


def _thin_terms(backups: list[Backup], rows: list[Row]) -> None:
    """Keep the newest few, and before those one for each doubling of the distance in entries."""
    distances = set()
    for backup in sorted(backups, key=lambda each: (each.revision, each.at))[:-NEWEST_KEPT]:
        if leads_to(backup, rows):
            distance = (len(rows) - backup.revision).bit_length()
            if distance in distances:
                backup.path.unlink()
            distances.add(distance)
