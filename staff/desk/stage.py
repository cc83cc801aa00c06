"""The board's side of the game file: the stage that the MC sets, the desk's secret, and the entries' times."""

import time
from collections.abc import Callable
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec.structs import asdict, fields, replace

from staff.desk.desk import Desk
from staff.desk.passes import MC, staff_key
from staff.desk.past import PastReader, Replay
from staff.election import entries as e
from staff.election.scoring import standings
from staff.election.state import Game
from staff.journal import store
from staff.journal.history import History
from staff.journal.store import Store
from staff.text import Text
from staff.views.mc import shot_name
from staff.views.show import Point, Shot, Show, Stage, Times

STAGE_SETTING = "stage"
# A server shows one desk's game after every entry, and must not replay it each time.
_PAST_READERS = WeakKeyDictionary[Desk, PastReader]()


def load_show(desk: Desk, file: Store) -> Show:
    game = desk.ledger.catch_up(file)
    stored = file.setting(STAGE_SETTING, {})
    stage = Stage(**{field.name: stored[field.name] for field in fields(Stage) if field.name in stored})
    stage = replace(stage, cue=stage.cue and Shot(*stage.cue), frozen_at=stage.frozen_at and Point(*stage.frozen_at))
    past = _PAST_READERS.setdefault(desk, PastReader()).read(desk.history, game, stage)
    return Show(game, times_of(desk.history, game), stage, past)


def read_show(desk: Desk) -> Show:
    with store.opened(desk.path) as file:
        return load_show(desk, file)


def control(desk: Desk, change: Callable[[Show], Stage]) -> Show:
    """Store the stage that `change` makes of the latest one."""
    with store.opened(desk.path, write=True) as file:
        show = load_show(desk, file)
        stage = change(show)
        file.set_setting(STAGE_SETTING, asdict(stage))
    return replace(show, stored=stage)


def cue(desk: Desk, change: Callable[[Show, float], Stage]) -> Text:
    """Change the picture, and say which is up. `change` is also given the time."""
    now = time.time()
    show = control(desk, lambda show: change(show, now))
    return Text("stage.showing", shot=shot_name(show, show.shot_at(now)))


def set_side_theme(game: Path, theme: str) -> None:
    """A side game's stage has a theme and nothing else."""
    with store.opened(game, write=True) as file:
        file.set_setting(STAGE_SETTING, {"theme": theme})


def mc_path(desk: Desk, renew: bool = False) -> str:
    return f"/mc?key={staff_key(desk, MC, renew)}"


def times_of(history: History[e.Entry], game: Game) -> Times:
    """An amended or redone entry keeps its first time, so that a correction replays no animation."""
    times, pledged = Times(), set[int]()
    for row, entries in history.in_force().items():
        at = history.record(row).at.timestamp()
        for entry in entries:
            match entry:
                case e.OpenTerm(term=term) if term <= game.term_number:
                    times = Times(row, times.closed, times.first_opened or at, opened=at)
                    pledged.clear()
                # A pledge that is typed again is a correction, and says nothing of who is speaking.
                case e.Pledge(player=player) if player not in pledged:
                    pledged.add(player)
                    before = times.pledged[1] if times.pledged else 0
                    times = replace(times, pledged=(player, at), pledged_before=before, typed=(*times.typed, at))
                case e.Count(term=term) | e.Janken(term=term) | e.NameWinners(term=term) if term <= game.term_number:
                    times = replace(times, moment=row, decided=at)
                case e.Enact():
                    times = replace(times, moment=row, closed=row, enacted=at)
                case e.EndEarly():
                    times = replace(times, moment=row, closed=row, ended_early=True)
                case e.Finish():
                    times = replace(times, moment=row, decided=at)
    return replace(times, revision=history.revision)


class EarlierRanks:
    """The ranks before the latest term was opened. The replay is kept, and carried on from term to term."""

    def __init__(self) -> None:
        self._replay = Replay()
        self._game: Game | None = None
        self._by_score, self._ranks = False, dict[int, int]()

    def of(self, history: History[e.Entry], show: Show) -> dict[int, int]:
        if show.game.term_number < 2:
            return {}
        entries = history.entries()
        opened = [place for place, entry in enumerate(entries) if isinstance(entry, e.OpenTerm)]
        earlier = self._replay.of(entries[: opened[show.game.term_number - 1]])
        if earlier is not self._game:
            table = standings(earlier)
            self._game, self._by_score = earlier, table.by_score
            self._ranks = {row.player.number: row.rank or 0 for row in table.ranked}
        # A rank by wins and a rank by score are not to be compared.
        return self._ranks if self._by_score == show.standings.by_score else {}
