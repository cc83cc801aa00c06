"""Many Socket.IO clients in one thread, doing as little as possible so that the server's time is what shows."""

import json
import selectors
import time
from collections.abc import Sequence
from typing import NamedTuple

import websocket


class Seat(NamedTuple):
    """The namespace and key that a client connects with."""

    namespace: str = ""
    key: str | None = None


def connect(port: int, seat: Seat) -> websocket.WebSocket:
    """A client that has had its first state."""
    url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
    client = websocket.create_connection(url, timeout=30, skip_utf8_validation=True, http_no_proxy=["127.0.0.1"])
    client.recv()
    client.send(f"40{seat.namespace},{json.dumps({'key': seat.key})}" if seat.namespace else "40")
    while b'["state"' not in client.recv_data()[1][:40]:
        continue
    return client


class Crowd:
    def __init__(self, port: int, seats: Sequence[Seat]) -> None:
        self.clients = [connect(port, seat) for seat in seats]
        self._selector = selectors.DefaultSelector()
        for client in self.clients:
            self._selector.register(client.sock, selectors.EVENT_READ, client)

    def listen(self, seconds: float, enough: int | None = None) -> list[float]:
        """Answer pings for this long, or until `enough` states have come. Gives the time at which each came."""
        arrivals: list[float] = []
        end = time.perf_counter() + seconds
        while len(arrivals) != enough and (left := end - time.perf_counter()) > 0:
            for key, _ in self._selector.select(left):
                frame = key.data.recv_data()[1]
                if frame == b"2":
                    key.data.send("3")
                elif b'["state"' in frame[:40]:
                    arrivals.append(time.perf_counter())
        if enough not in (None, len(arrivals)):
            raise RuntimeError(f"only {len(arrivals)} of {enough} clients were sent the change")
        return arrivals

    def leave(self) -> None:
        for client in self.clients:
            client.shutdown()
