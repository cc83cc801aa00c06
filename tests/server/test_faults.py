"""A fault in the server's own code must not leave the room's screens standing still."""

import threading
from types import SimpleNamespace

import pytest

from staff.election.phones.links import host_path
from staff.election.routes import feed as election_feed
from staff.election.routes.wiring import RoutedFeed
from staff_server.listener import listen_with
from tests.support.phones import key_of, listening
from tests.support.processes import until


@pytest.fixture
def server(staff):
    """In this process, so that a fault can be put into it."""
    staff.create()
    feed, key = RoutedFeed(staff.path), key_of(host_path(staff.game_file))
    running = listen_with(feed, 0, None)
    threading.Thread(target=running.serve_forever, daemon=True).start()
    yield SimpleNamespace(url=f"http://127.0.0.1:{running.port}", key=key)
    running.shutdown()
    # Its watcher waits here for good.
    feed.lock.acquire()


@pytest.mark.parametrize(("owner", "name"), [(election_feed, "Phones"), (RoutedFeed, "private_snapshot")])
def test_a_change_that_could_not_be_made_or_sent_arrives_at_the_next_look(
    staff, server, monkeypatch, capsys, owner, name
):
    def fail_once(*_):
        patch.undo()
        raise OSError("for once")

    with listening(server, namespace="/mc", auth={"key": server.key}) as (_, heard), monkeypatch.context() as patch:
        patch.setattr(owner, name, fail_once)
        for enter in (staff.open, staff.count):
            enter()
            staff.game_file.read()
            until(lambda: (heard[-1]["revision"], heard[-1]["stalled"]) == (staff.game_file.history.revision, False))
    assert capsys.readouterr().err.count("OSError: for once") == 1
