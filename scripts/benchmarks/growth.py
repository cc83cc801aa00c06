"""How the work grows from 40 players to 400, inside one process."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from scripts.benchmarks.timing import Figure, enter_each, medians, new_staff, ratio, timed
from staff.election.game_file import ElectionFile
from staff.election.rules.scoring import standings
from staff.election.schedule.planning import plan_schedule
from staff.journal.saving import export_results
from tests.support.scribe import an_evening

_RUNS = 9


def _jobs(folder: Path, players: int) -> dict[str, Callable[[], float]]:
    staff = new_staff(folder, players)
    enter_each(staff, an_evening(staff.game, seed=1))
    game, history = staff.game, staff.game_file.history

    def export(suffix: str) -> float:
        desk = ElectionFile(staff.path)
        desk.read()
        return timed(lambda: export_results(desk, folder / f"out.{suffix}", "en"))

    return {
        "Reading and replaying, for each input": lambda: timed(ElectionFile(staff.path).read) / history.revision,
        # A copy, so that nothing is remembered from the run before.
        "Standings": lambda: timed(lambda: standings(replace(game))),
        "Planning the schedule": lambda: timed(lambda: plan_schedule(list(game.players), game.house, random.Random(1))),
        **{f"Export as {suffix}": partial(export, suffix) for suffix in ("csv", "xlsx", "json", "html")},
    }


def measure(folder: Path) -> Iterator[Figure]:
    small, large = _jobs(folder / "40", 40), _jobs(folder / "400", 400)
    for name in small:
        at_40, at_400 = medians(_RUNS, small[name], large[name])
        yield ratio(f"{name}, 400 players against 40", at_400, at_40, 1.5 if "each input" in name else 15)
