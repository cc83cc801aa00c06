"""Engine.IO for a full room. Waking a thread for each message and starting one for each ping were most of its work."""

import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from queue import Queue
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import engineio
from engineio.async_drivers._websocket_wsgi import SimpleWebSocketWSGI
from engineio.packet import PING, Packet
from wsproto.frame_protocol import FrameProtocol

# A page takes a longer silence for a lost network. A client has as long again to answer.
PING_SECONDS = 12
_SOCKET = "werkzeug.socket"
_FRAMES = FrameProtocol(client=False, extensions=[])


class Outlet:
    """A socket whose `sendall` never waits, so a stuck client delays nobody. What will not fit gets a thread."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection, self._at_once = connection, connection.dup()
        self._at_once.setblocking(False)
        self._lock, self._backlog = threading.Lock(), deque[bytes]()

    def sendall(self, data: bytes) -> None:
        with self._lock:
            if self._backlog:
                self._backlog.append(data)
                return
            try:
                sent = self._at_once.send(data)
            except BlockingIOError:
                sent = 0
            except OSError:
                # The thread that reads finds that the client has gone.
                return
            if sent < len(data):
                self._backlog.append(data[sent:])
                threading.Thread(target=self._drain, daemon=True).start()

    def _drain(self) -> None:
        while True:
            try:
                self._connection.sendall(self._backlog[0])
            except OSError:
                # Nothing can follow half a frame.
                with suppress(OSError):
                    self._connection.shutdown(socket.SHUT_RDWR)
                return
            with self._lock:
                self._backlog.popleft()
                if not self._backlog:
                    return

    def release(self) -> None:
        """The connection itself is its owner's to close."""
        with self._lock:
            self._at_once.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)


@lru_cache(maxsize=1)
def _text_frame(text: str) -> bytes:
    """A broadcast is framed once."""
    return bytes(_FRAMES.send_data(text))


class _Outbox(Queue[Packet | None]):
    has_outlet = False

    def get(self, block: bool = True, timeout: float | None = None) -> Packet | None:
        """Engine.IO closes a session whose queue stays empty, as it does beside an outlet."""
        return super().get(block, None if self.has_outlet else timeout)


class _WebSocket(SimpleWebSocketWSGI):  # type: ignore[misc]
    _outlet: Outlet | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        self._session = session = self.app.__self__
        # One that began by polling may have messages in its queue, which none may overtake.
        if session.connected or _SOCKET not in environ:
            return super().__call__(environ, start_response)
        self._outlet, session.queue.has_outlet = Outlet(environ[_SOCKET]), True
        try:
            return super().__call__({**environ, _SOCKET: self._outlet}, start_response)
        finally:
            session.server.outlets.pop(session.sid, None)
            self._outlet.release()

    def wait(self) -> Any:
        message = super().wait()
        # A client speaks once it has had the greeting, which a ping must not overtake either.
        if self._outlet:
            self._session.server.outlets[self._session.sid] = self._outlet
        return message


class Engine(engineio.Server):  # type: ignore[misc]
    def __init__(self, **options: object) -> None:
        super().__init__(async_mode="threading", ping_interval=PING_SECONDS, ping_timeout=PING_SECONDS, **options)
        self._async: dict[str, Any] = {**self._async, "websocket": _WebSocket, "queue": _Outbox}
        self.outlets: dict[str, Outlet] = {}

    def send_packet(self, sid: str, pkt: Packet) -> None:
        if outlet := self.outlets.get(sid):
            outlet.sendall(_text_frame(pkt.encode()))
        else:
            super().send_packet(sid, pkt)

    def start_background_task(self, target: Callable[..., object], *args: object, **kwargs: object) -> Any:
        return None if target.__name__ == "_send_ping" else super().start_background_task(target, *args, **kwargs)

    def _service_task(self) -> None:
        """Pings everyone in one round, and drops those who did not answer the last."""
        while True:
            time.sleep(self.ping_interval)
            for session in list(self.sockets.values()):
                with suppress(engineio.exceptions.SocketIsClosedError):
                    if session.last_ping:
                        session.check_ping_timeout()
                    else:
                        session.last_ping = time.time()
                        self.send_packet(session.sid, Packet(PING))
                if session.closed:
                    self.sockets.pop(session.sid, None)
