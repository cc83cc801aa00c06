"""Who is kept and who is dropped, on real sockets."""

import threading
from contextlib import closing

import pytest
import websocket

from staff.election.routes.wiring import RoutedFeed
from staff_server import events
from staff_server.gate import LARGEST_BODY
from staff_server.listener import listen_with
from tests.support.processes import PATIENCE_SECONDS

PING, PONG, GOODBYE = "2", "3", "1"


@pytest.fixture
def port(staff, monkeypatch):
    """Of a server in this process, which pings often."""
    monkeypatch.setattr(events, "PING_SECONDS", 1)
    monkeypatch.setattr(RoutedFeed, "watch", lambda _: None)
    staff.create()
    server = listen_with(RoutedFeed(staff.path), 0, None)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server.port
    server.shutdown()


def connected(port):
    url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
    client = websocket.create_connection(url, timeout=PATIENCE_SECONDS)
    assert client.recv().startswith("0")
    client.send("40")
    while not client.recv().startswith("40"):
        continue
    return closing(client)


def heard_until_closed(client):
    heard = []
    while (frame := client.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        heard.append(frame.data.decode())
    return heard


def test_a_client_that_answers_its_pings_stays_and_a_silent_one_is_dropped(port):
    with connected(port) as silent, connected(port) as answering:
        # Longer than a silent one is given.
        for _ in range(4):
            assert answering.recv() == PING
            answering.send(PONG)
        assert heard_until_closed(silent) in ([PING], [PING, GOODBYE])


def test_a_message_past_the_limit_ends_the_connection(port):
    with connected(port) as client:
        # It would be answered, if it were read.
        client.send('40/mc,{"key":"%s"}' % ("x" * LARGEST_BODY))
        assert set(heard_until_closed(client)) <= {PING}
