"""The application, with the routes of the board and the MC's desk."""

import mimetypes

from flask import Flask, Response, jsonify, request
from flask.typing import ResponseReturnValue

from staff.desk.passes import MC
from staff.locale import say
from staff.text import Misuse, Refusal

from .desk_controls import requested
from .events import add_events
from .feed import Feed
from .gate import Gate
from .pages import FOLDER, Pages, send_page
from .phones import add_phone_routes, bearer
from .watch import Watch


def create_app(feed: Watch, public_url: str | None = None) -> Flask:
    # The Windows registry may call a script text/plain, which no browser will run as a module.
    for suffix, kind in ((".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")):
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__, static_folder=FOLDER, static_url_path="/static")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    pages = Pages(app, feed.words())
    _add_routes(app, feed)
    if isinstance(feed, Feed):
        _add_desk_routes(app, feed)
        add_phone_routes(app, feed, is_public=public_url is not None)
    add_events(app, feed, pages)
    app.wsgi_app = Gate(app.wsgi_app, public_url, pages.inline_hashes)  # type: ignore[method-assign]
    return app


def _add_routes(app: Flask, feed: Watch) -> None:
    @app.get("/")
    def board() -> Response:
        return send_page(feed.page)

    @app.get("/api/state")
    def state() -> Response:
        feed.refresh()
        return jsonify(feed.room)

    @app.get("/api/words")
    def words() -> Response:
        return jsonify(feed.words())


def _add_desk_routes(app: Flask, feed: Feed) -> None:
    @app.get("/mc")
    def desk() -> ResponseReturnValue:
        if feed.holder(request.args.get("key")) == MC:
            return send_page("mc.html")
        return send_page("locked.html"), 403

    @app.post("/api/mc")
    def operate() -> ResponseReturnValue:
        if feed.holder(bearer()) != MC:
            return jsonify(error="forbidden"), 403
        try:
            body = request.get_json(silent=True)
        except RecursionError:
            body = None
        try:
            feed.control(lambda show: requested(body if isinstance(body, dict) else {}, show))
        except Refusal as refusal:
            return jsonify(error=say(refusal.text, feed.room["board"]["language"])), 400 if isinstance(
                refusal, Misuse
            ) else 409
        return jsonify(error=None)
