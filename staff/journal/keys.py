"""The keys in the staff's private links. Each is made on first use, and has nothing to do with the seed."""

import secrets
from collections.abc import Callable
from pathlib import Path

from staff.journal import backups, store
from staff.journal.backup_folder import SEATS


def new_key() -> str:
    return secrets.token_urlsafe(16)


def back_up_keys(game: Path) -> None:
    """They are about to be printed or scanned, and must still work after a restore. A later backup reports failure."""
    backups.back_up(game, SEATS)


def stored_key(game: Path, setting: str, renew: bool, make: Callable[[], str] = new_key) -> str:
    with store.opened(game) as file:
        key = file.setting(setting)
    if key is None or renew:
        with store.opened(game, write=True) as file:
            key = (None if renew else file.setting(setting)) or make()
            file.set_secret(setting, key)
        back_up_keys(game)
    return str(key)
