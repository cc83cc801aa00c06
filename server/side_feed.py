"""A side game's one snapshot. Its page is `static/GAME.html`, and its wording the catalogue `GAME_pages`."""

from typing import Any

from staff.desk.base import GameDesk
from staff.desk.reports import reports_of
from staff.desk.stage import STAGE_SETTING
from staff.journal import store
from staff.locale import catalogue

from .watch import Watch


class SideFeed(Watch):
    def __init__(self, desk: GameDesk[Any, Any]) -> None:
        super().__init__(desk, f"{desk.rules.name}.html")
        self._shown: tuple[object, object] = (None, None)

    def words(self) -> dict[str, Any]:
        return super().words() | catalogue("side_pages") | catalogue(f"{self.desk.rules.name}_pages")

    def _read(self) -> bool:
        with store.opened(self.desk.path) as file:
            game = self.desk.ledger.catch_up(file)
            about, theme = self._about(file), file.setting(STAGE_SETTING, {}).get("theme", "dark")
        if game is self._shown[0] and (about, theme) == self._shown[1] and not self.room["stalled"]:
            return False
        self._shown, reports = (game, (about, theme)), reports_of(self.desk)
        board = {"language": self.desk.language, "theme": theme, **(reports.picture(game) if reports.picture else {})}
        self.room = {**about, **reports.status_data(game), **reports.standings_data(game), "board": board}
        return True
