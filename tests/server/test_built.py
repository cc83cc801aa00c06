"""What is in static/built is what the sources give."""

import gzip
import json
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from flask import Flask

from staff.core.text import Refusal
from staff.locale import catalogue, say
from staff_server import pages
from staff_server.built import check_build
from staff_server.pages import FOLDER, OLDEST_BROWSERS, Pages, static_files
from tests.support import party


def test_the_pages_are_built_from_todays_sources():
    files = static_files()
    try:
        check_build(files)
    except Refusal as refusal:
        pytest.fail(say(refusal.text, "en"), pytrace=False)
    named = [path for path in files if path.endswith(".html") and not path.startswith(("built/", "loading/"))]
    assert [page for page in named if f"built/{page}" not in files] == [], "Run `npm run build`."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "FOLDER", shutil.copytree(FOLDER, tmp_path / "static"))
    return pages.FOLDER


@pytest.mark.parametrize("path", ["lib/dom.js", "side/dock.css", "mc.html", "built/join.js", "built/digests.json"])
@pytest.mark.parametrize("change", [lambda file: file.write_bytes(file.read_bytes() + b"x"), Path.unlink])
def test_a_stale_build_is_never_served(folder, path, change):
    change(folder / path)
    with pytest.raises(Refusal) as refusal:
        Pages(Flask(__name__), {})
    for language in ("en", "ja"):
        assert re.search(f"static/{path} .*`npm run build`", say(refusal.value.text, language))


def test_line_ends_from_windows_and_stray_files_are_no_change(folder):
    for file in folder.rglob("*.js"):
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    (folder / "Thumbs.db").write_bytes(b"\xff")
    assert Pages(Flask(__name__), {}).version


def test_the_build_is_for_the_browsers_that_the_pages_claim():
    listed = json.loads((Path(__file__).parents[2] / "package.json").read_text())["browserslist"]
    claimed = re.findall(r"\w+ \d+", " ".join(OLDEST_BROWSERS).lower())
    assert [each.replace("_saf", "").removesuffix(".0") for each in listed] == claimed


def fetch(server, path, accepted=None):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers={"Accept-Encoding": accepted} if accepted else {})
        response = connection.getresponse()
        return response.headers, response.read()


def files_of(server, page):
    return re.findall(r'"(/v/[^"]+)"', fetch(server, page)[1].decode())


def test_files_are_compressed_only_for_those_who_accept_it(staff, serve):
    party.create(staff)
    server = serve()
    for path in ("/join", "/me", *files_of(server, "/me")):
        headers, packed = fetch(server, path, "br, gzip")
        assert (headers["Content-Encoding"], headers["Vary"]) == ("gzip", "Accept-Encoding")
        for accepted in (None, "br", "gzip;q=0, identity"):
            headers, content = fetch(server, path, accepted)
            assert (headers["Content-Encoding"], headers["Vary"]) == (None, "Accept-Encoding")
            assert content == gzip.decompress(packed)


def test_a_phone_is_sent_its_own_words_and_not_the_hosts(staff, serve):
    party.create(staff)
    server = serve()
    script = fetch(server, files_of(server, "/me")[-1])[1].decode()
    words = json.JSONDecoder().raw_decode(script.partition("=")[2])[0]
    assert words.keys() >= catalogue("play_pages").keys()
    assert not any(key.startswith("host_") for key in words)
    assert json.loads(fetch(server, "/api/words")[1]).keys() >= {*words, *catalogue("host_pages")}
