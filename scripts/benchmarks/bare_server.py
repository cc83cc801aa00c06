"""The baseline for the server: Flask-SocketIO alone, which broadcasts each line of JSON on its standard input."""

import json
import logging
import sys
import threading

from flask import Flask
from flask_socketio import SocketIO, emit
from werkzeug.serving import make_server


def main() -> None:
    logging.disable()
    app = Flask(__name__)
    sockets = SocketIO(app, async_mode="threading")
    sockets.on("connect")(lambda *_: emit("state", {}))
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.port, flush=True)
    for line in sys.stdin:
        sockets.emit("state", json.loads(line))


if __name__ == "__main__":
    main()
