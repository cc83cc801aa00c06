"""Playing an election's trials."""

from collections.abc import Callable
from functools import partial

from staff.core.pool import on_every_core
from staff.core.text import Refusal
from staff.election.rehearsal.findings import Findings
from staff.election.rehearsal.trial import Trial, thinker_reaches_top_quarter, trial
from staff.election.rules.entries import Setup

# Each job plays about this many players' games: short enough for a smooth progress bar and a quick Ctrl-C.
_PLAYERS_IN_A_JOB = 150


def rehearse(setup: Setup, games: int, on_progress: Callable[[int], None] = lambda games: None) -> Findings:
    """The result depends on the seed alone, not on the number of cores."""
    size = max(1, _PLAYERS_IN_A_JOB // len(setup.players))
    trials = on_every_core(partial(_game, setup), setup.seed, games, size, on_progress)
    return Findings(setup, [each for each, _ in trials], [skill for _, skill in trials])


def _game(setup: Setup, seed: int) -> tuple[Trial, float]:
    try:
        return trial(setup, seed), thinker_reaches_top_quarter(setup, seed)
    except Refusal as refusal:
        raise Refusal("rehearsal.failed", why=refusal.text) from None
