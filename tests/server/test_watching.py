"""How the server learns of another process's change."""

import shutil
import threading

import pytest

from staff.election.routes.feed import ElectionFeed
from staff.web import feed as watching
from tests.support.processes import until


@pytest.fixture
def watch(monkeypatch):
    """The polling ends with the test."""
    ended, usual = threading.Event(), ElectionFeed._modified

    def start(path, trusted=10**6, modified=usual):
        monkeypatch.setattr(watching, "_TRUSTED", trusted)
        feed = ElectionFeed(path)
        feed._modified = lambda: threading.Event().wait() if ended.is_set() else modified(feed)
        threading.Thread(target=feed.watch, daemon=True).start()
        until(lambda: feed.room)
        return feed

    yield start
    ended.set()


@pytest.mark.parametrize("linked", [False, True])
def test_a_commit_is_seen_and_so_is_an_older_copy_in_the_files_place(staff, watch, tmp_path_factory, linked):
    staff.create()
    earlier = shutil.copy2(staff.path, staff.folder / "earlier")
    link = tmp_path_factory.mktemp("elsewhere") / "link.staff"
    link.symlink_to(staff.path)
    feed = watch(link if linked else staff.path)
    staff("term", "open", process=True)
    until(lambda: feed.room["revision"] == 2)
    earlier.replace(staff.path)
    until(lambda: feed.room["revision"] == 1)


def test_a_commit_is_seen_on_a_drive_whose_times_do_not_move(staff, watch):
    staff.create()
    feed = watch(staff.path, trusted=0.2, modified=lambda _: 0)
    staff("term", "open")
    until(lambda: feed.room["revision"] == 2)
