"""The server plays the bots' moves one by one, so that the table can watch."""

import threading
from contextlib import suppress
from typing import Any

from staff.core.text import Refusal
from staff.tabletop.game_file import TableFile


class BotRunner:
    """It needs a `game_file` of its own."""

    def __init__(self, game_file: TableFile[Any, Any]) -> None:
        self.game_file, self._stirred = game_file, threading.Event()

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def stir(self) -> None:
        """The game may have changed."""
        self._stirred.set()

    def _run(self) -> None:
        while self._stirred.wait():
            self._stirred.clear()
            with suppress(Refusal):
                game = self.game_file.read()
                if self.game_file.bot_question(game) and not self.game_file.bots_are_held:
                    # The tablet may skip what the bot is waiting for.
                    if self._stirred.wait(self.game_file.bot_seconds(game)):
                        continue
                    # Whether the move is stale or the disk is full, it is looked at again.
                    self.stir()
                    self.game_file.play_bot(self.game_file.history.revision)
