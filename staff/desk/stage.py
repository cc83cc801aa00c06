"""The board's side of the game file: the stage that the MC sets, the desk's secret, and the entries' times."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path

from msgspec.structs import asdict, fields, replace

from staff.desk.desk import ELECTION, Desk
from staff.desk.passes import MC, staff_key
from staff.election import entries as e
from staff.election.scoring import standings
from staff.election.state import Game
from staff.journal import store
from staff.journal.history import History
from staff.journal.store import Store
from staff.views.show import Shot, Show, Stage, Times

STAGE_SETTING = "stage"


def load_show(desk: Desk, file: Store) -> Show:
    game = desk.ledger.catch_up(file)
    stored = file.setting(STAGE_SETTING, {})
    stage = Stage(**{field.name: stored[field.name] for field in fields(Stage) if field.name in stored})
    return Show(game, times_of(desk.history, game), replace(stage, cue=stage.cue and Shot(*stage.cue)))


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


def set_side_theme(game: Path, theme: str) -> None:
    """A side game's stage has a theme and nothing else."""
    with store.opened(game, write=True) as file:
        file.set_setting(STAGE_SETTING, {"theme": theme})


def mc_path(desk: Desk, renew: bool = False) -> str:
    return f"/mc?key={staff_key(desk, MC, renew)}"


def times_of(history: History[e.Entry], game: Game) -> Times:
    """An amended or redone entry keeps its first time, so that a correction replays no animation."""
    times = Times()
    for row, entries in history.in_force().items():
        at = history.record(row).at.timestamp()
        for entry in entries:
            match entry:
                case e.OpenTerm(term=term) if term <= game.term_number:
                    times = Times(row, times.closed, times.first_opened or at, opened=at)
                case e.Pledge():
                    times = replace(
                        times, pledged=(entry.player, at), pledged_before=times.pledged[1] if times.pledged else 0
                    )
                case e.Count(term=term) | e.Janken(term=term) | e.NameWinners(term=term) if term <= game.term_number:
                    times = replace(times, moment=row, decided=at)
                case e.Enact():
                    times = replace(times, moment=row, closed=row, enacted=at)
                case e.EndEarly():
                    times = replace(times, moment=row, closed=row, ended_early=True)
                case e.Finish():
                    times = replace(times, moment=row, decided=at)
    return times


class EarlierRanks:
    """The ranks before the latest term was opened. The replay is kept, and carried on from term to term."""

    def __init__(self) -> None:
        self._entries: list[e.Entry] = []
        self._game: Game | None = None
        self._by_score, self._ranks = False, dict[int, int]()

    def of(self, history: History[e.Entry], show: Show) -> dict[int, int]:
        if show.game.term_number < 2:
            return {}
        entries = history.entries()
        opened = [place for place, entry in enumerate(entries) if isinstance(entry, e.OpenTerm)]
        earlier = entries[: opened[show.game.term_number - 1]]
        if earlier != self._entries:
            known = len(self._entries)
            if self._game and earlier[:known] == self._entries:
                self._game = reduce(ELECTION.apply, earlier[known:], self._game)
            else:
                self._game = ELECTION.replay(earlier)
            table = standings(self._game)
            self._entries, self._by_score = earlier, table.by_score
            self._ranks = {row.player.number: row.rank or 0 for row in table.ranked}
        # A rank by wins and a rank by score are not to be compared.
        return self._ranks if self._by_score == show.standings.by_score else {}
