"""Who may see a shared game: the laptop itself, whoever has a private link, and whoever has the room code."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, abort, g, jsonify, request
from flask.typing import ResponseReturnValue
from msgspec import Struct
from werkzeug.exceptions import Forbidden, TooManyRequests
from werkzeug.wrappers import Request

from staff.core.text import Text
from staff.journal.codes import CODE_LENGTH, ROOM_CODE_SETTING, read_code, with_room
from staff.journal.store import Store
from staff.locale import say
from staff.web.feed import Feed
from staff.web.limits import Allowance, client_at
from staff.web.requests import bearer, body_as, reader_language

# For one address, behind which a whole room may be. After that, one a second.
WRONG_CODES_AT_ONCE = 200
# On the internet a guesser at the players' codes can have any number of addresses.
_FROM_ALL_AT_ONCE, _FROM_ALL_A_SECOND = 1_000, 5
# Every other route holds no name, or needs a key of its own. The way in has names only for those who are admitted.
_GUARDED, _WAY_IN = ("/api/state", "/api/join"), "/join"
_LAPTOP = "127.0.0.1"
_GUESSES_REMEMBERED = 2_000


class Code(Struct):
    code: str


class Visitor(NamedTuple):
    """With whatever they have shown, which need not be text."""

    address: str | None
    code: object = None
    key: object = None


class _NeedsCode(Forbidden):
    pass


def _check_unchanged(code: str, file: Store) -> None:
    if file.setting(ROOM_CODE_SETTING, code) != code:
        raise _NeedsCode


class Door:
    def __init__(self, feed: Feed, is_public: bool) -> None:
        self._feed, self._is_public = feed, is_public
        self._lock = threading.Lock()
        self._wrong_codes = Allowance(WRONG_CODES_AT_ONCE, 1)
        self._wrong_from_all = Allowance(_FROM_ALL_AT_ONCE, 1 / _FROM_ALL_A_SECOND)
        # A wrong code is a guess only once: a whole room may show last game's, and repeats tell a guesser nothing.
        self._guesses = Allowance(WRONG_CODES_AT_ONCE, 1)
        self._count_guess = lru_cache(_GUESSES_REMEMBERED)(lambda client, _code: self._guesses.spend(client))

    def admits(self, visitor: Visitor) -> bool:
        """As of the feed's latest reading. A wrong code is counted, and too many raise `TooManyRequests`."""
        if self._needs_no_code(visitor):
            return True
        return bool(visitor.code) and self._tried(visitor, lambda: self._is_room_code(visitor.code))

    def still_admits(self, visitor: Visitor) -> bool:
        """For someone who is in, and so is not guessing."""
        return self._needs_no_code(visitor) or self._is_room_code(visitor.code)

    def _is_trusted(self, visitor: Visitor) -> bool:
        # A proxy's visitors may look like the laptop.
        return not self._is_public and (self._feed.shared_at is None or visitor.address == _LAPTOP)

    def _needs_no_code(self, visitor: Visitor) -> bool:
        return self._is_trusted(visitor) or self._feed.opens_the_room(visitor.key)

    def _lets_straight_in(self, visitor: Visitor) -> bool:
        """A room that arrives at once does not wait for a look at the file.

        It is shown the same reading that its code is from, and the code is checked again as it joins.
        """
        if self._is_trusted(visitor):
            return True
        with suppress(TooManyRequests):
            self._guesses.check(client_at(visitor.address))
            if isinstance(visitor.code, str) and not visitor.key and self._is_room_code(visitor.code):
                g.door_check = partial(_check_unchanged, read_code(visitor.code))
                return True
        return False

    def _admits_now(self, visitor: Visitor) -> bool:
        # The code or the key may have been replaced this moment.
        self._feed.refresh()
        return self.admits(visitor)

    def _is_room_code(self, typed: object) -> bool:
        return isinstance(typed, str) and read_code(typed) == self._feed.room_code

    def _tried(self, visitor: Visitor, is_right: Callable[[], bool], from_all: bool = False) -> bool:
        """Past the limit on guesses a right code is refused too, or a guesser could still tell it from a wrong one."""
        client = client_at(visitor.address)
        with self._lock:
            self._guesses.check(client)
            if from_all:
                self._wrong_from_all.check(None)
            if is_right():
                return True
            self._count_guess(client, read_code(str(visitor.code))[: CODE_LENGTH + 1])
            if from_all:
                self._wrong_from_all.spend(None)
            self._wrong_codes.spend(client)
            return False

    def add_routes(self, app: Flask) -> None:
        feed = self._feed

        @app.before_request
        def guard() -> None:
            if request.path not in (_WAY_IN, *_GUARDED):
                return
            visitor = Visitor(request.remote_addr, request.args.get("room"), bearer() or request.args.get("key"))
            if request.path == _WAY_IN:
                # The page itself finds out how long to wait, or shows a code or a key that it remembers.
                with suppress(TooManyRequests):
                    is_admitted = self._lets_straight_in(visitor) or self._admits_now(visitor)
                    g.is_admitted = is_admitted if is_admitted or visitor.code else None
            elif not ((request.method == "POST" and self._lets_straight_in(visitor)) or self._admits_now(visitor)):
                raise _NeedsCode

        @app.errorhandler(_NeedsCode)
        def ask_for_the_code(_: _NeedsCode) -> ResponseReturnValue:
            language = feed.game_file.language
            error = say(Text("serve.needs_room_code"), reader_language(language))
            return jsonify(error=error, game=feed.room.get("game"), language=language), 403

        @app.post("/api/code")
        def sign_in() -> ResponseReturnValue:
            typed = body_as(Code).code
            feed.refresh()
            if self._is_room_code(typed) and feed.room_code:
                found = {"path": with_room(feed.entrance(), feed.room_code), "room": feed.room_code}
            else:
                found = {"path": path} if (path := feed.path_for_code(typed)) else {}
            is_right = self._tried(Visitor(request.remote_addr, typed), lambda: bool(found), self._is_public)
            return jsonify(found) if is_right else abort(404)

    def before_sockets(self, app: WSGIApplication) -> WSGIApplication:
        """Refuses an address with a wrong code. One with none may yet show a key, so its connection is judged later."""

        def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            asked = Request(environ, populate_request=False, shallow=True)
            if asked.path.startswith("/socket.io") and asked.args.get("room") and "sid" not in asked.args:
                self._feed.refresh()
                try:
                    if not self.admits(Visitor(asked.remote_addr, asked.args["room"], asked.args.get("key"))):
                        raise Forbidden
                except (Forbidden, TooManyRequests) as refusal:
                    return refusal(environ, start_response)
            return app(environ, start_response)

        return guarded
