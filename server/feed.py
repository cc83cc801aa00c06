"""Watching the game file, and keeping a snapshot of it for each audience."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from staff.desk.claims import ClaimReader
from staff.desk.desk import Desk
from staff.desk.passes import MC, Holder, Keyring
from staff.desk.stage import STAGE_SETTING, EarlierRanks, control, load_show
from staff.journal import store
from staff.text import Refusal
from staff.views.claims import reported
from staff.views.mc import mc_state
from staff.views.phones import Phones
from staff.views.room import room_state
from staff.views.show import Show, Stage

SECONDS_BETWEEN_LOOKS = 0.04
_SECONDS_BETWEEN_GLANCES = 0.008


class Feed:
    """Whoever holds `lock` may read the snapshots, and sends them in the order in which they were made."""

    def __init__(self, path: Path) -> None:
        self.desk = Desk(path)
        self.lock = threading.RLock()
        self.room: dict[str, Any] = {}
        self.mc: dict[str, Any] = {}
        self.join: dict[str, Any] | None = None
        self.on_change: Callable[[bool], None] = lambda room_changed: None
        self.phones: Phones | None = None
        self.keys = Keyring({}, {})
        self._settings: object = None
        self._looked = 0.0
        self._claims = ClaimReader(self.desk)
        self._earlier_ranks = EarlierRanks()

    def holder(self, key: object) -> Holder:
        """Whose key this is now, even if it was made or replaced a moment ago."""
        self.refresh()
        return self.keys.holder(key)

    def snapshot_for(self, holder: Holder) -> dict[str, Any] | None:
        if holder is None or self.phones is None:
            return None
        if isinstance(holder, int):
            return self.phones.of_player(holder)
        return self.mc if holder == MC else self.phones.for_helpers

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
                changed, self._settings = not self.room.get("stalled"), None
                self.room, self.mc = ({**snapshot, "stalled": True} for snapshot in (self.room, self.mc))
                self.phones = self.phones and replace(self.phones, room=self.room)
            if changed:
                self.on_change(self.room != room)

    def _read(self) -> bool:
        with store.opened(self.desk.path) as file:
            game = self._claims.catch_up(file)
            stage, secrets = file.setting(STAGE_SETTING), {key: file.setting(key) for key in store.SECRETS}
            reviews, earlier = self._claims.reviews, self.phones
            same_show = earlier and game is earlier.show.game and (stage, secrets) == self._settings
            if earlier and same_show and reviews is earlier.reviews:
                return False
            show = earlier.show if earlier and same_show else load_show(self.desk, file)
            about = {"revision": self.desk.history.revision, "game": file.setting("id"), "stalled": False}
        seated = self._claims.seats
        self._settings, self.keys = (stage, secrets), Keyring(secrets, seated)
        room = room_state(show, self._earlier_ranks.of(self.desk.history, show), reported(reviews))
        self.room = {**about, **room, "board": {**room["board"], "join": self.join}}
        self.mc = self.mc if same_show else {**about, **mc_state(show)}
        self.phones = Phones(show, self.room, seated, reviews)
        return True

    def control(self, change: Callable[[Show], Stage]) -> None:
        with self.lock:
            control(self.desk, change)
            self.refresh()

    def watch(self) -> None:
        """Flask-SocketIO cannot be told from another process without a message queue, so the file is polled."""
        modified = None
        while True:
            time.sleep(_SECONDS_BETWEEN_GLANCES)
            # The file's time is a cheap hint, but too coarse on some disks to rely on.
            earlier, modified = modified, self._modified()
            if modified != earlier or time.monotonic() - self._looked >= SECONDS_BETWEEN_LOOKS:
                self.refresh()

    def _modified(self) -> int | None:
        try:
            return self.desk.path.stat().st_mtime_ns
        except OSError:
            return None
