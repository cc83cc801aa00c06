"""The pages and their files. A file's address names the version of them all, so a browser may keep it for good."""

import gzip
import hashlib
import mimetypes
import re
from collections import Counter
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort, request

import staff_static
from staff.core.text import Text
from staff.locale import say
from staff.web.requests import PAGE_SENDER

from .built import check_build, plain
from .gate import KEEP_FOR_GOOD, digest
from .whole_page import GIVEN, WholePage

FOLDER = Path(staff_static.__file__).parent
# loading/notice.js tests for the features that these were the first to have. package.json lists them for the build.
OLDEST_BROWSERS = ("Safari 16 (iOS 16)", "Chrome 108", "Edge 108", "Firefox 121")
# So many keys that begin alike, as the host's do, are one page's words. A script that never says how is spared them.
_LARGE_FAMILY = 100


def static_files() -> dict[str, bytes]:
    return {
        path.relative_to(FOLDER).as_posix(): path.read_bytes()
        for path in sorted(FOLDER.rglob("[!.]*.*"))
        if path.suffix not in (".py", ".pyc") and path.is_file()
    }


def _with_words(script: bytes, words: Mapping[str, Any]) -> bytes:
    """For lib/words.js. They are the game's, so the build cannot put them in."""
    families = Counter(key.partition("_")[0] + "_" for key in words)
    unused = tuple(start for start, size in families.items() if size >= _LARGE_FAMILY and start.encode() not in script)
    wanted = {key: word for key, word in words.items() if not key.startswith(unused)}
    return b"globalThis.pageWords=%b;%b" % (msgspec.json.encode(wanted), script)


def _with_notice(page: bytes, notice: str) -> str:
    html = page.decode()
    return re.sub("<body[^>]*>", lambda tag: tag[0] + notice, html, count=1) if "<script" in html else html


def _response(content: Callable[[], bytes], packed: Callable[[], bytes], mimetype: str) -> Response:
    # Without HTTPS, browsers accept nothing better.
    if request.accept_encodings["gzip"]:
        return Response(packed(), mimetype=mimetype, headers={"Vary": "Accept-Encoding", "Content-Encoding": "gzip"})
    return Response(content(), mimetype=mimetype, headers={"Vary": "Accept-Encoding"})


def _without_the_organisers() -> None:
    """That page has a server of its own, which only the laptop can reach."""
    if "/organiser/" in request.path.lower():
        abort(404)


class _Body:
    def __init__(self, content: bytes, mimetype: str | None) -> None:
        self._content, self._mimetype = content, mimetype or "application/octet-stream"

    @cached_property
    def _packed(self) -> bytes:
        return gzip.compress(self._content, mtime=0)

    def response(self) -> Response:
        return _response(lambda: self._content, lambda: self._packed, self._mimetype)


class Pages:
    """The files are read once, so an upgrade under a running server cannot mix two versions."""

    def __init__(self, app: Flask, words: Mapping[str, Any]) -> None:
        files = static_files()
        check_build(files)
        self.version = hashlib.sha256(msgspec.msgpack.encode([files, words])).hexdigest()[:12]
        # A browser hashes an inline script with its line ends made plain.
        template, script, style = (plain(files[f"loading/notice.{kind}"]).decode() for kind in ("html", "js", "css"))
        inline = {"script": script, "style": style}
        browsers = [name.replace(" ", "\N{NO-BREAK SPACE}") for name in OLDEST_BROWSERS]
        notice = app.jinja_env.from_string(template).render(
            languages=("en", "ja"),
            word=lambda name, language: say(Text(f"loading.{name}", browsers=browsers), language),
            **inline,
        )
        pages = {path: _with_notice(files[path], notice) for path in files if fnmatchcase(path, "built/*.html")}
        self._whole = {path: WholePage(page, files, words) for path, page in pages.items() if GIVEN in page}
        every_inline = [inline, *(page.inline for page in self._whole.values())]
        self.inline_hashes = {kind: [digest(each[kind]) for each in every_inline] for kind in inline}
        files |= {path: _with_words(files[path], words) for path in files if fnmatchcase(path, "built/*.js")}
        files |= {
            path: page.replace('="/static/', f'="/v/{self.version}/static/').encode() for path, page in pages.items()
        }
        # By path, as the server's unversioned routes have them.
        self._bodies = {"api/words": _Body(msgspec.json.encode(words), "application/json")} | {
            f"static/{path}": _Body(content, mimetypes.guess_type(path)[0]) for path, content in files.items()
        }
        app.extensions[PAGE_SENDER] = self.page
        app.get("/v/<version>/<path:filename>")(self._file)
        app.before_request(_without_the_organisers)

    def _file(self, version: str, filename: str) -> Response:
        if filename not in self._bodies:
            abort(404)
        response = self._bodies[filename].response()
        # A page from before an upgrade gets today's file, which must not be kept under the old name.
        if version == self.version:
            response.headers["Cache-Control"] = KEEP_FOR_GOOD
        return response

    def page(self, name: str, given: object) -> Response:
        if whole := self._whole.get(f"built/{name}"):
            return _response(lambda: whole.content(given), lambda: whole.packed(given), "text/html")
        return self._bodies[f"static/built/{name}"].response()
