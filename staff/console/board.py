"""The console's board, which can be opened to the room's phones after the console has started."""

import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from staff.console.prompt import OpenBoard
from staff.core.text import Text
from staff.web.launcher import BoardLauncher


class ConsoleBoard(BoardLauncher):
    def __init__(
        self,
        game: Path,
        port: int | None = None,
        flags: tuple[str, ...] = (),
        sharing: Callable[[], tuple[str, ...]] = tuple,
    ) -> None:
        """`flags` say how phones reach it. If there are none, `sharing` gives some when phones are wanted."""
        super().__init__(game, port, flags)
        self.sharing = sharing
        self._page: str | None = None

    @property
    def is_ours(self) -> bool:
        return self._process is not None

    def open_as(self, wanted: OpenBoard) -> Text:
        if wanted.for_phones and not self.flags:
            self.flags = self.sharing()
            # A server cannot change whom it listens to. The next takes its port, for the pages that are open.
            if self.is_ours:
                self.stop()
                self.wanted_port, self.port = self.port or self.wanted_port, None
        if wanted.page:
            self._page, self.browser = wanted.page(), False
        return self.open()

    def news(self) -> Text | None:
        news = super().news()
        if not (self._page and news):
            return news
        page, self._page, self.browser = self._page, None, True
        if not self.port:
            return news
        url = f"http://127.0.0.1:{self.port}{page}"
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        return Text("party.solo_at", url=url)
