"""The console on a pseudo-terminal, from Enter to the last byte of the next screen."""

import select
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from scripts.benchmarks.bare_server import open_database
from scripts.benchmarks.timing import Figure, ms, new_staff, p99, timed
from tests.support.processes import Staff
from tests.support.scribe import an_evening, as_keys
from tests.support.terminal import ENTER, Terminal

_GAMES = 3
_QUIET_SECONDS = 0.08
_MOST_EXTRA = 0.030


def _last_output(terminal: Terminal) -> float:
    """Wait for the console to write, and then to fall quiet. Gives the time of its last byte."""
    received, last = [], 0.0
    while select.select([terminal.child], [], [], _QUIET_SECONDS if received else 30)[0]:
        received.append(terminal.child.read())
        last = time.perf_counter()
    terminal.stream.feed(b"".join(received))
    return last


def _bare_commit(connection: sqlite3.Connection) -> None:
    connection.execute("begin immediate")
    connection.execute("insert into rows values (?)", ["x" * 200])
    connection.execute("commit")


def _play(staff: Staff, seed: int, bare: sqlite3.Connection) -> Iterator[tuple[float, float]]:
    terminal = Terminal(staff, "run").shows("calls term 1")
    try:
        for revision, entry in enumerate(an_evening(staff.game, seed), start=2):
            if keys := as_keys(entry):
                _last_output(terminal.type(keys))
            pressed = time.perf_counter()
            step = _last_output(terminal.type(ENTER)) - pressed
            if staff.game and staff.game_file.history.revision != revision:
                raise RuntimeError(f"{entry} was not recorded:\n{terminal.text}")
            yield step, timed(lambda: _bare_commit(bare))
    finally:
        terminal.child.close()


def measure(folder: Path) -> Iterator[Figure]:
    with closing(open_database(str(folder / "bare.db"))) as bare:
        times = [
            pair
            for seed in range(_GAMES)
            for pair in _play(new_staff(folder / str(seed), 40, seed, "counted"), seed, bare)
        ]
    step, commit = (p99(column) for column in zip(*times, strict=True))
    what = f"A console step, p99 of {len(times)}, against a bare SQLite commit"
    yield Figure(what, ms(step), ms(commit), f"at most {ms(_MOST_EXTRA)} more", step - commit <= _MOST_EXTRA)
