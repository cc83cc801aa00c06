"""Watching a game file of any kind, and keeping the room's snapshot of it."""

import threading
import time
from collections.abc import Callable
from typing import Any

from staff.desk.base import GameDesk
from staff.desk.passes import Holder, Keyring
from staff.journal.store import Store
from staff.locale import catalogue
from staff.text import Refusal

# A glance is at the file's time, which is cheap; a look opens the file. These are the seconds between them.
_GLANCE, _IDLE_GLANCE = 0.01, 0.025
_LOOK, _IDLE_LOOK = 0.04, 1
# FAT keeps times to two seconds, so a change can hide behind one that was made less than this long before.
_IDLE_AFTER = 2.5


class Watch:
    """Whoever holds `lock` may read the snapshots, and sends them in the order in which they were made."""

    def __init__(self, desk: GameDesk[Any, Any], page: str) -> None:
        self.desk, self.page = desk, page
        self.lock = threading.RLock()
        self.room: dict[str, Any] = {}
        self.join: dict[str, Any] | None = None
        self.on_change: Callable[[bool], None] = lambda room_changed: None
        self.keys = Keyring({}, {})
        self._looked = 0.0

    def words(self) -> dict[str, Any]:
        return catalogue("pages") | catalogue("phone_pages")

    def snapshot_for(self, holder: Holder) -> dict[str, Any] | None:
        """What a private page is sent, in a game that has any."""
        return None

    def _read(self) -> bool:
        """Bring the snapshots up to date. True if any may have changed."""
        raise NotImplementedError

    def _about(self, file: Store) -> dict[str, Any]:
        return {"revision": self.desk.history.revision, "game": file.setting("id"), "stalled": False}

    def _stall(self) -> None:
        self.room = {**self.room, "stalled": True}

    def refresh(self) -> None:
        asked = time.monotonic()
        with self.lock:
            # One look at the file serves every request that was already waiting for it.
            if self._looked > asked:
                return
            room, self._looked = self.room, time.monotonic()
            try:
                changed = self._read()
            except Refusal:
                # The last picture stays up, and says that it may be old.
                changed = not self.room.get("stalled")
                self._stall()
            if changed:
                self.on_change(self.room != room)

    def watch(self) -> None:
        """Flask-SocketIO cannot be told from another process without a message queue, so the file is polled."""
        modified, changed_at = None, 0.0
        while True:
            is_idle = time.monotonic() - changed_at > _IDLE_AFTER
            time.sleep(_IDLE_GLANCE if is_idle else _GLANCE)
            earlier, modified, now = modified, self._modified(), time.monotonic()
            changed_at = changed_at if modified == earlier else now
            if modified != earlier or now - self._looked >= (_IDLE_LOOK if is_idle else _LOOK):
                self.refresh()

    def _modified(self) -> int | None:
        try:
            return self.desk.path.stat().st_mtime_ns
        except OSError:
            return None
