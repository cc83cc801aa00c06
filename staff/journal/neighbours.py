"""The other games in a game's folder."""

import os
from datetime import date
from itertools import count
from pathlib import Path

from staff.journal.backup_folder import folder_beside


def games_beside(game: Path) -> list[Path]:
    """The latest first."""
    others = (path for path in game.parent.glob("[!.]*.staff") if path != game and path.is_file())
    return sorted(others, key=lambda path: path.stat().st_mtime, reverse=True)


def path_for_today(beside: Path) -> Path:
    """Such as `2027-03-05.staff`. Not that of a lost game, whose backups are still wanted."""
    paths = (beside.with_name(f"{date.today()}{f'-{number}' if number > 1 else ''}.staff") for number in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or os.path.lexists(folder_beside(path))))
