"""How the server learns of another process's change."""

import errno
import shutil
import threading

import pytest
from watchdog.observers import Observer

from staff.election.routes.feed import ElectionFeed
from staff.web import feed as watching
from tests.support.processes import until


@pytest.fixture
def watch(monkeypatch):
    """The watching ends with the test."""
    ended = threading.Event()

    def start(path, trusted):
        feed, usual, listening = ElectionFeed(path), watching.commit_notices, threading.Event()
        monkeypatch.setattr(watching, "_TRUSTED", trusted)
        monkeypatch.setattr(watching, "commit_notices", lambda path: (usual(path), listening.set())[0])
        feed.refresh()
        feed.refresh = lambda: threading.Event().wait() if ended.is_set() else ElectionFeed.refresh(feed)
        threading.Thread(target=feed.watch, daemon=True).start()
        listening.wait()
        return feed

    yield start
    ended.set()


@pytest.mark.parametrize("linked", [False, True])
def test_the_system_tells_of_a_commit(staff, watch, tmp_path_factory, linked):
    staff.create()
    link = tmp_path_factory.mktemp("elsewhere") / "link.staff"
    link.symlink_to(staff.path)
    feed = watch(link if linked else staff.path, trusted=10**6)
    staff("term", "open", process=True)
    until(lambda: feed.room["revision"] == 2)


def test_where_it_tells_nothing_a_commit_is_still_seen_and_so_is_an_older_copy(staff, watch, monkeypatch):
    def refuse(_):
        raise OSError(errno.EMFILE, "inotify instance limit reached")

    monkeypatch.setattr(Observer, "start", refuse)
    staff.create()
    earlier = shutil.copy2(staff.path, staff.folder / "earlier")
    feed = watch(staff.path, trusted=0.1)
    staff("term", "open")
    until(lambda: feed.room["revision"] == 2)
    earlier.replace(staff.path)
    until(lambda: feed.room["revision"] == 1)
