"""A table game's one snapshot. Its page is `static/GAME.html`, and its wording the catalogue `GAME_pages`."""

from typing import Any, TypedDict

from staff.core.text import Language
from staff.journal import store
from staff.journal.game_file import GameFile
from staff.locale import catalogue
from staff.web.feed import Feed
from staff.web.theme import theme_in


class Look(TypedDict):
    """What the snapshot's `board` has beside the game's own picture."""

    language: Language | None
    theme: str


class TableFeed(Feed):
    def __init__(self, game_file: GameFile[Any, Any]) -> None:
        super().__init__(game_file, f"{game_file.rules.name}.html")
        self._shown: tuple[object, object] = (None, None)

    def words(self) -> dict[str, Any]:
        return super().words() | catalogue("side_pages") | catalogue(f"{self.game_file.rules.name}_pages")

    def _read(self) -> bool:
        with store.opened(self.game_file.path) as file:
            game = self.game_file.ledger.catch_up(file)
            about, theme = self._about(file), theme_in(file)
        if game is self._shown[0] and (about, theme) == self._shown[1] and not self.room["stalled"]:
            return False
        self._shown, outputs = (game, (about, theme)), self.game_file.outputs()
        look: Look = {"language": self.game_file.language, "theme": theme}
        board = {**look, **(outputs.picture(game) if outputs.picture else {})}
        self.room = {**about, **outputs.status_data(game), **outputs.standings_data(game), "board": board}
        return True
