"""The files that the page may reach. What it sends is only ever compared with names, never made into a path."""

from collections.abc import Iterable
from pathlib import Path

from staff.core.parsing import shortened
from staff.core.text import Refusal
from staff.journal.backup_folder import backups_in, folder_beside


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
