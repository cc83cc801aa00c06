"""The real program: its commands, and its server."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from staff.election.board.settings import control
from staff.election.bots.players import Bots
from staff.election.game_file import ElectionFile
from staff.election.rules import enactment, referee
from staff.election.rules import entries as e
from tests.support import commands, games, warm

STAFF = [sys.executable, "-m", "staff"]
FIXTURES = Path(__file__).parent.parent / "fixtures"
PATIENCE_SECONDS = 60


def environment(**extra):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("STAFF_", "LC_"))}
    return {**kept, "LANG": "C.UTF-8", "BROWSER": "true", **extra}


def until(condition):
    """The condition's first true value. The limit only stops a hang; nothing is timed."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Staff:
    """Runs commands in a folder. `record` and its kin write to the same file directly, to set a scene quickly."""

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "game.staff"
        self.game_file = ElectionFile(self.path)

    def run(self, *arguments, env=None, encoding="utf-8", process=False, prefix=(), **options):
        """In this process, unless a new one is the point.

        It is with `process`, a `prefix`, a variable for Python itself, or any other option of `subprocess.run`.
        """
        process = process or any(name.startswith("PYTHON") for name in env or ())
        arguments, env = [*map(str, arguments)], environment(**env or {})
        # Threads share a working folder and standard streams, so each needs a process.
        if process or prefix or options or threading.current_thread() is not threading.main_thread():
            options = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": encoding, **options}
            done = subprocess.run([*prefix, *STAFF, *arguments], cwd=self.folder, env=env, **options)
        else:
            done = commands.piped(arguments, self.folder, env, encoding)
        assert "Traceback" not in str(done.stderr), done.stderr
        return done

    def __call__(self, *arguments, **options):
        done = self.run(*arguments, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json"))

    def refuses(self, *arguments, code=1, **options):
        """The one line of a refusal, having checked that no file changed."""
        before = self.contents()
        done = self.run(*arguments, **options)
        assert (done.returncode, done.stdout) == (code, ""), done.stderr
        assert done.stderr.count("\n") == 1, done.stderr
        assert self.contents() == before
        return done.stderr

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def create(self, players=20, **options):
        return self.game_file.create(games.setup_for(players, **options))

    @property
    def game(self):
        return self.game_file.read()

    def record(self, *entries):
        for entry in entries:
            self.game_file.enter(lambda _, entry=entry: [entry])
        return self.game

    def open(self, first=games.IDLE, second=games.IDLE, candidates=(1, 2, 3, 4, 5)):
        return self.record(*games.campaign(self.game, first, second, candidates))

    def count(self, *votes):
        term = self.game.terms[-1]
        return self.record(
            e.Count(term.number, term.candidates, votes or games.winning_votes(self.game, term.candidates))
        )

    def play(self, first=games.IDLE, second=games.IDLE, votes=(), choices=()):
        self.open(first, second)
        return self.record(enactment.plan(self.count(*votes), choices=choices)[0])

    def play_bots(self, stop=lambda game: False, seed=1):
        """Bots play until `stop`, all in one record for each term."""
        game = self.game
        bots = self.bots = getattr(self, "bots", None) or Bots(game, seed)
        pending = []
        while not stop(game) and (entry := bots.next_entry(game)):
            game = referee.apply(game, entry)
            if isinstance(entry, e.OpenTerm | e.Finish) and pending:
                self.game_file.ledger.enter(lambda _: pending)
                pending.clear()
            pending.append(entry)
        self.game_file.ledger.enter(lambda _: pending)
        return self.game

    def stage(self, change):
        return control(self.game_file, change)


class Server:
    """`staff serve` on a port that the system picks."""

    def __init__(self, staff, *flags, port=0):
        self._said, output = warm.pipe()
        with output:
            self.process = warm.Process(["serve", "--port", port, *flags], staff.folder, environment(), output)
        self.output = ""
        for line in self._said:
            self.output += line
            if "Ctrl-C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.output)
        assert found, self.output
        self.url, self.port = found[0], int(found[1])
        # What a visitor adds to an address, if the server is shared.
        self.room = "".join(re.findall(r"\?room=\w+", self.output)[:1])

    def state(self):
        with build_opener(ProxyHandler({})).open(f"{self.url}/api/state{self.room}") as response:
            return json.load(response)

    def stop(self):
        self.process.kill()
        self.process.wait()
        if not self._said.closed:
            with self._said:
                self.output += self._said.read()
        return self.output
