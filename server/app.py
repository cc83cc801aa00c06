"""The application, with the routes that every game has."""

import mimetypes
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, jsonify

from staff.core.text import Misuse
from staff.web.feed import Feed
from staff.web.requests import reader_language, refused, send_page
from staff.web.right_of_way import RightOfWay

from .door import Door
from .events import add_events
from .gate import Gate
from .pages import FOLDER, Pages

# The whole room sends these at once, and each sender is waiting.
_URGENT = (("GET", "/join"), ("POST", "/api/join"), ("POST", "/api/answer"))


def create_app(feed: Feed, public_url: str | None = None) -> Flask:
    # The Windows registry may call a script text/plain, which no browser will run as a module.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__, static_folder=FOLDER, static_url_path="/static")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    pages = Pages(app, feed.words())
    _add_routes(app, feed)
    feed.add_routes(app)
    door = Door(feed, is_public=public_url is not None)
    door.add_routes(app)
    add_events(app, feed, door, pages)
    inner = _urgent_first(door.before_sockets(app.wsgi_app), feed.right_of_way)
    app.wsgi_app = Gate(inner, public_url, pages.inline_hashes)  # type: ignore[method-assign]
    return app


def _urgent_first(app: WSGIApplication, right_of_way: RightOfWay) -> WSGIApplication:
    def ahead(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # As a generator, it keeps the right of way until the answer has been sent.
        with right_of_way.taken():
            yield from app(environ, start_response)

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if (environ["REQUEST_METHOD"], environ["PATH_INFO"]) in _URGENT:
            return ahead(environ, start_response)
        right_of_way.give()
        return app(environ, start_response)

    return in_turn


def _add_routes(app: Flask, feed: Feed) -> None:
    @app.errorhandler(Misuse)
    def bad_request(misuse: Misuse) -> tuple[Response, int]:
        return refused(misuse, reader_language(feed.game_file.language))

    @app.get("/")
    def board() -> Response:
        return send_page(feed.page)

    @app.get("/api/state")
    def state() -> Response:
        # The door has just had the file read.
        return jsonify(feed.room)

    @app.get("/api/words")
    def words() -> Response:
        return jsonify(feed.words())
