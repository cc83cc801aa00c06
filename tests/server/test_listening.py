"""The official Socket.IO client, on a real socket."""

import socket

import pytest
import socketio
import websocket

from staff.election.rules import entries as e
from tests.support.phones import listening
from tests.support.processes import PATIENCE_SECONDS, until


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_state_is_sent_on_connecting_and_after_every_change(staff, serve, transport):
    staff.create(dealt=True)
    server = serve()
    with listening(server, transport) as (_, heard):
        assert heard == [server.state()]
        for revision, command in enumerate([("term", "open"), ("count", 9, 6, 0, 0, 0), ("undo",)], start=2):
            staff(*command)
            until(lambda revision=revision: heard[-1]["revision"] == revision)
            assert heard[-1] == server.state() == {**heard[-1], **staff.json("status"), **staff.json("standings")}
        assert [state["revision"] for state in heard] == [1, 2, 3, 4]


def test_a_damaged_file_stalls_the_board_until_it_is_restored(staff, serve):
    staff.create()
    staff.play(("up", "idle"))
    with listening(serve()) as (_, heard):
        staff.path.write_bytes(b"x" * 9000)
        until(lambda: heard[-1]["stalled"])
        assert heard[-1]["prices"]["red"] == 20
        staff("restore")
        until(lambda: not heard[-1]["stalled"])


@pytest.mark.long
def test_the_desks_events_need_the_secret_and_stop_when_it_is_renewed(staff, serve):
    staff.create(dealt=True)
    server = serve()
    key = staff.json("links")["mc"].partition("=")[2]
    for auth in (None, {"key": "guess"}, {"key": ["é"]}, key):
        with pytest.raises(socketio.exceptions.ConnectionError), listening(server, namespace="/mc", auth=auth):
            pass
    with listening(server, namespace="/mc", auth={"key": key}) as (client, heard):
        staff("board", "freeze")
        until(lambda: heard[-1]["frozen"])
        assert heard[-1]["standings"] == staff.json("standings")["standings"]
        staff("links", "--renew")
        until(lambda: "/mc" not in client.namespaces)
        assert len(heard) == 2


@pytest.mark.long
def test_a_browser_that_stops_reading_delays_nobody(staff, serve):
    staff.create(100, names=["名" * 80] * 100)
    server = serve()
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    stuck = websocket.create_connection(url, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)])
    stuck.send("40")
    with listening(server) as (_, heard):
        # Far more is sent than the stuck browser's buffers can hold.
        while sum(len(str(state)) for state in heard[:1]) * len(heard) < 4 * 2**20:
            staff.record(e.Adjust("more", 1, e.Goods(cash=1)))
            until(lambda: heard[-1]["revision"] == staff.game_file.history.revision)
    assert [state["revision"] for state in heard] == list(range(1, len(heard) + 1))
    stuck.shutdown()


def test_an_endless_message_is_cut_off_and_none_is_compressed(staff, serve):
    staff.create()
    server = serve()
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    client = websocket.create_connection(
        url, header=["Sec-WebSocket-Extensions: permessage-deflate"], timeout=PATIENCE_SECONDS
    )
    assert "sec-websocket-extensions" not in client.getheaders()
    # The header of one text frame of a gigabyte, of which far more is offered than any buffer on the way holds.
    client.sock.sendall(b"\x81\xff" + (2**30).to_bytes(8) + bytes(4))
    with pytest.raises(ConnectionError):
        for _ in range(64):
            client.sock.sendall(b"x" * 2**20)
    assert server.state()["revision"] == 1
