"""Time the schedule and an entry command: `.venv/bin/python -m scripts.bench`."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from staff.election.entries import HouseRules
from staff.election.schedule import plan_schedule
from staff.election.setup import new_game, unnamed_players
from tests.support.processes import Staff

_DO_NOTHING = "import sqlite_utils, typer; typer.run(lambda: None)"


def report(runs: int, jobs: dict[str, Callable[[], object]]) -> None:
    """The jobs take turns, so that a busy moment slows them alike."""
    seconds: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(runs):
        for name, job in jobs.items():
            started = time.perf_counter()
            job()
            seconds[name].append(time.perf_counter() - started)
    for name, taken in seconds.items():
        print(f"{statistics.median(taken) * 1000:6.0f} ms  {name} (median of {runs})")


def main() -> None:
    schedule = partial(plan_schedule, house=HouseRules(), rng=random.Random(1))
    report(5, {f"schedule, {players} players": partial(schedule, range(players)) for players in (100, 1000)})
    with tempfile.TemporaryDirectory() as folder:
        staff = Staff(Path(folder))
        staff.desk.create(new_game(unnamed_players(40, "en"), seed=1, house=HouseRules()))
        game = staff.play_bots(lambda game: not game.upcoming)
        card = max(game.unpledged, key=game.unpledged.__getitem__)
        pledge = partial(staff, "pledge", game.terms[-1].candidates[0], card, card)
        nothing = partial(subprocess.run, [sys.executable, "-c", _DO_NOTHING], check=True)
        report(
            21, {"`staff pledge` in the last term of 40 players": pledge, "a Typer command that does nothing": nothing}
        )


if __name__ == "__main__":
    main()
