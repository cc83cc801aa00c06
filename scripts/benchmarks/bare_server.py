"""The baseline: Flask-SocketIO and one open SQLite connection, with no game.

It broadcasts each line of JSON on its standard input. Pings and the rest are as the libraries have them.
"""

import json
import logging
import sqlite3
import sys
import threading

from flask import Flask, request
from flask_socketio import SocketIO, emit
from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler


def open_database(path: str) -> sqlite3.Connection:
    """As durable as a game file."""
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("pragma synchronous = extra")
    connection.execute("pragma fullfsync = on")
    connection.execute("create table rows (body text)")
    return connection


def main() -> None:
    logging.disable()
    app = Flask(__name__)
    sockets = SocketIO(app, async_mode="threading")
    sockets.on("connect")(lambda *_: emit("state", {}))
    database, lock, prepared = open_database(sys.argv[1]), threading.Lock(), {}

    @app.post("/commit")
    def commit() -> dict[str, bool]:
        with lock:
            database.execute("insert into rows values (?)", [json.dumps(request.json)])
        return {"saved": True}

    @app.get("/file/<int:size>")
    def file(size: int) -> bytes:
        return bytes(size)

    @app.post("/prepare")
    def prepare() -> dict[str, bool]:
        prepared["state"] = request.json
        return {"saved": False}

    @app.post("/commit-and-broadcast")
    def commit_and_broadcast() -> dict[str, bool]:
        saved = commit()
        sockets.emit("state", prepared["state"])
        return saved

    # Without these two it would be slower than it need be.
    WSGIRequestHandler.disable_nagle_algorithm, ThreadedWSGIServer.request_queue_size = True, 512
    server = ThreadedWSGIServer("127.0.0.1", 0, app)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.port, flush=True)
    for line in sys.stdin:
        sockets.emit("state", json.loads(line))


if __name__ == "__main__":
    main()
