"""Entry commands as whole processes, in the last term."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from scripts.benchmarks.timing import Figure, enter_each, medians, new_staff, ratio, timed
from staff.election.rules import entries as e
from tests.support.scribe import an_evening, as_command

_DO_NOTHING = [sys.executable, "-c", "import sqlite_utils, typer; typer.run(lambda: None)"]
_STAFF = str(Path(sys.executable).with_name("staff"))
_RUNS = 31


def last_commands(folder: Path, players: int) -> dict[str, Callable[[], float]]:
    """Each puts back the file as it was before the game's last entry of its kind, and times that entry."""
    staff = new_staff(folder, players)
    entries = an_evening(staff.game, seed=1)
    jobs, entered = {}, 0
    for kind in (e.Pledge, e.Count, e.Enact):
        place = max(place for place, entry in enumerate(entries) if isinstance(entry, kind))
        enter_each(staff, entries[entered:place])
        entered, before = place, shutil.copy(staff.path, folder / f"before-{place}")
        arguments = as_command(entries[place]).split()
        jobs[arguments[0]] = partial(_time_command, before, folder / "timed.staff", arguments)
    return jobs


def _time_command(before: Path, game: Path, arguments: list[str]) -> float:
    shutil.copy(before, game)
    return timed(lambda: subprocess.run([_STAFF, "--game", game, *arguments], check=True, stdout=subprocess.DEVNULL))


def measure(folder: Path) -> Iterator[Figure]:
    small, large = last_commands(folder / "40", 40), last_commands(folder / "400", 400)
    nothing = partial(timed, partial(subprocess.run, _DO_NOTHING, check=True))
    baseline, *times = medians(_RUNS, nothing, *small.values(), *large.values())
    for name, seconds in zip(small, times, strict=False):
        yield ratio(f"`{name}`, 40 players, against a Typer command that does nothing", seconds, baseline, 1.25)
    for name, at_40, at_400 in zip(small, times, times[len(small) :], strict=False):
        yield ratio(f"`{name}`, 400 players against 40", at_400, at_40, 2)
