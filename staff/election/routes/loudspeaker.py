"""Whether the board can be heard. A browser is silent until it is clicked, and only the board itself can tell."""

import time
from collections.abc import Callable

from flask import Flask, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from staff.web.limits import Allowance, client_at
from staff.web.requests import body_as

# A board that can sound says so every five seconds.
_TRUSTED_SECONDS = 12


class _Notice(Struct):
    audible: bool


class Loudspeaker:
    """The board has no key, so all that this can change is one line on the desk. Nothing is stored."""

    def __init__(self) -> None:
        self._audible_until = 0.0

    @property
    def is_audible(self) -> bool:
        return time.monotonic() < self._audible_until

    def add_route(self, app: Flask, refresh: Callable[[], None]) -> None:
        notices = Allowance(burst=20, seconds=1)

        @app.post("/api/sound")
        def note_sound() -> ResponseReturnValue:
            notices.spend(client_at(request.remote_addr))
            self._audible_until = time.monotonic() + _TRUSTED_SECONDS if body_as(_Notice).audible else 0
            refresh()
            return jsonify(error=None)
