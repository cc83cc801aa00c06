"""How the server learns of another process's change. Each way is tried without the others."""

import errno
import shutil
import threading

import pytest
from watchdog.observers import Observer

from staff.election.routes.feed import ElectionFeed
from staff.web import feed as watching
from tests.support.processes import until

NEVER = 10**6


@pytest.fixture
def watch(monkeypatch):
    def start(path, glance=NEVER, look=NEVER):
        monkeypatch.setattr(watching, "_GLANCE", glance)
        monkeypatch.setattr(watching, "_LOOK", look)
        feed, usual, listening = ElectionFeed(path), watching.commit_notices, threading.Event()
        monkeypatch.setattr(watching, "commit_notices", lambda path: (usual(path), listening.set())[0])
        feed.refresh()
        threading.Thread(target=feed.watch, daemon=True).start()
        listening.wait()
        return feed

    return start


@pytest.fixture
def no_notices(monkeypatch):
    def refuse(_):
        raise OSError(errno.EMFILE, "inotify instance limit reached")

    monkeypatch.setattr(Observer, "start", refuse)


@pytest.mark.parametrize("linked", [False, True])
def test_the_system_tells_of_a_commit(staff, watch, tmp_path_factory, linked):
    staff.create()
    link = tmp_path_factory.mktemp("elsewhere") / "link.staff"
    link.symlink_to(staff.path)
    feed = watch(link if linked else staff.path)
    staff("term", "open", process=True)
    until(lambda: feed.room["revision"] == 2)


def test_without_notices_the_files_time_tells(staff, watch, no_notices):
    staff.create()
    earlier = shutil.copy(staff.path, staff.folder / "earlier")
    feed = watch(staff.path, glance=0.05)
    staff("term", "open")
    until(lambda: feed.room["revision"] == 2)
    earlier.replace(staff.path)
    until(lambda: feed.room["revision"] == 1)


def test_where_the_time_does_not_move_either_a_look_tells(staff, watch, no_notices, monkeypatch):
    monkeypatch.setattr(ElectionFeed, "_modified", lambda _: None)
    staff.create()
    feed = watch(staff.path, glance=0.05, look=0.2)
    staff("term", "open")
    until(lambda: feed.room["revision"] == 2)
