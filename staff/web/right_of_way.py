"""Letting whoever is joining or voting go first. Python runs one thread at a time, and has no priorities."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# It lasts no longer than this, so a phone on a poor network holds nothing up.
_SECONDS = 0.03


class RightOfWay:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # By thread.
        self._ends: dict[int, float] = {}

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._changed:
            self._ends[threading.get_ident()] = time.monotonic() + _SECONDS
        try:
            yield
        finally:
            self._drop()

    def _drop(self) -> None:
        with self._changed:
            if self._ends.pop(threading.get_ident(), None):
                self._changed.notify_all()

    def give(self) -> None:
        """Between the steps of work that can wait. Whoever takes up such work loses their own right of way."""
        self._drop()
        with self._changed:
            self._changed.wait_for(lambda: not self._ends, max(self._ends.values(), default=0) - time.monotonic())
