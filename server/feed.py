"""Watching the game file, and keeping one snapshot of it for the room and one for the MC."""

import secrets
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from staff.desk.desk import Desk
from staff.desk.stage import MC_KEY_SETTING, STAGE_SETTING, EarlierRanks, control, load_show
from staff.journal import store
from staff.text import Refusal
from staff.views.mc import mc_state
from staff.views.room import room_state
from staff.views.show import Show, Stage

SECONDS_BETWEEN_LOOKS = 0.04


class Feed:
    """Whoever holds `lock` may read the snapshots, and sends them in the order in which they were made."""

    def __init__(self, path: Path) -> None:
        self.desk = Desk(path)
        self.lock = threading.RLock()
        self.room: dict[str, Any] = {}
        self.mc: dict[str, Any] = {}
        self.join: dict[str, Any] | None = None
        self.on_change: Callable[[bool], None] = lambda room_changed: None
        self._key: str | None = None
        self._seen: tuple[object, ...] = (None, None)
        self._earlier_ranks = EarlierRanks()

    def admits(self, key: object) -> bool:
        return bool(self._key) and secrets.compare_digest(str(key).encode(errors="replace"), str(self._key).encode())

    def refresh(self) -> None:
        with self.lock:
            room = self.room
            try:
                changed = self._read()
            except Refusal:
                # The last picture stays up, and says that it may be old.
                changed, self._seen = not self.room.get("stalled"), (None, None)
                self.room, self.mc = ({**snapshot, "stalled": True} for snapshot in (self.room, self.mc))
            if changed:
                self.on_change(self.room != room)

    def _read(self) -> bool:
        with store.opened(self.desk.path) as file:
            game = self.desk.ledger.catch_up(file)
            settings = file.setting(STAGE_SETTING), file.setting(MC_KEY_SETTING)
            if game is self._seen[0] and settings == self._seen[1]:
                return False
            show, game_id = load_show(self.desk, file), file.setting("id")
        self._seen, self._key = (game, settings), settings[1]
        about = {"revision": self.desk.history.revision, "game": game_id, "stalled": False}
        room = room_state(show, self._earlier_ranks.of(self.desk.history, show))
        self.room = {**about, **room, "board": {**room["board"], "join": self.join}}
        self.mc = {**about, **mc_state(show)}
        return True

    def control(self, change: Callable[[Show], Stage]) -> None:
        with self.lock:
            control(self.desk, change)
            self.refresh()

    def watch(self) -> None:
        """Flask-SocketIO cannot be told from another process without a message queue, so the file is polled."""
        while True:
            time.sleep(SECONDS_BETWEEN_LOOKS)
            self.refresh()
