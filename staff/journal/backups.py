"""Making backups, which are complete game files."""

import shutil
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path

from staff.core.disk import drafted
from staff.core.text import Refusal, Text
from staff.journal import store
from staff.journal.backup_folder import SECOND_FOLDER, Owner, backup_name, folder_beside, made_folder_beside, note_owner
from staff.journal.store import Store
from staff.journal.thinning import thin


def set_second_folder(game: Path, folder: Path | None) -> None:
    with store.opened(game, write=True) as file:
        file.set_setting(SECOND_FOLDER, folder and str(folder.absolute()))


def back_up(game: Path, reason: str, held: Store | None = None) -> tuple[list[Path], list[Text]]:
    """The copies made, and a warning for each that failed: a backup never stops the game."""

    def reading() -> AbstractContextManager[Store]:
        return nullcontext(held) if held else store.opened(game)

    copies, warnings = [], []
    try:
        with ExitStack() as lock:
            file = lock.enter_context(reading())
            [(revision,)] = file.db.execute("select max(id) from journal").fetchall()
            game_id, second = file.setting("id"), file.setting(SECOND_FOLDER)
            name = backup_name(folder_beside(game), game_id, revision, reason)
            beside = made_folder_beside(game) / name
            try:
                with drafted(beside) as draft:
                    file.copy_to(draft)
                    # Writers need not wait while the copy is synced.
                    lock.close()
                copies.append(beside)
            except Refusal:
                warnings.append(Text("journal.backup_failed", folder=beside.parent))
    except Refusal as refusal:
        return copies, [refusal.text]
    note_owner(game, Owner(game_id, second))
    if second:
        try:
            # This folder is never made: if it is gone, so is the stick.
            with drafted(Path(second) / name) as draft:
                # From the first copy if there is one, so that a slow stick does not keep the game locked.
                if copies:
                    shutil.copyfile(copies[0], draft)
                else:
                    with reading() as file:
                        file.copy_to(draft)
            copies.append(Path(second) / name)
        except Refusal:
            warnings.append(Text("journal.second_backup_failed", folder=second))
    for copy in copies:
        thin(copy, game_id)
    return copies, warnings
