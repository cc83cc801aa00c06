"""The files that the page may reach. What it sends is only ever compared with names, never made into a path."""

import os
import re
from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path

from staff.core.parsing import fold, shortened
from staff.core.text import Refusal
from staff.journal.backup_folder import backups_in, folder_beside

_LONGEST_STEM = 40


def is_plain(path: Path) -> bool:
    """Whether it is where it seems to be, and no link. Its folder must be resolved already."""
    return not path.is_symlink() and path.resolve().parent == path.parent


def game_paths(folder: Path) -> list[Path]:
    """Also of a game whose file is gone, if it has backups."""
    present = {path for path in folder.glob("[!.]*.staff") if path.is_file()}
    lost = {path.with_suffix(".staff") for path in folder.glob("[!.]*.backups") if is_plain(path) and backups_in(path)}
    return sorted(path for path in present | lost if is_plain(path) and is_plain(folder_beside(path)))


def named(paths: Iterable[Path], name: str) -> Path:
    for path in paths:
        if path.name == name and is_plain(path):
            return path
    raise Refusal("organiser.not_there", name=shortened(name))


def papers_folder(game: Path) -> Path:
    folder = game.with_name(f"{game.stem}-print")
    if not is_plain(folder):
        raise Refusal("organiser.leads_elsewhere", name=folder.name)
    return folder


def new_path(folder: Path, about: str) -> Path:
    """Such as `2027-03-05-spring-social.staff`. Not that of a lost game, whose backups are still wanted."""
    words = "-".join(re.findall(r"[^\W_]+", fold(about)))[:_LONGEST_STEM].rstrip("-")
    stem = f"{date.today()}-{words}".rstrip("-")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.staff" for number in count(1))
    return next(path for path in paths if not (os.path.lexists(path) or os.path.lexists(folder_beside(path))))
