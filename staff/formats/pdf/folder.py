"""Putting the kit's files in their folder, over nothing but an earlier kit's."""

import os
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from staff.core.disk import drafted, write_refusal
from staff.core.text import Refusal

# By this mark a later run knows the files that it may replace.
CREATOR = "staff paper kit"


def prepare(folder: Path, names: Iterable[str]) -> None:
    """Make the folder, or refuse if a file could not go there."""
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise Refusal("kit.not_a_folder", path=folder)
        for path in (folder / name for name in names):
            if os.path.lexists(path) and not _is_kit_file(path):
                raise Refusal("kit.foreign_file", path=path)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(folder, error) from None
    if not os.access(folder, os.W_OK):
        raise Refusal("disk.not_writable", path=folder)


def _is_kit_file(path: Path) -> bool:
    content = path.read_bytes() if path.is_file() else b""
    return content.startswith(b"%PDF-") and f"/Creator ({CREATOR})".encode() in content


def remove_left_over(folder: Path, names: Iterable[str]) -> list[str]:
    """Those of these files that are an earlier kit's, and would be printed by mistake with this one."""
    try:
        found = [name for name in names if _is_kit_file(folder / name)]
        for name in found:
            (folder / name).unlink()
    except OSError as error:
        raise write_refusal(folder, error) from None
    return found


def save(folder: Path, files: Mapping[str, bytes]) -> None:
    """Every file is written out before any takes its place, so a full disk leaves the earlier kit whole."""
    prepare(folder, files)
    with ExitStack() as drafts:
        for name, content in files.items():
            drafts.enter_context(drafted(folder / name)).write_bytes(content)
