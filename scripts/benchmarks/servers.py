"""The two servers that are compared, each as a process of its own."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import psutil

from scripts.benchmarks.crowd import Crowd, Seat
from tests.support.processes import STAFF, Staff, environment

# The target for an acknowledgement, a count, a delay and idling.
TIMES_THE_BARE_SERVER = 2.5
_MB = 2**20


class _Running:
    process: psutil.Popen
    port: int
    crowd: Crowd | None = None

    def admit(self, seats: list[Seat]) -> Crowd:
        self.crowd = Crowd(self.port, seats)
        return self.crowd

    def megabytes(self) -> float:
        return self.process.memory_info().rss / _MB

    def processor_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def close(self) -> None:
        if self.crowd:
            self.crowd.leave()
        self.process.kill()
        self.process.communicate()


class Ours(_Running):
    """Started afresh, since one that is forked for a test has imported far more."""

    def __init__(self, staff: Staff, *flags: str) -> None:
        command = [*STAFF, "serve", "--port", "0", *flags]
        self.process = psutil.Popen(command, cwd=staff.folder, env=environment(), stdout=subprocess.PIPE, text=True)
        for line in self.process.stdout:
            if address := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
            if "Ctrl-C" in line:
                return
        raise RuntimeError("the server did not start")


class Bare(_Running):
    def __init__(self, database: Path) -> None:
        command = [sys.executable, "-m", "scripts.benchmarks.bare_server", database]
        self.process = psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.port = int(self.process.stdout.readline())

    def broadcast(self, state: object) -> float:
        """Gives the time at which it was told to."""
        print(json.dumps(state), file=self.process.stdin, flush=True)
        return time.perf_counter()
