"""The Socket.IO events. The server only tells: it handles nothing from a client but coming and going."""

import json
import time
from collections import defaultdict
from collections.abc import Mapping

import msgspec
from flask import Flask, request
from flask_socketio import ConnectionRefusedError, SocketIO, disconnect, emit, join_room
from msgspec import Raw, Struct
from werkzeug.exceptions import TooManyRequests

from staff.web.feed import Feed

from .door import Door, Visitor
from .gate import LARGEST_BODY
from .pages import Pages

Snapshot = Mapping[str, object]
# A client is in the namespace before it is admitted, so the room's state goes only to this group.
_ADMITTED = "admitted"
# A page takes a longer silence for a lost network. A client has as long again to answer.
PING_SECONDS = 12


class _Page(Struct):
    """A private page that is connected, with the key that it came with and what it was last sent."""

    key: object
    sent: bytes
    # The snapshot that it was made from, which need not be encoded again.
    source: Snapshot
    waiting: Snapshot | None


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


def add_events(app: Flask, feed: Feed, door: Door, served: Pages) -> None:
    sockets = SocketIO(
        app,
        async_mode="threading",
        async_handlers=False,
        json=_Json,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        max_http_buffer_size=LARGEST_BODY,
        # The gate checks origins, and knows the public one.
        cors_allowed_origins=[],
    )
    pages: dict[str, dict[str, _Page]] = {namespace: {} for namespace in feed.namespaces}
    visitors: dict[str, Visitor] = {}
    encoders = {namespace: _Encoder() for namespace in ("/", *feed.namespaces)}

    def greet(snapshot: bytes, auth: object) -> None:
        version = auth.get("version") if isinstance(auth, dict) else None
        if version not in (None, served.version):
            emit("outdated", served.version)
        emit("clock", time.time())
        emit("state", Raw(snapshot))

    @sockets.on("connect")  # type: ignore[untyped-decorator]
    def room_connects(auth: object = None) -> bool:
        shown = {**request.args, **(auth if isinstance(auth, dict) else {})}
        visitor = Visitor(request.remote_addr, shown.get("room"), shown.get("key"))
        with feed.lock:
            feed.refresh()
            try:
                if not door.admits(visitor):
                    return False
            except TooManyRequests:
                raise ConnectionRefusedError("Too many wrong codes", {"retry": True}) from None
            visitors[request.sid] = visitor  # type: ignore[attr-defined]
            join_room(_ADMITTED)
            greet(encoders["/"].encode(feed.room), auth)
            return True

    @sockets.on("disconnect")  # type: ignore[untyped-decorator]
    def visitor_leaves(_: object = None) -> None:
        visitors.pop(request.sid, None)  # type: ignore[attr-defined]

    def page_connects(auth: object = None) -> bool:
        key = auth.get("key") if isinstance(auth, dict) else None
        namespace, connection = request.namespace, request.sid  # type: ignore[attr-defined]
        with feed.lock:
            feed.refresh()
            if (source := feed.private_snapshot(namespace, key)) is None:
                return False
            page = pages[namespace][connection] = _Page(
                key, encoders[namespace].encode(source), source, feed.waiting(namespace)
            )
            greet(page.sent, auth)
            if page.waiting:
                emit("waiting", page.waiting)
            feed.on_page_opened(key)
            return True

    def page_leaves(_: object = None) -> None:
        pages[request.namespace].pop(request.sid, None)  # type: ignore[attr-defined]

    for namespace in feed.namespaces:
        sockets.on_event("connect", page_connects, namespace)
        sockets.on_event("disconnect", page_leaves, namespace)

    def shut_out(connection: str, namespace: str) -> None:
        with app.app_context():
            disconnect(connection, namespace)

    def send_snapshots(namespace: str) -> None:
        feed.right_of_way.give()
        # By a snapshot's identity, since pages may share one, as a team's do.
        sources, readers = dict[int, Snapshot](), defaultdict[int, dict[str, _Page]](dict)
        for connection, page in list(pages[namespace].items()):
            source = feed.private_snapshot(namespace, page.key)
            if source is None:
                pages[namespace].pop(connection, None)
                shut_out(connection, namespace)
            elif source is not page.source:
                sources[id(source)], readers[id(source)][connection] = source, page
        encoded = {identity: encoders[namespace].encode(source) for identity, source in sources.items()}
        feed.right_of_way.give()
        for identity, group in readers.items():
            if behind := [connection for connection, page in group.items() if page.sent != encoded[identity]]:
                sockets.emit("state", Raw(encoded[identity]), to=behind, namespace=namespace)
            for page in group.values():
                page.source, page.sent = sources[identity], encoded[identity]

    def tell_waiting(namespace: str) -> None:
        waiting = feed.waiting(namespace)
        behind = {connection: page for connection, page in list(pages[namespace].items()) if page.waiting != waiting}
        # An empty list would mean everyone.
        if behind:
            sockets.emit("waiting", waiting, to=list(behind), namespace=namespace)
        for page in behind.values():
            page.waiting = waiting

    def broadcast(room_changed: bool) -> None:
        for connection, visitor in list(visitors.items()):
            if not door.still_admits(visitor):
                visitors.pop(connection, None)
                shut_out(connection, "/")
        if room_changed:
            sockets.emit("state", Raw(encoders["/"].encode(feed.room)), to=_ADMITTED)
        # By name: a client is in the namespace before it is admitted, and a key can be renewed.
        for namespace in pages:
            send_snapshots(namespace)
        # Last, so that no phone names a winner before it knows that the board is still counting.
        for namespace in pages:
            tell_waiting(namespace)

    feed.on_change = broadcast
    feed.keys_in_use = lambda namespace: [page.key for page in list(pages[namespace].values())]
