"""Whether a phone can reach this laptop. A server of its own answers it, which knows nothing but one sentence."""

import secrets
import threading
from typing import Literal, TypedDict

from flask import Flask, Response, request
from werkzeug.serving import BaseWSGIServer

from staff.core.text import Language, Text
from staff.locale import say
from staff.organiser.boards import Code, code_for
from staff.web.launcher import free_port
from staff_server.gate import Gate, digest
from staff_server.listener import listen

_SECONDS_OPEN = 600
_STYLE = (
    "body{margin:20vh 2rem;background:#071230;color:#fff;font:1.25rem sans-serif;text-align:center}h1{color:#4ee69b}"
)
_PAGE = """<!doctype html><html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>staff</title><style>{}</style><main><h1>✓ {}</h1><p>{}</p></main></html>"""

# A visit from the laptop itself shows nothing about the network.
Verdict = Literal["off", "waiting", "laptop", "phone"]


class CheckData(TypedDict):
    verdict: Verdict
    address: str | None
    code: Code | None


class PhoneCheck:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._server: BaseWSGIServer | None = None
        self.data: CheckData = {"verdict": "off", "address": None, "code": None}

    def start(self, address: str, language: Language) -> None:
        """On the port that the next game will take, since a firewall may go by the port."""
        path, app = f"/{secrets.token_hex(3)}", Flask(__name__, static_folder=None)
        said = [say(Text(f"organiser.{name}"), language) for name in ("got_through", "got_through_next")]

        @app.get(path)
        def arrive() -> Response:
            if data["verdict"] != "phone":
                data["verdict"] = "laptop" if request.remote_addr == address else "phone"
            return Response(_PAGE.format(language, _STYLE, *said), mimetype="text/html")

        with self._lock:
            self.stop()
            server = self._server = listen(Gate(app, inline={"style": [digest(_STYLE)]}), address, free_port())
            code = code_for(f"http://{address}:{server.port}{path}")
            data: CheckData = {"verdict": "waiting", "address": address, "code": code}
            self.data = data
            timer = threading.Timer(_SECONDS_OPEN, self._expire, [server])
            for thread in (threading.Thread(target=server.serve_forever, args=[0.05]), timer):
                thread.daemon = True
                thread.start()

    def _expire(self, server: BaseWSGIServer) -> None:
        with self._lock:
            if self._server is server:
                self.stop()

    def stop(self) -> None:
        with self._lock:
            if self._server:
                self._server.shutdown()
                self._server.server_close()
            self._server = None
            self.data = {**self.data, "code": None, "verdict": "phone" if self.reached_at else "off"}

    @property
    def reached_at(self) -> str | None:
        return self.data["address"] if self.data["verdict"] == "phone" else None
