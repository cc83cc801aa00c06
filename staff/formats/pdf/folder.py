"""The folder that a kit goes into."""

import os
from collections.abc import Iterable
from pathlib import Path

from staff.core.disk import write_refusal
from staff.core.text import Refusal


def prepare(folder: Path, names: Iterable[str]) -> None:
    """Make the folder, or refuse if a file could not go there."""
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise Refusal("kit.not_a_folder", path=folder)
        for path in (folder / name for name in names):
            if path.is_dir():
                raise Refusal("kit.folder_in_the_way", path=path)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(folder, error) from None
    if not os.access(folder, os.W_OK):
        raise Refusal("disk.not_writable", path=folder)
