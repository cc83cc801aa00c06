"""The Socket.IO events. The server only tells: it handles nothing from a client but coming and going."""

import json
import time
from collections.abc import Mapping

import msgspec
from flask import Flask, request
from flask_socketio import SocketIO, emit
from msgspec import Raw, Struct

from staff.web.feed import Feed

from .engine import Engine
from .gate import LARGEST_BODY
from .pages import Pages

Snapshot = Mapping[str, object]


class _Page(Struct):
    """A private page that is connected, with the key that it came with and what it was last sent."""

    # Engine.IO's name for the connection.
    session: str
    key: object
    sent: bytes
    # The snapshot that it was made from, which need not be encoded again.
    source: Snapshot


class _Json:
    """Lets a snapshot be sent already encoded. Socket.IO's search of a dict for bytes costs more than all the rest."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(data: object, **_: object) -> str:
        return msgspec.json.encode(data).decode()


class _Encoder:
    """A list that is the very one in the previous snapshot, such as the standings, is not encoded again."""

    def __init__(self) -> None:
        self._lists: dict[str, tuple[object, Raw]] = {}

    def encode(self, snapshot: Snapshot) -> bytes:
        parts = dict(snapshot)
        for key, value in snapshot.items():
            if type(value) is list:
                if key not in self._lists or self._lists[key][0] is not value:
                    self._lists[key] = (value, Raw(msgspec.json.encode(value)))
                parts[key] = self._lists[key][1]
        return msgspec.json.encode(parts)


def add_events(app: Flask, feed: Feed, served: Pages | None = None) -> None:
    sockets = SocketIO(app, async_mode="threading", json=_Json)
    # The gate checks origins, and knows the public one.
    engine = Engine(max_http_buffer_size=LARGEST_BODY, cors_allowed_origins=[], async_handlers=False)
    # Flask-SocketIO cannot be given an engine.
    engine.handlers, sockets.server.eio = sockets.server.eio.handlers, engine
    pages: dict[str, dict[str, _Page]] = {namespace: {} for namespace in feed.namespaces}
    encoders = {namespace: _Encoder() for namespace in ("/", *feed.namespaces)}

    def greet(snapshot: bytes, auth: object) -> None:
        version = auth.get("version") if isinstance(auth, dict) else None
        if served and version not in (None, served.version):
            emit("outdated", served.version)
        emit("clock", time.time())
        emit("state", Raw(snapshot))

    @sockets.on("connect")  # type: ignore[untyped-decorator]
    def room_connects(auth: object = None) -> None:
        with feed.lock:
            greet(encoders["/"].encode(feed.room), auth)

    def page_connects(auth: object = None) -> bool:
        key = auth.get("key") if isinstance(auth, dict) else None
        namespace, connection = request.namespace, request.sid  # type: ignore[attr-defined]
        with feed.lock:
            feed.refresh()
            if (source := feed.private_snapshot(namespace, key)) is None:
                return False
            session = sockets.server.manager.eio_sid_from_sid(connection, namespace)
            page = pages[namespace][connection] = _Page(session, key, encoders[namespace].encode(source), source)
            greet(page.sent, auth)
            return True

    def page_leaves(_: object = None) -> None:
        pages[request.namespace].pop(request.sid, None)  # type: ignore[attr-defined]

    for namespace in feed.namespaces:
        sockets.on_event("connect", page_connects, namespace)
        sockets.on_event("disconnect", page_leaves, namespace)

    def update(namespace: str, connection: str, page: _Page) -> None:
        source = feed.private_snapshot(namespace, page.key)
        if source is None:
            pages[namespace].pop(connection, None)
            sockets.server.disconnect(connection, namespace=namespace)
        elif source is not page.source:
            snapshot, page.source = encoders[namespace].encode(source), source
            if snapshot != page.sent:
                page.sent = snapshot
                # What `emit` would send, which takes longer to address one page than to reach it.
                engine.send(page.session, f'2{namespace},["state",{snapshot.decode()}]')

    def broadcast(room_changed: bool) -> None:
        if room_changed:
            sockets.emit("state", Raw(encoders["/"].encode(feed.room)))
        # One by one: a client is in the namespace before it is admitted, and a key can be renewed.
        for namespace, connected in pages.items():
            for connection, page in list(connected.items()):
                update(namespace, connection, page)

    feed.on_change = broadcast
