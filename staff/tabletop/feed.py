"""A table game's snapshots. Its page is `static/GAME.html`, and its wording the catalogue `GAME_pages`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from staff.core.text import Text
from staff.journal import store
from staff.journal.question_ids import QuestionIds
from staff.locale import catalogue
from staff.tabletop.bot_runner import BotRunner
from staff.tabletop.cue import cue_in
from staff.tabletop.game_file import TableFile
from staff.tabletop.links import host_path, key_holders
from staff.tabletop.routes import add_table_routes
from staff.tabletop.snapshots import Look, pictured, play_data
from staff.web.feed import Feed
from staff.web.theme import theme_in

if TYPE_CHECKING:
    from flask import Flask


class TableFeed(Feed):
    namespaces = ("/table",)
    see_links = Text("side.see_links")
    game_file: TableFile[Any, Any]

    def __init__(self, game_file: TableFile[Any, Any]) -> None:
        super().__init__(game_file, f"{game_file.rules.name}.html")
        self._shown: tuple[object, object] = (None, None)
        self._ids, self._bots = QuestionIds(game_file), BotRunner(type(game_file)(game_file.path))
        self._holders: dict[str, int] = {}
        self._private: dict[int, Mapping[str, object]] = {}

    def words(self) -> dict[str, Any]:
        return super().words() | catalogue("side_pages") | catalogue(f"{self.game_file.rules.name}_pages")

    def add_routes(self, app: "Flask") -> None:
        add_table_routes(app, self, self.holder)

    def staff_links(self) -> dict[str, str]:
        return {"tablet": host_path(self.game_file.path)}

    def holder(self, key: object) -> int | None:
        """A link may have been made or renewed this moment, so the file is read first."""
        self.refresh()
        return self._holders.get(key) if isinstance(key, str) else None

    def opens_the_room(self, key: object) -> bool:
        return isinstance(key, str) and key in self._holders

    def private_snapshot(self, namespace: str, key: object) -> Mapping[str, object] | None:
        return self._private[self._holders[key]] if isinstance(key, str) and key in self._holders else None

    def watch(self) -> None:
        self._bots.start()
        super().watch()

    def _stall(self) -> None:
        super()._stall()
        self._private = {holder: {**snapshot, "stalled": True} for holder, snapshot in self._private.items()}

    def _read(self) -> bool:
        game_file = self.game_file
        with store.opened(game_file.path) as file:
            game = game_file.ledger.catch_up(file)
            look = Look(language=game_file.language, theme=theme_in(file), cue=cue_in(file, game_file))
            self._read_room_code(file)
            about, holders = {**self._about(file), "join": self.join}, key_holders(file)
        if game is self._shown[0] and (about, look, holders) == self._shown[1] and not self.room["stalled"]:
            return False
        self._shown, self._holders = (game, (about, look, holders)), holders
        self.room = {**about, **pictured(game_file, game, look)}
        self._private = {
            holder: {**self.room, "play": play_data(game_file, game, self._ids.open(), holder)}
            for holder in holders.values()
        }
        self._bots.stir()
        return True
