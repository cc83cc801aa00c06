"""Many clients in one thread, doing as little as possible so that the server's time is what shows."""

import json
import re
import selectors
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import websocket

PATIENCE_SECONDS = 30
_AT_ONCE = 2**17
# One for all crowds, so that each answers its pings while another is being timed.
_SELECTOR = selectors.DefaultSelector()


class Seat(NamedTuple):
    """The namespace and key that a client connects with."""

    namespace: str = ""
    key: str | None = None


def wait(seconds: float, done: Callable[[], object] = bool) -> None:
    """Take in whatever any server sends, for this long or until `done`."""
    end = time.perf_counter() + seconds
    while not done() and (left := end - time.perf_counter()) > 0:
        for key, _ in _SELECTOR.select(left):
            key.data()


def wait_until(done: Callable[[], object], what: str) -> None:
    wait(PATIENCE_SECONDS, done)
    if not done():
        raise RuntimeError(f"waited in vain for {what}")


class Page:
    """A Socket.IO client that has had its first state. It notes when each later one comes."""

    def __init__(self, port: int, seat: Seat, on_state: Callable[[], None] = lambda: None) -> None:
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self._client = websocket.create_connection(url, timeout=PATIENCE_SECONDS, http_no_proxy=["127.0.0.1"])
        self._client.recv()
        self._client.send(f"40{seat.namespace},{json.dumps({'key': seat.key})}" if seat.namespace else "40")
        self._unread, self._latest, self._on_state, self.heard_at = b"", b"", on_state, 0.0
        _SELECTOR.register(self._client.sock, selectors.EVENT_READ, self._receive)
        wait_until(lambda: self._latest, "a page's first state")

    @property
    def state(self) -> Any:
        return json.loads(self._latest[self._latest.index(b"[") :])[1]

    def _receive(self) -> None:
        if not (data := self._client.sock.recv(_AT_ONCE)):
            raise RuntimeError("the server dropped a page")
        self._unread += data
        for message in self._messages():
            if message == b"2":
                self._client.send("3")
            elif b'["state"' in message[:40]:
                self._latest, self.heard_at = message, time.perf_counter()
                self._on_state()

    def _messages(self) -> Iterator[bytes]:
        """The library's reading of a frame takes about as long as a server's sending of it."""
        while len(data := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) or data[1])
            if len(data) < end:
                return
            self._unread = data[end:]
            yield data[start:end]

    def drop(self) -> None:
        """Without a goodbye, as when a phone leaves the Wi-Fi."""
        _SELECTOR.unregister(self._client.sock)
        self._client.shutdown()


class Crowd:
    def __init__(self, port: int, seats: Sequence[Seat]) -> None:
        self._heard = 0
        self.pages = [Page(port, seat, self._note_state) for seat in seats]

    def _note_state(self) -> None:
        self._heard += 1

    def delays(self, since: float, first: int = 0) -> list[float]:
        """How long after this time each page, from the `first` on, was sent a state."""

        def arrived() -> list[float]:
            return [page.heard_at - since for page in self.pages[first:] if page.heard_at > since]

        wanted = len(self.pages) - first
        enough = self._heard + wanted - len(arrived())
        wait_until(lambda: self._heard >= enough and len(arrived()) >= wanted, f"a state on {wanted} pages")
        return arrived()

    def leave(self) -> None:
        for page in self.pages:
            page.drop()


class Post:
    """A request on a connection of its own. It does not wait, so a slow answer holds back no later request."""

    def __init__(self, port: int, path: str, body: object, key: str = "") -> None:
        content = json.dumps(body).encode()
        head = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._answer, self.sent_at = b"", time.perf_counter()
        self._took: float | None = None
        self._socket = socket.socket()
        self._socket.connect(("127.0.0.1", port))
        self._socket.sendall(head.encode() + content)
        _SELECTOR.register(self._socket, selectors.EVENT_READ, self._receive)

    def _receive(self) -> None:
        self._answer += (data := self._socket.recv(_AT_ONCE))
        head, _, body = self._answer.partition(b"\r\n\r\n")
        length = re.search(rb"Content-Length: (\d+)", head)
        if not data or (body and length and len(body) >= int(length[1])):
            self._took = time.perf_counter() - self.sent_at
            _SELECTOR.unregister(self._socket)
            self._socket.close()

    def seconds(self) -> float:
        """From sending to the answer's last byte."""
        wait_until(lambda: self._took, "an answer")
        return self._took or 0

    def is_accepted(self) -> bool:
        self.seconds()
        return self._answer.startswith(b"HTTP/1.1 200")
