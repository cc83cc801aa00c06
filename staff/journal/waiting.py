"""Waiting for another program's lock on a game file."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

SECONDS_TO_WAIT = 10
# SQLite's own waiting is deaf to Ctrl-C, so it is done in short spells.
SECONDS_IN_A_SPELL = 0.25
_SECONDS_UNTOLD = 1

_TELL: ContextVar[Callable[[Path], None]] = ContextVar("tell", default=lambda path: None)


@contextmanager
def telling_of_waits(tell: Callable[[Path], None]) -> Iterator[None]:
    token = _TELL.set(tell)
    try:
        yield
    finally:
        _TELL.reset(token)


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def patiently(path: Path, attempt: Callable[[], Any]) -> Any:
    """For a statement that takes a lock, which SQLite allows to be tried again."""
    began, is_told = time.monotonic(), False
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            waited = time.monotonic() - began
            if not is_busy(error) or waited >= SECONDS_TO_WAIT:
                raise
        if waited >= _SECONDS_UNTOLD and not is_told:
            _TELL.get()(path)
            is_told = True
