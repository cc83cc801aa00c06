"""What every request must pass, Socket.IO's included, and the headers on every answer."""

import base64
import hashlib
import re
import socket
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from staff.core.text import LANGUAGES, Text
from staff.locale import say

LARGEST_BODY = 4_096
# A client sends little but a key and a pong, so this much in a few seconds is no client of ours.
_LARGEST_BURST, _BURST_SECONDS = 4 * LARGEST_BODY, 5
# The one Cache-Control that a route may set. Everything else may hold a secret or a result.
KEEP_FOR_GOOD = "public, max-age=31536000, immutable"
# A test client has none, and counts as being on loopback.
_SOCKET = "werkzeug.socket"
# The one page that has frames, and the pages that it puts in them.
_FRAMING, _FRAMED = "/solo", ("/", "/host", "/join", "/me")
# The page that is sent whole, with its icon in it.
_WHOLE = "/join"
# The SHA-256 of each inline "script" and "style" that a page may use.
Inline = Mapping[str, Sequence[str]]


def digest(inline: str) -> str:
    return base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()


def _policy(path: str, origins: Iterable[str], inline: Inline) -> str:
    frames = "frame-src 'self'; " if path == _FRAMING else ""
    ancestors = "'self'" if path in _FRAMED else "'none'"
    script, style = ("".join(f" 'sha256-{each}'" for each in inline.get(kind, ())) for kind in ("script", "style"))
    images = " data:" if path == _WHOLE else ""
    # Safari does not count a WebSocket as 'self'.
    sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins)
    return (
        f"default-src 'none'; script-src 'self'{script}; style-src 'self'{style}; img-src 'self'{images}; "
        f"connect-src 'self' {sockets}; {frames}"
        f"base-uri 'none'; form-action 'none'; frame-ancestors {ancestors}; require-trusted-types-for 'script'"
    )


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

    def __init__(
        self,
        app: WSGIApplication,
        public_url: str | None = None,
        inline: Inline | None = None,
        largest_body: int = LARGEST_BODY,
    ) -> None:
        self._largest_body = largest_body
        self.app, self.public_url, self._inline = app, public_url, inline or {}
        # Only the client's address is taken from the proxy. The scheme and the host are those of `public_url`.
        self._behind_proxy = ProxyFix(app, x_for=1, x_proto=0)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        origins = self._origins(environ)
        if status := _objection(environ, origins, self._largest_body):
            start_response(status, [("Content-Type", "text/plain; charset=utf-8"), ("Connection", "close")])
            advice = [] if origins else [say(Text("serve.unknown_host"), language) for language in LANGUAGES]
            return ["\n\n".join([*advice, status]).encode()]
        if connection := environ.get(_SOCKET):
            environ[_SOCKET] = _Metered(connection)
        # Compressing for each client is too slow for a full room, and would let a small frame unpack without limit.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)

        def with_headers(status: str, headers: list[tuple[str, str]], *error: Any) -> Callable[[bytes], object]:
            ours = [
                ("Content-Security-Policy", _policy(environ["PATH_INFO"], origins, self._inline)),
                ("X-Content-Type-Options", "nosniff"),
                ("Referrer-Policy", "no-referrer"),
                ("Cross-Origin-Resource-Policy", "same-origin"),
                ("Cache-Control", KEEP_FOR_GOOD if ("Cache-Control", KEEP_FOR_GOOD) in headers else "no-store"),
            ]
            return start_response(status, [*(h for h in headers if h[0] != "Cache-Control"), *ours], *error)

        return (self._behind_proxy if self._is_forwarded(environ) else self.app)(environ, with_headers)

    def _is_forwarded(self, environ: WSGIEnvironment) -> bool:
        """The proxy runs on this laptop. A phone that comes straight over the LAN can claim any address."""
        is_local = environ["REMOTE_ADDR"].startswith("127.")
        return bool(self.public_url and is_local and "HTTP_X_FORWARDED_FOR" in environ)

    def _origins(self, environ: WSGIEnvironment) -> list[str]:
        """Where a page that makes this request may have come from. Empty if the host is not ours."""
        connection = environ.get(_SOCKET)
        ip, port = connection.getsockname()[:2] if connection else ("127.0.0.1", int(environ["SERVER_PORT"]))
        names = (ip, "localhost") if ip.startswith("127.") else (ip,)
        host = environ.get("HTTP_HOST", "").lower()
        public = [self.public_url] if self.public_url else []
        if host in [f"{name}:{port}" for name in names] or (port == 80 and host in names):
            # A proxy may put our own address in the Host header, but its visitors' pages are not this laptop's.
            return public if self._is_forwarded(environ) else [f"http://{host}", *public]
        # A proxy may drop the port, or spell out the usual one.
        return [url for url in public if _without_port(host) == _without_port(urlsplit(url).netloc)]


def _without_port(host: str) -> str:
    return re.sub(r":\d+\Z", "", host)


def _objection(environ: WSGIEnvironment, origins: list[str], largest_body: int) -> str | None:
    if not origins:
        return "403 Unknown host"
    if environ.get("HTTP_ORIGIN", origins[0]).lower() not in origins:
        return "403 Unknown origin"
    length = environ.get("CONTENT_LENGTH") or "0"
    if "HTTP_TRANSFER_ENCODING" in environ or not (length.isascii() and length.isdigit() and len(length) < 10):
        return "411 Length required"
    return "413 Content too large" if int(length) > largest_body else None
