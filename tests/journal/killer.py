"""Run in a game's folder: forks a scribe who enters rulings without pause, kills it at a random moment, and repeats.

Forking from a process that has already imported everything puts the kills inside commands, not inside start-up.
Prints, for each kill, the rulings that were reported as done and whether a transaction was cut short.
"""

import json
import os
import random
import signal
import sys
import time
from itertools import count
from pathlib import Path

from staff.cli.dispatch import dispatch
from staff.cli.session import Session
from staff.election.game_file import ElectionFile
from staff.games import GAMES

GAME = Path("game.staff")


class Silent:
    can_ask = wants_hints = False

    def write(self, text, tone):
        pass


def enter(reason):
    return dispatch(
        Session(ElectionFile(GAME), Silent(), games=GAMES), ["rule", "points", "1", "+1", "--reason", reason]
    )


def scribe(life, report):
    for number in count():
        if enter(f"{life}-{number}") != 0:
            os._exit(1)
        os.write(report, b".")


rng = random.Random(1)
assert enter("warm-up") == 0
for life in range(int(sys.argv[1])):
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        scribe(life, writing)
    os.close(writing)
    done = os.read(reading, 1)
    if life % 2:
        time.sleep(rng.random() * 0.02)
    else:
        # The write is a small part of a command, so every second kill waits for one to begin.
        deadline = time.monotonic() + 5
        while not Path(f"{GAME}-journal").exists() and time.monotonic() < deadline:
            pass
        time.sleep(rng.random() * 0.001)
    os.kill(child, signal.SIGKILL)
    killed = os.waitpid(child, 0)[1] == signal.SIGKILL
    done += os.read(reading, 4096)
    os.close(reading)
    print(json.dumps({"killed": killed, "done": len(done), "mid_write": Path(f"{GAME}-journal").exists()}))
