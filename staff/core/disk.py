"""Writing files so that they are whole and on the disk, or not there at all."""

import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from staff.core.text import Refusal

_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


class NotWritable(Refusal):
    """The file or its folder may be read, but not changed."""


@contextmanager
def drafted(path: Path, overwrite: bool = True) -> Iterator[Path]:
    """Give a temporary path to write, then put that file in place in one step."""
    draft = path.parent / f".staff-{secrets.token_hex(4)}.tmp"
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if overwrite:
            _replace(draft, path)
        else:
            _place_new(draft, path)
        _sync_folder(path.parent)
    except OSError as error:
        raise write_refusal(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _place_new(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        raise
    except OSError:
        # A USB stick's file system has no links, so the name is claimed first.
        path.touch(exist_ok=False)
        _replace(draft, path)


def _replace(draft: Path, path: Path) -> None:
    """On Windows a virus scanner holds a new file for a moment. Excel holds one for good, so the last try may fail."""
    for pause in _PAUSES if os.name == "nt" else ():
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unused_name(path: Path) -> Path:
    """The path or, if that is taken, the first free one of `name-2`, `name-3` and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())


def write_refusal(path: Path, error: OSError) -> Refusal:
    if error.errno == errno.EEXIST:
        return Refusal("disk.exists", path=path)
    if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
        return Refusal("disk.full", path=path)
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return Refusal("disk.no_folder", folder=path.parent)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return NotWritable("disk.not_writable", path=path)
    return Refusal("disk.failed", path=path, cause=error.strerror or error)
