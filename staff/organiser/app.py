"""The page's own server. Nothing is answered without the key, not even the page's script."""

import re
import secrets
from wsgiref.types import WSGIApplication

import msgspec
from flask import Flask, Response, abort, request

from staff.core.text import LANGUAGES, Misuse, Refusal, Text
from staff.locale import catalogue, say
from staff.organiser.office import Office
from staff.organiser.routes import add_routes, as_json, words_for
from staff.organiser.uploads import LARGEST_REQUEST
from staff.web.requests import bearer
from staff_server.built import check_build
from staff_server.gate import Gate
from staff_server.pages import static_files

_PAGE = "built/organiser/page"
_KINDS = {f"{_PAGE}.js": "text/javascript", f"{_PAGE}.css": "text/css", "icon.svg": "image/svg+xml"}


def create_app(office: Office) -> WSGIApplication:
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def guard() -> Response | None:
        # No cookie: a browser would send it to every port of this laptop.
        if secrets.compare_digest((request.args.get("key") or bearer()).encode(errors="replace"), office.key.encode()):
            return None
        said = (say(Text("organiser.needs_key"), language) for language in LANGUAGES)
        return Response("\n\n".join(said), 403, mimetype="text/plain")

    @app.errorhandler(Refusal)
    def refuse(refusal: Refusal) -> Response:
        return as_json({"error": words_for(office)(refusal)}, 400 if isinstance(refusal, Misuse) else 409)

    @app.errorhandler(OSError)
    def disk_failed(error: OSError) -> Response:
        return refuse(Refusal("disk.failed", path=error.filename or "", cause=error.strerror or error))

    _add_page(app, office.key)
    add_routes(app, office)
    gate: WSGIApplication = Gate(app, largest_body=LARGEST_REQUEST)
    return gate


def _add_page(app: Flask, key: str) -> None:
    files = static_files()
    check_build(files)
    page = re.sub(r'="(/static/[^"]+)"', rf'="\1?key={key}"', files[f"{_PAGE}.html"].decode())
    words = msgspec.json.encode(catalogue("organiser_pages"))
    files[f"{_PAGE}.js"] = b"globalThis.pageWords=%b;%b" % (words, files[f"{_PAGE}.js"])

    @app.get("/")
    def front() -> Response:
        return Response(page, mimetype="text/html")

    @app.get("/static/<path:name>")
    def file(name: str) -> Response:
        return Response(files[name], mimetype=_KINDS[name]) if name in _KINDS else abort(404)
