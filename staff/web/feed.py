"""Watching a game file of any kind, and keeping the room's snapshot of it."""

import threading
import time
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from staff.core.snapshots import About, Join
from staff.core.text import Refusal, Text
from staff.formats.qr import page_qr
from staff.journal.codes import ROOM_CODE_SETTING, new_code, printed, room_code, with_room
from staff.journal.game_file import GameFile
from staff.journal.store import Store
from staff.locale import catalogue
from staff.web.commits import commit_notices
from staff.web.right_of_way import RightOfWay

if TYPE_CHECKING:
    from flask import Flask

# The seconds that a reading is trusted. Who is online changes with no commit, and a network drive tells of none.
_TRUSTED = 1
# While ballots or joins pour in, pages are sent them this often. Each sender has had its answer already.
_REST = 0.1
# What can wait is sent once nothing has happened for this long.
_LULL = 0.2


class Feed:
    """Whoever holds `lock` may read the snapshots, and sends them in the order in which they were made."""

    # Of the private pages' sockets, in the order in which they are sent a change.
    namespaces: tuple[str, ...] = ()
    # Said in place of the links, where the output may be a log.
    see_links = Text("serve.see_links")

    def __init__(self, game_file: GameFile[Any, Any], page: str) -> None:
        self.game_file, self.page = game_file, page
        self.lock = threading.RLock()
        self.right_of_way = RightOfWay()
        # Each game knows its own shape. Shared code only sends it.
        self.room: Mapping[str, object] = {}
        # Where phones find the server, if they can.
        self.shared_at: str | None = None
        self.room_code: str | None = None
        self.join: Join | None = None
        # The keys of the pages that are open in a namespace.
        self.keys_in_use: Callable[[str], Iterable[object]] = lambda namespace: ()
        self.on_page_opened: Callable[[object], None] = lambda key: None
        self.on_change: Callable[[bool], None] = lambda room_changed: None
        self._looked = 0.0
        self._is_unsent = False
        self._sent_room: Mapping[str, object] = self.room
        self._resting_until = 0.0
        self._busy_until: float | None = None

    def words(self) -> dict[str, Any]:
        return catalogue("pages") | catalogue("phone_pages") | catalogue("door_pages")

    def add_routes(self, app: "Flask") -> None:
        """Those of the private pages, in a game that has any."""

    def entrance(self) -> str:
        """The path that the room's QR code leads to, as of the latest reading."""
        return "/"

    def staff_links(self) -> dict[str, str]:
        """The private paths to show when the server starts, by their page's name in the catalogue."""
        return {}

    def private_snapshot(self, namespace: str, key: object) -> Mapping[str, object] | None:
        """What a private page is sent. None unless the key is one for that page."""
        return None

    def waiting(self, namespace: str) -> Mapping[str, object] | None:
        """Whom the game is waiting for, if that namespace's pages are told so apart from their snapshots."""
        return None

    def opens_the_room(self, key: object) -> bool:
        """Whether this is a key that stands in for the room code."""
        return False

    def path_for_code(self, typed: str) -> str | None:
        """The page of the player whose code this is."""
        return None

    def share(self, address: str) -> None:
        # A file that cannot be written is still not shown to everyone.
        self.shared_at, self.room_code = address, new_code()
        with suppress(Refusal):
            self.room_code = room_code(self.game_file.path)

    def _read_room_code(self, file: Store) -> None:
        self.room_code = code = file.setting(ROOM_CODE_SETTING) or self.room_code
        if self.shared_at and code:
            address = self.shared_at + self.entrance()
            url = with_room(address, code)
            if not (self.join and self.join["url"] == url):
                squares = page_qr(url)
                self.join = {"url": url, "address": address, "code": printed(code), "squares": squares}

    def _read(self) -> bool:
        """Bring the snapshots up to date. True if any may have changed."""
        raise NotImplementedError

    def _about(self, file: Store) -> About:
        return {"revision": self.game_file.history.revision, "game": file.setting("id"), "stalled": False}

    def _stall(self) -> None:
        self.room = {**self.room, "stalled": True}

    def refresh(self) -> None:
        asked = time.monotonic()
        self.right_of_way.give()
        with self.lock:
            # One look at the file serves every request that was already waiting for it.
            if self._looked > asked:
                return
            self._looked = time.monotonic()
            is_lull = self._busy_until is not None and self._busy_until <= self._looked
            if is_lull:
                self._busy_until = None
            try:
                changed = self._read() or is_lull
            except Exception as error:
                # The last picture stays up, and says that it may be old.
                changed = is_lull or not self.room.get("stalled")
                if changed and not isinstance(error, Refusal):
                    traceback.print_exc()
                self._stall()
            # A change is owed until it has gone out whole.
            if changed or self._is_unsent:
                self._is_unsent = True
                self.right_of_way.give()
                self.on_change(self.room != self._sent_room)
                self._is_unsent, self._sent_room = False, self.room

    def rest(self) -> None:
        """Has `watch` let changes gather for a moment. A request still looks at once."""
        self._resting_until = time.monotonic() + _REST

    def note_busy(self) -> None:
        """`is_busy` holds until the next lull, which is then sent as a change."""
        self._busy_until = time.monotonic() + _LULL

    @property
    def is_busy(self) -> bool:
        return self._busy_until is not None

    def watch(self) -> None:
        """Flask-SocketIO cannot be told from another process without a message queue, so the file is watched."""
        committed, has_failed = commit_notices(self.game_file.path), False
        while True:
            if committed.wait(_LULL if self.is_busy else _TRUSTED):
                time.sleep(max(0, self._resting_until - time.monotonic()))
                committed.clear()
            try:
                self.refresh()
                has_failed = False
            except Exception:  # every screen in the room would stand still if this thread ended
                if not has_failed:
                    traceback.print_exc()
                has_failed = True
