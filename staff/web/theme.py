"""The one setting that every game's board has."""

from pathlib import Path

from staff.journal import store
from staff.journal.store import Store

# The stored name of all that is set for the board.
BOARD_SETTING = "stage"
THEMES = ("dark", "light")


def theme_in(file: Store) -> str:
    return str(file.setting(BOARD_SETTING, {}).get("theme", THEMES[0]))


def set_theme(game: Path, theme: str) -> None:
    with store.opened(game, write=True) as file:
        file.set_setting(BOARD_SETTING, {**file.setting(BOARD_SETTING, {}), "theme": theme})
