"""What every request must pass, Socket.IO's included, and the headers on every answer."""

import socket
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

LARGEST_BODY = 4_096
# A client sends little but a key and a pong, so this much in a few seconds is no client of ours.
_LARGEST_BURST, _BURST_SECONDS = 4 * LARGEST_BODY, 5


def _headers(host: str) -> list[tuple[str, str]]:
    # Safari does not count a WebSocket as 'self'.
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return [
        ("Content-Security-Policy", policy),
        ("X-Content-Type-Options", "nosniff"),
        ("Referrer-Policy", "no-referrer"),
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("Cache-Control", "no-store"),
    ]


class _Metered:
    """A WebSocket's socket. Engine.IO checks a message's size only when it has all of it in memory."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection, self._received, self._since = connection, 0, time.monotonic()

    def recv(self, size: int) -> bytes:
        data = self._connection.recv(size)
        if time.monotonic() - self._since > _BURST_SECONDS:
            self._received, self._since = 0, time.monotonic()
        self._received += len(data)
        if self._received > _LARGEST_BURST:
            self._connection.shutdown(socket.SHUT_RDWR)
            return b""
        return data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)


class Gate:
    """A page on another site can point a browser here, or point its own name at this address. Both are refused."""

    def __init__(self, app: WSGIApplication) -> None:
        self.app = app

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if status := _objection(environ):
            start_response(status, [("Content-Type", "text/plain"), ("Connection", "close")])
            return [status.encode()]
        environ["werkzeug.socket"] = _Metered(environ["werkzeug.socket"])
        # Compressing for each client is too slow for a full room, and would let a small frame unpack without limit.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        ours = _headers(environ["HTTP_HOST"])

        def with_headers(status: str, headers: list[tuple[str, str]], *error: Any) -> Callable[[bytes], object]:
            return start_response(status, [*(h for h in headers if h[0] != "Cache-Control"), *ours], *error)

        return self.app(environ, with_headers)


def _objection(environ: WSGIEnvironment) -> str | None:
    ip, port = environ["werkzeug.socket"].getsockname()[:2]
    names = (ip, "localhost") if ip.startswith("127.") else (ip,)
    host = environ.get("HTTP_HOST", "").lower()
    if host not in [f"{name}:{port}" for name in names] and not (port == 80 and host in names):
        return "403 Unknown host"
    if environ.get("HTTP_ORIGIN", f"http://{host}").lower() != f"http://{host}":
        return "403 Unknown origin"
    length = environ.get("CONTENT_LENGTH") or "0"
    if "HTTP_TRANSFER_ENCODING" in environ or not (length.isascii() and length.isdigit() and len(length) < 10):
        return "411 Length required"
    return "413 Content too large" if int(length) > LARGEST_BODY else None
