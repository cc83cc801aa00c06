"""The listening socket and its threads."""

import ctypes
import errno
import logging
import platform
import socket
import sys
import threading
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from staff.core.text import Refusal
from staff.web.feed import Feed
from staff.web.launcher import check_nobody_listens

from .app import create_app

_LAPTOP, _EVERY_ADAPTER = "127.0.0.1", "0.0.0.0"
_OPEN_FILES = 4_096
_WAITING_CONNECTIONS = 512
# From mallopt(3).
_M_ARENA_MAX = -8


class _Handler(WSGIRequestHandler):
    # A connection that has gone silent, or stopped reading, frees its thread.
    timeout = 30
    disable_nagle_algorithm = True

    def __init__(self, *connection: Any) -> None:
        """A browser that goes away is no news."""
        with suppress(OSError):
            super().__init__(*connection)

    def log_message(self, *_: object, **__: object) -> None:
        """Nothing is logged: a private page's secret is in its request line."""

    log_request = log_error = log_message


def _bound(host: str, port: int) -> socket.socket:
    """Werkzeug's own binding prints and exits if the port is taken, and stalls without DNS."""
    try:
        return socket.create_server((host, port), backlog=_WAITING_CONNECTIONS)
    except OSError as error:
        key = "serve.port_busy" if error.errno == errno.EADDRINUSE else "serve.port_refused"
        # The message has the port already.
        raise Refusal(key, port=port, cause=str(error.strerror).partition(" (while")[0]) from None


def _server(app: WSGIApplication, host: str, port: int) -> BaseWSGIServer:
    with _bound(host, port) as listening:
        return make_server(host, port, app, threaded=True, request_handler=_Handler, fd=listening.fileno())


def _unused_port() -> int:
    """On all of the laptop's addresses, though nothing is listened to."""
    with socket.socket() as probe:
        probe.bind((_EVERY_ADAPTER, 0))
        return int(probe.getsockname()[1])


def listen(app: WSGIApplication, host: str, port: int) -> BaseWSGIServer:
    if port:
        check_nobody_listens(port)
    return _server(app, host, port)


def hosts_for(shared_address: str | None) -> list[str]:
    """Every adapter only for an address on a network. One of the laptop's own opens it to nobody else."""
    if shared_address is None or shared_address == _LAPTOP:
        return [_LAPTOP]
    return [_LAPTOP, shared_address] if IPv4Address(shared_address).is_loopback else [_EVERY_ADAPTER]


def listen_with(feed: Feed, port: int, shared_address: str | None, public_url: str | None = None) -> BaseWSGIServer:
    """A server that is bound and watching the game."""
    _raise_open_file_limit()
    _share_one_heap()
    app, (host, *other_hosts) = create_app(feed, public_url), hosts_for(shared_address)
    server = listen(app, host, port or (_unused_port() if other_hosts else 0))
    other_servers = [_server(app, other, server.port) for other in other_hosts]
    for library in ("engineio.server", "socketio.server"):
        logging.getLogger(library).setLevel(logging.CRITICAL)
    if shared_address or public_url:
        feed.share(public_url or f"http://{shared_address}:{server.port}")
    feed.refresh()
    for work in (feed.watch, *(other.serve_forever for other in other_servers)):
        threading.Thread(target=work, daemon=True).start()
    return server


def _share_one_heap() -> None:
    """glibc spreads threads over many heaps, each of which would keep the memory of a whole room's pages."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _raise_open_file_limit() -> None:
    """macOS allows 256, at which a room full of phones hangs the server silently."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
