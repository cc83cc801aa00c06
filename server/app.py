"""The routes and the Socket.IO events."""

import mimetypes
import time
from pathlib import Path
from typing import Any

from flask import Flask, Response, jsonify, request
from flask.typing import ResponseReturnValue
from flask_socketio import SocketIO, emit

import staff_static
from staff.locale import catalogue, say
from staff.text import Misuse, Refusal

from .desk_controls import requested
from .feed import Feed
from .gate import LARGEST_BODY, Gate

MC = "/mc"
PING_SECONDS = 4


def create_app(feed: Feed) -> Flask:
    # The Windows registry may call a script text/plain, which no browser will run as a module.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__, static_folder=Path(staff_static.__file__).parent, static_url_path="/static")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    _add_routes(app, feed)
    _add_events(app, feed)
    app.wsgi_app = Gate(app.wsgi_app)  # type: ignore[method-assign]
    return app


def _add_routes(app: Flask, feed: Feed) -> None:
    def is_mc(key: str | None) -> bool:
        feed.refresh()
        return feed.admits(key)

    @app.get("/")
    def board() -> Response:
        return app.send_static_file("board.html")

    @app.get("/api/state")
    def state() -> Response:
        feed.refresh()
        return jsonify(feed.room)

    @app.get("/api/words")
    def words() -> Response:
        return jsonify(catalogue("pages"))

    @app.get("/mc")
    def desk() -> ResponseReturnValue:
        if is_mc(request.args.get("key")):
            return app.send_static_file("mc.html")
        return app.send_static_file("locked.html"), 403

    @app.post("/api/mc")
    def operate() -> ResponseReturnValue:
        if not is_mc(request.headers.get("Authorization", "").removeprefix("Bearer ")):
            return jsonify(error="forbidden"), 403
        try:
            body = request.get_json(silent=True)
        except RecursionError:
            body = None
        try:
            feed.control(lambda show: requested(body if isinstance(body, dict) else {}, show))
        except Refusal as refusal:
            return jsonify(error=say(refusal.text, feed.mc["language"])), 400 if isinstance(refusal, Misuse) else 409
        return jsonify(error=None)


def _add_events(app: Flask, feed: Feed) -> None:
    # Each client has a queue and a thread of its own, so one that is stuck delays nobody.
    sockets = SocketIO(
        app,
        async_mode="threading",
        ping_interval=PING_SECONDS,
        ping_timeout=3 * PING_SECONDS,
        max_http_buffer_size=LARGEST_BODY,
    )
    # The key that each desk came with, by its connection.
    desks: dict[str, object] = {}

    def greet(snapshot: dict[str, Any]) -> None:
        emit("clock", time.time())
        emit("state", snapshot)

    @sockets.on("connect")  # type: ignore[untyped-decorator]
    def room_connects(_: object = None) -> None:
        with feed.lock:
            greet(feed.room)

    @sockets.on("connect", namespace=MC)  # type: ignore[untyped-decorator]
    def desk_connects(auth: object = None) -> bool:
        key = auth.get("key") if isinstance(auth, dict) else None
        with feed.lock:
            feed.refresh()
            if feed.admits(key):
                desks[request.sid] = key  # type: ignore[attr-defined]
                greet(feed.mc)
            return feed.admits(key)

    @sockets.on("disconnect", namespace=MC)  # type: ignore[untyped-decorator]
    def desk_leaves(_: object = None) -> None:
        desks.pop(request.sid, None)  # type: ignore[attr-defined]

    def broadcast(room_changed: bool) -> None:
        if room_changed:
            sockets.emit("state", feed.room)
        # One by one: a client is in the namespace before it is admitted, and a key can be renewed.
        for connection, key in list(desks.items()):
            if feed.admits(key):
                sockets.emit("state", feed.mc, namespace=MC, to=connection)
            else:
                sockets.server.disconnect(connection, namespace=MC)

    feed.on_change = broadcast
