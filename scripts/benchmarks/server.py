"""The server with 200 clients: delay, memory, idling and reconnections."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from scripts.benchmarks.crowd import Crowd, Seat, connect
from scripts.benchmarks.timing import Figure, enter_each, ms, new_staff, p99
from staff.election.rules import entries as e
from staff.election.stored.passes import player_passes
from tests.support.processes import Server
from tests.support.scribe import an_evening

_CLIENTS = 200
_RECONNECTIONS = 1_000
_IDLE_SECONDS = 20
_PAUSE = 3
_MB = 2**20


def measure(folder: Path) -> Iterator[Figure]:
    for players, phones in ((40, 0), (100, 100)):
        staff = new_staff(folder / str(players), players)
        entries = an_evening(staff.game, seed=1)
        # The last eight terms.
        first, *_ = [place for place, entry in enumerate(entries) if isinstance(entry, e.OpenTerm)][-8:]
        last = max(place for place, entry in enumerate(entries) if isinstance(entry, e.Enact))
        enter_each(staff, entries[:first])
        seats = [Seat("/me", each.key) for each in player_passes(staff.game_file).values()][:phones]
        server, bare = Server(staff), _Bare()
        try:
            crowd = Crowd(server.port, [*seats, *[Seat()] * (_CLIENTS - phones)])
            delays, bare_delays = list[float](), list[float]()
            for entry in entries[first : last + 1]:
                # The commit falls anywhere in the server's polling, and a count comes to a server that has gone idle.
                crowd.listen(random.uniform(0.1, 0.2) + _PAUSE * isinstance(entry, e.Count))
                enter_each(staff, [entry])
                committed = time.perf_counter()
                # A winner's answer changes nothing on a player's page, so those are not sent it.
                if isinstance(entry, e.PickOrder | e.PickOption | e.JudgeContradiction):
                    crowd.listen(30, _CLIENTS - phones)
                    continue
                delays += [arrival - committed for arrival in crowd.listen(30, _CLIENTS)]
                bare_delays += bare.broadcast(server.state())
            who = f"{_CLIENTS} clients" + (f" ({phones} on their own pages)" if phones else "")
            what = f"Commit to arrival at {who}, {players} players, p99, against bare Flask-SocketIO"
            yield Figure(what, ms(p99(delays)), ms(p99(bare_delays)), "under 100 ms", p99(delays) < 0.1)
            if phones:
                yield from _at_rest(psutil.Process(server.process.pid), crowd, bare)
                yield _reconnecting(psutil.Process(server.process.pid), server.port, crowd, seats)
            crowd.leave()
        finally:
            server.stop()
            bare.stop()


class _Bare:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "scripts.benchmarks.bare_server"]
        self.process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.crowd = Crowd(int(self.process.stdout.readline()), [Seat()] * _CLIENTS)

    def broadcast(self, state: object) -> list[float]:
        print(json.dumps(state), file=self.process.stdin, flush=True)
        sent = time.perf_counter()
        return [arrival - sent for arrival in self.crowd.listen(30, _CLIENTS)]

    def stop(self) -> None:
        self.process.kill()
        self.process.communicate()


def _at_rest(server: psutil.Process, crowd: Crowd, bare: _Bare) -> Iterator[Figure]:
    ours, theirs = (process.memory_info().rss / _MB for process in (server, bare.process))
    yield Figure("The server's memory after that", f"{ours:.0f} MB", f"{theirs:.0f} MB", "under 150 MB", ours < 150)
    crowd.listen(_PAUSE)
    for process in (server, bare.process):
        process.cpu_percent()
    for _ in range(_IDLE_SECONDS):
        crowd.listen(0.9)
        bare.crowd.listen(0.1)
    ours, theirs = (process.cpu_percent() for process in (server, bare.process))
    yield Figure("Its share of a core, idle with those clients", f"{ours:.1f}%", f"{theirs:.1f}%", "under 3%", ours < 3)


def _reconnecting(server: psutil.Process, port: int, crowd: Crowd, seats: list[Seat]) -> Figure:
    def after(reconnections: int) -> tuple[float, int]:
        for turn in range(reconnections):
            # Each is dropped without a goodbye, as when a phone leaves the Wi-Fi.
            connect(port, seats[turn % len(seats)] if turn % 2 else Seat()).shutdown()
            crowd.listen(0.001)
        # Long enough for the server to give up on them all.
        crowd.listen(_IDLE_SECONDS)
        return server.memory_info().rss / _MB, server.num_fds()

    # The first thousand let the allocator's pools reach their size.
    (memory, files), (later, later_files) = after(_RECONNECTIONS), after(_RECONNECTIONS)
    return Figure(
        f"After {_RECONNECTIONS:,} more reconnections, against before them",
        f"{later:.0f} MB, {later_files} open files",
        f"{memory:.0f} MB, {files} open files",
        "within 5%",
        later <= memory * 1.05 and later_files <= files * 1.05,
    )
