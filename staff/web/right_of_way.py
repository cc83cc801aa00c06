"""Letting whoever is on their way to a seat go first. Python runs one thread at a time, and has no priorities."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# However many keep coming, other work goes on after this long.
_LONGEST_WAIT = 0.05


class RightOfWay:
    def __init__(self) -> None:
        self._changed, self._holders = threading.Condition(), set[int]()

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._changed:
            self._holders.add(threading.get_ident())
        try:
            yield
        finally:
            with self._changed:
                self._holders.discard(threading.get_ident())
                self._changed.notify_all()

    def give(self) -> None:
        """Between the steps of work that can wait. Whoever has the right of way gives it to nobody."""
        with self._changed:
            if threading.get_ident() not in self._holders:
                self._changed.wait_for(lambda: not self._holders, _LONGEST_WAIT)
