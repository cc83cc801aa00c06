"""The pages and their files. A file's address names the version of them all, so a browser may keep it for good."""

import base64
import hashlib
import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from flask import Flask, Response, abort, current_app, render_template_string, request

import staff_static
from staff.locale import say
from staff.text import Text

from .gate import INLINE_HASHES, KEEP_FOR_GOOD

FOLDER = Path(staff_static.__file__).parent
OLDEST_BROWSERS = ("Safari 16 (iOS 16)", "Chrome 108", "Edge 108", "Firefox 121")
_WORDS = "api/words"


class _Edition(NamedTuple):
    version: str
    # By path, as the server's own routes have them.
    files: dict[str, bytes]

    def text(self, name: str) -> str:
        # A browser hashes an inline script with its line ends made plain.
        return self.files[f"static/{name}"].decode().replace("\r\n", "\n")


class Pages:
    """Each load of a page reads the files afresh, so an edit or an upgrade shows at once."""

    def __init__(self, app: Flask, words: Mapping[str, Any]) -> None:
        self._words = msgspec.json.encode(words)
        self._edition = self._read()
        app.extensions["pages"] = self
        app.get("/v/<version>/<path:filename>")(self._file)

    @property
    def version(self) -> str:
        return self._edition.version

    def _read(self) -> _Edition:
        files = {_WORDS: self._words}
        for path in sorted(FOLDER.rglob("[!.]*.*")):
            if path.suffix not in (".py", ".pyc") and path.is_file():
                files[f"static/{path.relative_to(FOLDER).as_posix()}"] = path.read_bytes()
        return _Edition(hashlib.sha256(msgspec.msgpack.encode(files)).hexdigest()[:12], files)

    def _file(self, version: str, filename: str) -> Response:
        edition = self._edition
        if filename not in edition.files:
            abort(404)
        kind = "application/json" if filename == _WORDS else mimetypes.guess_type(filename)[0]
        response = Response(edition.files[filename], mimetype=kind or "application/octet-stream")
        # A page from before an upgrade gets today's file, which must not be kept under the old name.
        if version == edition.version:
            response.headers["Cache-Control"] = KEEP_FOR_GOOD
        return response

    def page(self, name: str) -> Response:
        edition = self._edition = self._read()
        html = edition.text(name).replace('="/static/', f'="/v/{edition.version}/static/')
        if "<script" in html:
            html = html.replace("<body>", f"<body>{_notice(edition)}", 1)
        return Response(html, mimetype="text/html")


def send_page(name: str) -> Response:
    pages: Pages = current_app.extensions["pages"]
    return pages.page(name)


def _notice(edition: _Edition) -> str:
    inline = {"script": edition.text("loading/notice.js"), "style": edition.text("loading/notice.css")}
    request.environ[INLINE_HASHES] = {
        kind: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for kind, text in inline.items()
    }
    return render_template_string(
        edition.text("loading/notice.html"),
        languages=("en", "ja"),
        word=lambda name, language: say(Text(f"loading.{name}", browsers=OLDEST_BROWSERS), language),
        **inline,
    )
