"""The backups beside a game, what each would bring back, and a copy to keep elsewhere."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from staff.cli.kind import Games
from staff.core.disk import drafted
from staff.core.text import Refusal
from staff.journal import store
from staff.journal.audit import intact
from staff.journal.backup_choice import evenings_for, find_backups
from staff.journal.backup_folder import BEFORE_RESTORE, folder_beside
from staff.organiser.folder import is_plain
from staff.organiser.wording import Words


class Contents(Struct, frozen=True):
    name: str
    progress: str
    people: int
    entries: int
    # Of the last entry.
    at: datetime
    is_advised: bool = False
    # It is the game as it was when another backup took its place.
    was_replaced: bool = False


def backup_paths(game: Path) -> list[Path]:
    """The furthest first. A second folder is outside the page's."""
    return [each.path for each in find_backups(game, folder_beside(game)) if is_plain(each.path)]


def backups_of(game: Path, games: Games, words: Words) -> dict[str, object]:
    """Of copies that end with the same entry, only the latest. One that is damaged is left out."""
    advised = [each.backup.path for each in evenings_for(game, games.rules_at, folder_beside(game))[:1]]
    sound: dict[datetime, Contents] = {}
    for path in sorted(backup_paths(game), key=lambda path: path not in advised):
        with suppress(Refusal):
            found = _contents(path, games, words, path in advised)
            sound.setdefault(found.at, found)
    now = None
    with suppress(Refusal):
        now = _contents(game, games, words)
    return {"now": now, "backups": sorted(sound.values(), key=lambda each: each.at, reverse=True)}


def whole_copy(game: Path, games: Games) -> bytes:
    """For the browser to save, since the page reaches no other folder. A damaged game is refused."""
    intact(game, games.rules_at(game))
    with TemporaryDirectory() as folder:
        with drafted(copy := Path(folder, "copy.staff")) as draft, store.opened(game) as file:
            file.copy_to(draft)
        return copy.read_bytes()


def _contents(path: Path, games: Games, words: Words, is_advised: bool = False) -> Contents:
    game_file = games.file_at(path)
    intact(path, game_file.rules)
    game, outputs, records = game_file.read(), game_file.outputs(), game_file.history.records
    facts = words.about(game_file)(outputs.summary(game)), outputs.head_count(game), len(records), records[-1].at
    return Contents(path.name, *facts, is_advised, path.stem.endswith(BEFORE_RESTORE))
