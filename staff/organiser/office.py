"""All that one run of `staff open` holds."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from staff.cli.kind import Games
from staff.journal.game_file import GameFile
from staff.journal.keys import new_key
from staff.journal.restoring import restore
from staff.organiser.boards import THIS_LAPTOP, Boards
from staff.organiser.evening import Created
from staff.organiser.folder import game_paths, named
from staff.organiser.listing import Listed, Listing, is_practice
from staff.organiser.phone_check import PhoneCheck
from staff.organiser.restoring import backup_paths
from staff.organiser.wording import Words


class Office:
    def __init__(self, folder: Path, games: Games, address: str | None) -> None:
        self.folder, self.games, self.key = folder, games, new_key()
        self.boards, self.check = Boards(address), PhoneCheck()
        # Two pages may ask for one PDF.
        self.printer = threading.Lock()
        self._listing, self._making = Listing(games), threading.Lock()
        self._made: dict[str, Created] = {}

    def path_of(self, name: str) -> Path:
        return named(game_paths(self.folder), name)

    def file_of(self, name: str) -> GameFile[Any, Any]:
        return self.games.file_at(self.path_of(name))

    def row(self, path: Path, words: Words) -> Listed:
        row = self._listing.row(path, words)
        row.is_running = self.boards.running(path) is not None
        return row

    def rows(self, words: Words) -> list[Listed]:
        """The latest played first."""
        rows = [self.row(path, words) for path in game_paths(self.folder)]
        return sorted(rows, key=lambda row: row.at, reverse=True)

    def make_once(self, form_id: str, make: Callable[[], Created]) -> Created:
        """A form that is sent twice makes one game."""
        with self._making:
            if form_id not in self._made:
                self._made[form_id] = make()
            return self._made[form_id]

    def start(self, name: str, address: str | None) -> None:
        game_file = self.file_of(name)
        if is_practice(game_file.read()) and not self.boards.running(game_file.path):
            address = address or THIS_LAPTOP
        with self.boards.lock:
            # The game takes over its port.
            self.check.stop()
            self.boards.start(game_file.path, address, self.check.reached_at)

    def restore(self, name: str, backup: str) -> None:
        game = self.path_of(name)
        chosen = named(backup_paths(game), backup)
        with self.boards.paused(game):
            restore(game, chosen, self.games.rules_at)

    def close(self) -> None:
        self.check.stop()
        self.boards.close()
