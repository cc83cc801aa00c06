"""The listening socket and its threads."""

import errno
import logging
import os
import socketserver
import sys
import threading
from contextlib import suppress

from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler

from staff.core.text import Refusal
from staff.web.feed import Feed
from staff.web.launcher import check_nobody_listens

from .app import create_app

_OPEN_FILES = 4_096


class _Handler(WSGIRequestHandler):
    # A connection that has gone silent, or stopped reading, frees its thread.
    timeout = 30
    disable_nagle_algorithm = True

    def log(self, type: str, message: str, *args: object) -> None:
        """Nothing is logged: a private page's secret is in its request line."""


class _Server(ThreadedWSGIServer):
    request_queue_size = 512
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def server_bind(self) -> None:
        """Skips the base class's look-up of its own name, which stalls without DNS."""
        try:
            socketserver.TCPServer.server_bind(self)
        except OSError as error:
            key = "serve.port_busy" if error.errno == errno.EADDRINUSE else "serve.port_refused"
            raise Refusal(key, port=self.port, cause=error.strerror) from None
        self.server_name, self.server_port = self.host, self.server_address[1]

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that goes away is no news."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]


def listen_with(feed: Feed, port: int, shared_address: str | None, public_url: str | None = None) -> ThreadedWSGIServer:
    """A server that is bound and watching the game. It is on every adapter only if an address is shared."""
    _raise_open_file_limit()
    if port:
        check_nobody_listens(port)
    server = _Server("0.0.0.0" if shared_address else "127.0.0.1", port, create_app(feed, public_url), _Handler)
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    if shared_address or public_url:
        feed.share(public_url or f"http://{shared_address}:{server.port}")
    feed.refresh()
    threading.Thread(target=feed.watch, daemon=True).start()
    return server


def _raise_open_file_limit() -> None:
    """macOS allows 256, at which a room full of phones hangs the server silently."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
