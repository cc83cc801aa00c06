import json
import os
import random
import resource
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from staff.election.game_file import RULES, ElectionFile
from staff.journal.audit import audit
from tests.support.marks import first_is_quick
from tests.support.processes import STAFF, environment

WRITER = """
import sys
from pathlib import Path
from staff.election.game_file import ElectionFile
from staff.election.rules.entries import Adjust, Goods

desk = ElectionFile(Path("game.staff"))
print("ready", flush=True)
input()
for number in range(100):
    desk.enter(lambda _: [Adjust(f"{sys.argv[1]}-{number}", 1, Goods(points=1))])
"""


def reasons(staff):
    return [ruling.reason for _, ruling in ElectionFile(staff.path).read().rulings]


@pytest.mark.long
def test_two_hundred_kills_lose_nothing_that_was_reported_done(staff):
    staff.create(10)
    killer = Path(__file__).with_name("killer.py")
    report = subprocess.run(
        [sys.executable, killer, "200"], cwd=staff.folder, capture_output=True, text=True, check=True
    )
    lives = [json.loads(line) for line in report.stdout.splitlines()]
    recorded = reasons(staff)
    assert [life["killed"] for life in lives] == [True] * 200
    assert any(life["mid_write"] for life in lives)
    for number, life in enumerate(lives):
        own = [reason for reason in recorded if reason.startswith(f"{number}-")]
        assert own == [f"{number}-{entry}" for entry in range(len(own))]
        assert life["done"] <= len(own) <= life["done"] + 1
    assert audit(staff.path, RULES) == len(recorded) + 1


@pytest.mark.long
def test_a_killed_enactment_leaves_the_game_as_before_or_as_after(staff):
    staff.create()
    staff.open(("up", "drift"))
    before = staff.count()
    started = time.monotonic()
    staff("enact", process=True)
    lifetime, after, rng = time.monotonic() - started, staff.game, random.Random(1)
    for _ in range(10):
        if staff.game == after:
            staff.game_file.undo()
        process = subprocess.Popen([*STAFF, "enact"], cwd=staff.folder, env=environment(), stdout=subprocess.DEVNULL)
        time.sleep(lifetime * rng.uniform(0.6, 1.05))
        process.kill()
        assert ElectionFile(staff.path).read() in ([after] if process.wait() == 0 else [before, after])
    assert all(audit(backup, RULES) for backup in staff.folder.glob("*/*.staff"))


def test_two_racing_writers_lose_and_double_nothing(staff):
    staff.create(10)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], cwd=staff.folder, **pipes) for name in "ab"]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 2
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda writer: writer.communicate("go\n"), writers))
    assert [writer.returncode for writer in writers] == [0, 0]
    assert sorted(reasons(staff)) == sorted(f"{name}-{number}" for name in "ab" for number in range(100))


@first_is_quick("command", [("count", 10, 4, 1, 0, 0), ("--game", "other.staff", "new", "--players", 10)])
def test_of_several_who_enter_the_same_thing_at_once_one_succeeds(staff, command):
    staff.create()
    staff.open()
    with ThreadPoolExecutor() as pool:
        codes = sorted(done.returncode for done in pool.map(lambda _: staff.run(*command), range(4)))
    assert codes == [0, 1, 1, 1]


def full_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@pytest.mark.parametrize(
    "command", [("rename", 1, "Kai"), ("export", "out.csv"), ("--game", "b.staff", "new", "--players", 10)]
)
def test_a_full_disk_gets_a_clear_message(staff, command):
    staff.create()
    assert "disk is full" in staff.refuses(*command, preexec_fn=full_disk, env={"PYTHONDONTWRITEBYTECODE": "1"})


@pytest.mark.parametrize("locked", ["folder", "path"])
def test_a_read_only_game_can_be_read_and_says_why_it_cannot_be_written(staff, need, locked):
    staff.create()
    # Root ignores permissions, unless it gives that power up.
    ordinary = [need(shutil.which("setpriv"), "setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    getattr(staff, locked).chmod(0o555)
    assert "Before term 1" in staff("status", prefix=ordinary)
    assert "read-only" in staff.refuses("rename", 1, "Kai", prefix=ordinary)
    getattr(staff, locked).chmod(0o755)
