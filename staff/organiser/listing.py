"""What the page says of each game in the folder."""

import threading
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from staff.cli.kind import Games
from staff.core.text import Language, Refusal, Text
from staff.election.printing.record import printed_as
from staff.election.rules.entries import HouseRules
from staff.election.rules.state import Game
from staff.election.setup.ways import handed_down
from staff.election.teams.state import TeamGame, people_in
from staff.journal.backup_folder import backups_in, folder_beside
from staff.journal.game_file import GameFile
from staff.organiser.wording import Words

WayName = Literal["phones", "sheets", "kit", "practice", "table"]


class Habits(Struct, frozen=True):
    """What an evening that is to be like this one starts from."""

    minutes: int | None
    teams: int | None
    house: HouseRules
    language: Language


class Listed(Struct, kw_only=True):
    name: str
    title: str
    # Of the latest entry, or else of the latest backup.
    at: datetime
    # Why it cannot be read. It then has none of the rest.
    trouble: str | None = None
    kind: str | None = None
    way: WayName | None = None
    people: int = 0
    teams: int | None = None
    progress: str = ""
    # Terms that have been played, and how many there are.
    terms: tuple[int, int] | None = None
    is_finished: bool = False
    is_running: bool = False
    habits: Habits | None = None


class Listing:
    """Files are kept from one look to the next, so that only their new entries are replayed."""

    def __init__(self, games: Games) -> None:
        self._games, self._lock = games, threading.Lock()
        self._files: dict[tuple[Path, str], GameFile[Any, Any]] = {}

    def row(self, path: Path, words: Words) -> Listed:
        with self._lock:
            try:
                kind = self._games.kind_in(path)
                return _row(self._files.setdefault((path, kind.name), kind.file(path)), words)
            except Refusal as refusal:
                return Listed(name=path.name, title=path.stem, at=_last_seen(path), trouble=words(refusal))


def _last_seen(path: Path) -> datetime:
    times = [backup.at for backup in backups_in(folder_beside(path))]
    return (max(times) if times else datetime.fromtimestamp(path.stat().st_mtime)).astimezone()


def is_practice(game: object) -> bool:
    """One person among bots, who has the board, the host's page and a phone in one window."""
    if not isinstance(game, Game) or isinstance(game, TeamGame):
        return False
    return any(each.bot for each in game.setup.players) and sum(not each.bot for each in game.remaining) <= 1


def _row(game_file: GameFile[Any, Any], words: Words) -> Listed:
    game, outputs = game_file.read(), game_file.outputs()
    row = Listed(
        name=game_file.path.name,
        title=words(game_file.title),
        at=game_file.history.records[-1].at,
        kind=game_file.rules.name,
        way="table",
        people=outputs.head_count(game),
        progress=words.about(game_file)(outputs.summary(game)),
        is_finished=outputs.is_final(game),
    )
    if isinstance(game, Game):
        earlier, setup = handed_down(row.name, game, printed_as(game_file.path)), game.setup
        on_paper: WayName = "sheets" if earlier.way.sheets else "kit"
        row.way = "practice" if is_practice(game) else "phones" if game.paperless else on_paper
        row.title = game.title or words(Text("organiser.practice") if is_practice(game) else game_file.title)
        row.people = sum(each.remains and not each.bot for each in people_in(game).values())
        row.teams = earlier.teams
        row.terms = None if game.in_lobby else (sum(term.enacted for term in game.terms), game.term_total)
        row.habits = None if is_practice(game) else Habits(setup.minutes, earlier.teams, setup.house, setup.language)
    return row
