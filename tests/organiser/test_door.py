"""Who may reach the organiser's page, and what it may reach."""

import json
import shutil
import socket
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from flask import Flask

from staff.games import GAMES
from staff.organiser.office import Office
from staff.organiser.routes import add_routes
from tests.support.organiser import SHARED, SIGN_UPS, Page, answers, fetch, upload
from tests.support.processes import Staff


def test_every_route_needs_the_key(organiser):
    app = Flask(__name__, static_folder=None)
    add_routes(app, Office(organiser.folder, GAMES, None))
    routes = [
        (rule.rule.replace("<", "").replace(">", ""), "POST" in rule.methods) for rule in app.url_map.iter_rules()
    ]
    script = "/static/built/organiser/page.js"
    assert len(routes) > 15 and organiser.send(script)[0] == organiser.send("/")[0] == 200
    for path, is_post in [*routes, ("/", False), (script, False), ("/nothing", False)]:
        for query in ("", "?key=", "?key=%E9%8D%B5", f"?key={organiser.key[:-1]}"):
            status, said = fetch(organiser.url + path + query, {} if is_post else None)
            assert status == 403 and "Start staff again" in said.decode(), path


def test_another_host_origin_or_address_is_refused(organiser):
    url = organiser.url + organiser.path
    status, said = fetch(url, Host="vote.example.org")
    assert status == 403 and b"Unknown host" in said
    assert fetch(url, Origin="http://127.0.0.1:1") == (403, b"403 Unknown origin")
    with closing(socket.socket()) as probe:
        assert probe.connect_ex((SHARED, urlsplit(url).port)) != 0


def test_a_games_own_server_has_none_of_it(staff, serve, organiser):
    staff.create()
    server = serve()
    assert fetch(f"{server.url}/static/built/board.js")[0] == 200
    for path in ("/api/games", "/static/organiser/page.js", "/v/1/static/built/organiser/page.html"):
        assert fetch(f"{server.url}{path}?key={organiser.key}")[0] == 404


def test_it_reaches_nothing_outside_its_folder(staff, organiser, tmp_path):
    outside = Staff(tmp_path)
    outside("new", "--players", 12)
    (tmp_path / "secret.pdf").write_text("secret")
    inside = organiser.create(way="sheets", players="12")
    stem = inside.removesuffix(".staff")
    (staff.folder / "link.staff").symlink_to(outside.path)
    (staff.folder / "lost.backups").symlink_to(tmp_path / "game.backups")
    backup = next((tmp_path / "game.backups").glob("*.staff"))
    (staff.folder / f"{stem}.backups" / backup.name).symlink_to(backup)
    before = {path: content for path, content in outside.contents().items() if staff.folder not in path.parents}

    assert list(organiser.games) == [inside]
    for name in (
        "../game.staff",
        r"..\game.staff",
        str(outside.path),
        "C:game.staff",
        "link.staff",
        "lost.staff",
        "\0",
    ):
        for path, body in (
            ("/results.csv", None),
            ("/copy.staff", None),
            ("/api/start", {}),
            ("/api/papers", {"part": "log"}),
        ):
            assert "is not there" in organiser.refusal(path, body, game=name)
        assert "is not there" in organiser.outlook(like=name, players="12")["error"]
    for name in (backup.name, f"../../game.backups/{backup.name}", str(backup)):
        assert "is not there" in organiser.refusal("/api/restore", {"backup": name}, game=inside)
    assert "is not there" in organiser.outlook(players="12", deck="../game.staff")["error"]

    papers = staff.folder / f"{stem}-print"
    papers.symlink_to(tmp_path)
    for path, body in (("/papers/secret.pdf", None), ("/api/papers", {"part": "log"})):
        assert "link to another folder" in organiser.refusal(path, body, game=inside)
    papers.unlink()
    papers.mkdir()
    (papers / "linked.pdf").symlink_to(tmp_path / "secret.pdf")
    for file in ("linked.pdf", "..%5C..%5Csecret.pdf"):
        assert "is not there" in organiser.refusal(f"/papers/{file}", game=inside)

    made = organiser.create(way="sheets", title=r"../C:\<x>", roster={"file": upload(SIGN_UPS, "../../game.staff")})
    assert made.endswith("-c-x.staff") and made in organiser.games
    assert {path: content for path, content in outside.contents().items() if staff.folder not in path.parents} == before


def test_a_second_start_finds_the_first_but_a_copy_of_the_folder_does_not(staff, organiser, open_folder, tmp_path):
    said = staff("open", "--no-browser", "--lang", "ja")
    assert Page(said).path == f"{organiser.path}&lang=ja" and "起動済み" in said
    copy = shutil.copytree(staff.folder, tmp_path / "copy")
    assert open_folder(copy).ask("/api/folder")["folder"] == str(copy)


def test_a_taken_port_and_a_file_for_a_folder_are_refused(staff, organiser, tmp_path):
    assert "is in use" in staff.refuses("open", tmp_path, "--no-browser", "--port", urlsplit(organiser.url).port)
    (tmp_path / "file").touch()
    assert "folder" in staff.refuses("open", tmp_path / "file", "--no-browser")


@pytest.mark.parametrize(("lang", "words"), [("en", "got through"), ("ja", "つながりました")])
def test_the_check_answers_a_phone_with_one_page_and_then_closes(organiser, lang, words):
    check = organiser.ask("/api/check", {}, lang=lang)
    url, place = check["code"]["url"], urlsplit(check["code"]["url"])
    assert (check["verdict"], place.hostname) == ("waiting", SHARED)
    for path in ("/", "/api/games", "/api/folder"):
        assert fetch(f"http://{place.netloc}{path}?key={organiser.key}")[0] == 404
    with socket.create_connection((SHARED, place.port), source_address=(SHARED, 0)) as laptop:
        laptop.sendall(f"GET {place.path} HTTP/1.0\r\nHost: {place.netloc}\r\n\r\n".encode())
        assert b"200" in laptop.recv(20)
    assert organiser.ask("/api/check")["verdict"] == "laptop"

    page = fetch(url)[1].decode()
    assert words in page and organiser.key not in page + json.dumps(check)
    assert organiser.ask("/api/check")["verdict"] == organiser.ask("/api/check/stop", {})["verdict"] == "phone"
    assert not answers(url)
    assert "not an address of this laptop" in organiser.refusal("/api/check", {"address": "0.0.0.0"})
