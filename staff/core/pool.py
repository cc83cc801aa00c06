"""Playing any game many times, on every core."""

import gc
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

T = TypeVar("T")

# Keeps the games of one seed apart from those of the next.
_SEED_STRIDE = 1_000_003
# The most that Windows allows in a pool.
_MOST_WORKERS = 61


def on_every_core(
    play: Callable[[int], T], seed: int, games: int, in_a_job: int, on_progress: Callable[[int], None]
) -> list[T]:
    """`play` is given each game's own seed, so the result does not depend on the number of cores."""
    seeds = range(seed * _SEED_STRIDE, seed * _SEED_STRIDE + games)
    jobs = [seeds[start : start + in_a_job] for start in range(0, games, in_a_job)]
    workers = min(len(jobs), os.cpu_count() or 1, _MOST_WORKERS)
    # Forking is unsafe beside the console's threads, and Windows has no fork.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    results: list[T] = []
    try:
        for done in pool.map(partial(_job, play), jobs):
            results += done
            on_progress(len(done))
    finally:
        pool.shutdown(cancel_futures=True)
    return results


def _start_worker() -> None:
    # Ctrl-C is for the parent, which stops the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Games leave next to no cycles, so looking for them often is wasted.
    gc.set_threshold(100_000)


def _job(play: Callable[[int], T], seeds: Sequence[int]) -> list[T]:
    return [play(seed) for seed in seeds]
