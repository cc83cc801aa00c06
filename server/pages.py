"""The pages and their files. A file's address names the version of them all, so a browser may keep it for good."""

import base64
import hashlib
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort

import staff_static
from staff.core.text import Text
from staff.locale import say
from staff.web.requests import PAGE_SENDER

from .gate import KEEP_FOR_GOOD

FOLDER = Path(staff_static.__file__).parent
# loading/notice.js tests for the features that these were the first to have.
OLDEST_BROWSERS = ("Safari 16 (iOS 16)", "Chrome 108", "Edge 108", "Firefox 121")
_WORDS = "api/words"


class Pages:
    """The files are read once, so an upgrade under a running server cannot mix two versions."""

    def __init__(self, app: Flask, words: Mapping[str, Any]) -> None:
        # By path, as the server's unversioned routes have them.
        self._files = {_WORDS: msgspec.json.encode(words)} | {
            f"static/{path.relative_to(FOLDER).as_posix()}": path.read_bytes()
            for path in sorted(FOLDER.rglob("[!.]*.*"))
            if path.suffix not in (".py", ".pyc") and path.is_file()
        }
        self.version = hashlib.sha256(msgspec.msgpack.encode(self._files)).hexdigest()[:12]
        inline = {"script": self._text("loading/notice.js"), "style": self._text("loading/notice.css")}
        self.inline_hashes = {
            kind: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for kind, text in inline.items()
        }
        browsers = [name.replace(" ", "\N{NO-BREAK SPACE}") for name in OLDEST_BROWSERS]
        self._notice = app.jinja_env.from_string(self._text("loading/notice.html")).render(
            languages=("en", "ja"),
            word=lambda name, language: say(Text(f"loading.{name}", browsers=browsers), language),
            **inline,
        )
        app.extensions[PAGE_SENDER] = self.page
        app.get("/v/<version>/<path:filename>")(self._file)

    def _text(self, name: str) -> str:
        # A browser hashes an inline script with its line ends made plain.
        return self._files[f"static/{name}"].decode().replace("\r\n", "\n")

    def _file(self, version: str, filename: str) -> Response:
        if filename not in self._files:
            abort(404)
        kind = "application/json" if filename == _WORDS else mimetypes.guess_type(filename)[0]
        response = Response(self._files[filename], mimetype=kind or "application/octet-stream")
        # A page from before an upgrade gets today's file, which must not be kept under the old name.
        if version == self.version:
            response.headers["Cache-Control"] = KEEP_FOR_GOOD
        return response

    def page(self, name: str) -> Response:
        html = self._text(name).replace('="/static/', f'="/v/{self.version}/static/')
        if "<script" in html:
            html = re.sub("<body[^>]*>", lambda tag: tag[0] + self._notice, html, count=1)
        return Response(html, mimetype="text/html")
