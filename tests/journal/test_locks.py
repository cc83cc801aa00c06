"""Commands while another program has the file, and Ctrl-C."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from staff.cli.session import Session
from staff.election.game_file import ElectionFile
from staff.journal import restoring, waiting
from tests.support.commands import done, refusal, typed
from tests.support.marks import first_is_quick

HOLDER = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute(sys.argv[2])
print(db.execute("select count(*) from journal").fetchall(), flush=True)
sys.stdin.read()
"""
READER, WRITER, COMMITTER = "begin", "begin immediate", "begin exclusive"


@contextmanager
def held(staff, lock):
    command = [sys.executable, "-c", HOLDER, staff.path, lock]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        yield


@pytest.fixture
def games(staff):
    """As the backup has it, and as the file does."""
    staff.create()
    return staff.play(), staff.open()


@pytest.mark.parametrize(
    ("lock", "line"),
    [
        (READER, "restore --yes"),
        (WRITER, "restore --yes"),
        (COMMITTER, "restore"),
        (COMMITTER, "backup"),
        (READER, "undo"),
    ],
)
def test_a_lock_that_stays_is_refused_and_nothing_changes(staff, games, monkeypatch, lock, line):
    monkeypatch.setattr(waiting, "SECONDS_TO_WAIT", 0)
    with held(staff, lock):
        assert "Another program has kept" in refusal(staff, line)


@first_is_quick(("lock", "command"), [(READER, "restore"), (COMMITTER, "restore"), (READER, "undo")])
def test_a_wait_is_told_of_and_ctrl_c_ends_it_with_nothing_changed(staff, games, terminal, lock, command):
    before = staff.contents()
    with held(staff, lock):
        running = terminal(command, *["--yes"] * (command == "restore"))
        running.shows("Waiting for up to")
        running.child.sendintr()
        assert running.child.process.wait() == 130
    assert "Traceback" not in running.text
    assert staff.contents() == before


def test_a_restore_goes_ahead_once_the_reader_has_gone(staff, games, terminal):
    with held(staff, READER):
        running = terminal("restore", "--yes")
        running.shows("Waiting for up to")
    running.shows("Restored")
    assert (running.child.process.wait(), staff.game) == (0, games[0])


@pytest.mark.parametrize("line", ["restore --yes", "undo"])
def test_ctrl_c_between_the_commit_and_the_receipt_does_not_hide_it(staff, games, monkeypatch, line):
    show = Session.show

    def interrupted(*arguments):
        signal.raise_signal(signal.SIGINT)
        show(*arguments)

    monkeypatch.setattr(Session, "show", interrupted)
    conversation = typed(staff.path, line)
    assert (conversation.code, bool(conversation.text), staff.game != games[1]) == (0, True, True)


def test_no_entry_can_come_between_the_copy_that_is_kept_and_the_restore(staff, games, monkeypatch):
    back_up, refused = restoring.back_up, []

    def then_try_to_write(*arguments):
        copies = back_up(*arguments)
        command = [sys.executable, "-c", HOLDER.replace("None", "None, timeout=0"), staff.path, WRITER]
        refused.append(b"locked" in subprocess.run(command, input=b"", capture_output=True).stderr)
        return copies

    monkeypatch.setattr(restoring, "back_up", then_try_to_write)
    kept = done(staff, "restore --yes").split("kept as ")[1].split("\n")[0]
    assert (refused, ElectionFile(staff.folder / kept).read()) == ([True], games[1])
