"""Playing the trials on every core."""

import gc
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from staff.election.entries import Setup
from staff.rehearsal.findings import Findings
from staff.rehearsal.trial import Trial, thinker_reaches_top_quarter, trial
from staff.text import Refusal

# Each job plays about this many players' games: short enough for a smooth progress bar and a quick Ctrl-C.
_PLAYERS_IN_A_JOB = 150
# Keeps the games of one seed apart from those of the next.
_SEED_STRIDE = 1_000_003
# The most that Windows allows in a pool.
_MOST_WORKERS = 61


def rehearse(setup: Setup, games: int, on_progress: Callable[[int], None] = lambda games: None) -> Findings:
    """The result depends on the seed alone, not on the number of cores."""
    size = max(1, _PLAYERS_IN_A_JOB // len(setup.players))
    jobs = [range(games)[start : start + size] for start in range(0, games, size)]
    workers = min(len(jobs), os.cpu_count() or 1, _MOST_WORKERS)
    # Forking is unsafe beside the console's threads, and Windows has no fork.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    trials: list[tuple[Trial, float]] = []
    try:
        for done in pool.map(partial(_job, setup), jobs):
            trials += done
            on_progress(len(done))
    finally:
        pool.shutdown(cancel_futures=True)
    return Findings(setup, [each for each, _ in trials], [skill for _, skill in trials])


def _start_worker() -> None:
    # Ctrl-C is for the parent, which stops the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games leave next to no cycles, so looking for them often is wasted.
    gc.set_threshold(100_000)


def _job(setup: Setup, games: range) -> list[tuple[Trial, float]]:
    seeds = [setup.seed * _SEED_STRIDE + game for game in games]
    try:
        return [(trial(setup, seed), thinker_reaches_top_quarter(setup, seed)) for seed in seeds]
    except Refusal as refusal:
        raise Refusal("rehearsal.failed", why=refusal.text) from None
