"""The other games in a game's folder."""

import os
import re
from datetime import date
from itertools import count
from pathlib import Path

from staff.core.parsing import fold
from staff.journal.backup_folder import folder_beside

_LONGEST_STEM = 40


def games_beside(game: Path) -> list[Path]:
    """The latest first."""
    others = (path for path in game.parent.glob("[!.]*.staff") if path != game and path.is_file())
    return sorted(others, key=lambda path: path.stat().st_mtime, reverse=True)


def new_path(folder: Path, about: str = "") -> Path:
    """Such as `2027-03-05-spring-social.staff`. Not that of a lost game, whose backups are still wanted."""
    words = "-".join(re.findall(r"[^\W_]+", fold(about)))[:_LONGEST_STEM].rstrip("-")
    stem = f"{date.today()}-{words}".rstrip("-")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.staff" for number in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or os.path.lexists(folder_beside(path))))
