"""Sending and pinging, on real sockets."""

import random
import socket
import threading
from contextlib import closing

import pytest
import socketio
import websocket

from staff.election.routes.wiring import RoutedFeed
from staff_server import engine
from staff_server.listener import listen_with
from tests.support.processes import PATIENCE_SECONDS, until


@pytest.fixture
def hurried(staff, monkeypatch):
    """A server in this process, which pings often. Gives its port and its engine."""
    monkeypatch.setattr(engine, "PING_SECONDS", 1)
    monkeypatch.setattr(RoutedFeed, "watch", lambda _: None)
    staff.create()
    server = listen_with(RoutedFeed(staff.path), 0, None)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server.port, server.app.extensions["socketio"].server.eio
    server.shutdown()


def connected(port):
    url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
    client = websocket.create_connection(url, timeout=PATIENCE_SECONDS)
    assert client.recv().startswith("0")
    client.send("40")
    while not client.recv().startswith("40"):
        continue
    return client


@pytest.mark.long
def test_a_client_that_answers_its_pings_stays_and_a_silent_one_is_dropped(hurried):
    port, eio = hurried
    with closing(connected(port)) as silent, closing(connected(port)) as answering:
        # Longer than Engine.IO lets a queue stay empty.
        for _ in range(4):
            assert answering.recv() == "2"
            answering.send("3")
        assert (silent.recv(), silent.recv_frame().opcode) == ("2", websocket.ABNF.OPCODE_CLOSE)
        assert len(eio.sockets) == 1
    until(lambda: not (eio.sockets or eio.outlets))


@pytest.mark.parametrize("transports", [["websocket"], ["polling"], ["polling", "websocket"]])
def test_messages_of_every_length_arrive_whole_and_in_order(hurried, transports):
    port, eio = hurried
    client, heard = socketio.Client(reconnection=False, handle_sigint=False), []
    client.connect(f"http://127.0.0.1:{port}", transports=transports, wait_timeout=PATIENCE_SECONDS)
    # The library hands each message to a thread of its own, which would shuffle them.
    client.eio._receive_packet = lambda packet, usual=client.eio._receive_packet: (
        heard.append(packet.data) if packet.packet_type == 4 else usual(packet)
    )
    # A frame has one more byte, and says its length in three ways.
    texts = ["x" * (size - 1) for size in (125, 126, 127, 2**16 - 1, 2**16)] + ["名" * 50]
    for text in texts:
        eio.send(client.eio.sid, text)
    until(lambda: len(heard) == len(texts))
    assert heard == texts
    threading.Thread(target=client.disconnect, daemon=True).start()


def test_an_outlet_never_waits_for_its_reader_and_loses_nothing():
    ours, theirs = socket.socketpair()
    with ours, theirs, theirs.makefile("rb") as reader:
        ours.settimeout(PATIENCE_SECONDS)
        outlet, rng = engine.Outlet(ours), random.Random(1)
        for _ in range(3):
            messages = [rng.randbytes(rng.choice([1, 1_000, 300_000])) for _ in range(30)]
            for message in messages:
                outlet.sendall(message)
            assert [reader.read(len(message)) for message in messages] == messages
        outlet.release()
        outlet.sendall(b"too late")
        ours.close()
        assert reader.read() == b""
