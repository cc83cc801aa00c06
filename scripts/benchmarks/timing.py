"""What the benchmarks share: a figure, ways to time, and games to time."""

import math
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from staff.election.rules.entries import ChipMode, Entry, HouseRules
from staff.election.setup.new_game import new_game, unnamed_players
from tests.support.processes import Staff


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str
    target: str
    met: bool


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds >= 0.01 else f"{seconds * 1000:.2g} ms"


def ratio(what: str, measured: float, baseline: float, most: float) -> Figure:
    times = measured / baseline
    return Figure(what, f"{ms(measured)} ({times:.2f}×)", ms(baseline), f"at most {most:g}×", times <= most)


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def timed(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def medians(runs: int, *jobs: Callable[[], float]) -> list[float]:
    """Each job gives its own time. They take turns, so that a busy moment slows them alike."""
    rounds = [[job() for job in jobs] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def new_staff(folder: Path, players: int, seed: int = 1, chips: ChipMode = "dealt") -> Staff:
    folder.mkdir()
    staff = Staff(folder)
    staff.game_file.create(new_game(unnamed_players(players, "en"), seed=seed, house=HouseRules(), chip_mode=chips))
    return staff


def enter_each(staff: Staff, entries: Iterable[Entry]) -> None:
    """A row for each, as a scribe makes them."""
    for entry in entries:
        staff.game_file.ledger.enter(lambda _, entry=entry: [entry])
