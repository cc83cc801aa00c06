"""Getting each change to who holds a seat into a backup, without a backup for each."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from staff.core.text import Refusal, Text
from staff.journal import store
from staff.journal.backup_folder import SEATS, backups_in, folder_beside, progress_of
from staff.journal.backups import back_up
from staff.journal.store import Store

_SECONDS_BETWEEN = 3
# The games that this process serves.
_gathering: set[Path] = set()


def after_commit(file: Store) -> list[Text]:
    """Gives any warnings. Even a server does not put off shutting a phone out, which a restore must never undo."""
    is_due = file.has_shut_out or (file.has_reseated and file.path not in _gathering)
    return back_up(file.path, SEATS)[1] if is_due else []


def back_up_if_behind(game: Path) -> None:
    """For a change that a server has yet to back up, or was killed before it could."""
    with suppress(Refusal):
        with store.opened(game) as file:
            game_id, seating = file.setting("id"), file.seating
        made = (each for each in backups_in(folder_beside(game)) if (each.game_id, each.reason) == (game_id, SEATS))
        if seating and all(progress_of(each.path).seating != seating for each in made):
            back_up(game, SEATS)


@contextmanager
def gathered(game: Path) -> Iterator[None]:
    """Around a server: a room that joins at once shares a few backups, and no phone waits for one."""
    stopped = threading.Event()

    def keep_up() -> None:
        while not stopped.wait(_SECONDS_BETWEEN):
            back_up_if_behind(game)

    thread = threading.Thread(target=keep_up, daemon=True)
    _gathering.add(game)
    thread.start()
    try:
        yield
    finally:
        _gathering.discard(game)
        stopped.set()
        thread.join()
        back_up_if_behind(game)
