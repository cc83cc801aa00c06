"""The list of games, and running, printing, exporting and restoring them."""

import io
import json
import socket
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import openpyxl
import psutil
import pypdfium2
import pytest

from staff.journal.backups import back_up
from staff.web.launcher import server_process
from tests.support.organiser import NAMES, SHARED, answers, game_in, upload


def finished(organiser, **form):
    name = organiser.create(way="sheets", roster={"file": upload("\n".join(NAMES))}, **form)
    game_in(organiser.folder, name).play_bots()
    return name


def pages_of(pdf):
    return [(page.get_size(), page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def test_the_list_has_every_game_and_the_reason_for_each_that_cannot_be_opened(staff, organiser):
    done, lobby = finished(organiser, title="March"), organiser.create(teams="12")
    damaged, newer, gone = (organiser.create(way="kit", players="12") for _ in range(3))
    practice = organiser.ask("/api/practice", {"id": "p", "form": "en"})["name"]
    staff("--game", "table.staff", "bus", "new", "Ann", "Bo")
    assert not any(game["trouble"] for game in organiser.games.values())
    (staff.folder / damaged).write_bytes((staff.folder / damaged).read_bytes()[:5000])
    with closing(sqlite3.connect(staff.folder / newer)) as file:
        file.execute("pragma user_version = 99")
    (staff.folder / gone).unlink()

    games = organiser.games
    assert (
        organiser.ask("/api/results", game=practice)["formats"]
        and organiser.send("/results.html", game=lobby)[0] == 200
    )
    assert games[lobby]["progress"] == "The lobby: 0 teams"
    facts = ("title", "way", "people", "teams", "terms", "is_finished")
    assert [[games[name][fact] for fact in facts] for name in (done, lobby, practice, "table.staff")] == [
        ["March", "sheets", 14, None, [6, 6], True],
        ["Election", "phones", 0, 12, None, False],
        ["Learning against bots", "practice", 0, None, None, False],
        ["Hide from the Bus", "table", 2, None, None, False],
    ]
    for name, words in ((damaged, "damaged"), (newer, "newer staff"), (gone, "is gone")):
        assert games[name]["trouble"].count(name) == 1 and words in games[name]["trouble"]
        assert "`" not in games[name]["trouble"] and str(staff.folder) not in games[name]["trouble"]
        found = organiser.ask("/api/backups", game=name)
        assert found["now"] is None
        organiser.ask("/api/restore", {"backup": found["backups"][0]["name"]}, game=name)
        assert (organiser.games[name]["trouble"], organiser.games[name]["people"]) == (None, 12)


def test_results_and_the_league_are_those_of_the_commands(staff, organiser):
    assert organiser.ask("/api/league")["evenings"] == []
    first, second = finished(organiser), finished(organiser)
    organiser.create(way="kit", players="12")
    assert organiser.send("/results.csv", game=first)[1] == staff("--game", first, "export", "-", encoding=None)
    assert openpyxl.load_workbook(io.BytesIO(organiser.send("/results.xlsx", game=first)[1])).worksheets
    assert NAMES[0] in organiser.send("/results.html", game=first)[1].decode()
    for best in ((), ("--best", 1)):
        table = staff.json("league", first, second, *best)["league"]
        shown = organiser.ask("/api/league", best=len(best) // 2)
        assert [row[1:3] for row in shown["table"]["rows"]] == [[row["name"], str(row["points"])] for row in table]
    staff("league", first, second, "--export", "league.csv")
    assert organiser.send("/league.csv")[1] == (staff.folder / "league.csv").read_bytes()


def test_standings_that_the_board_hides_are_not_shown(staff, organiser):
    name = organiser.create(way="sheets", players="12")
    assert organiser.ask("/api/results", game=name)["table"]["rows"]
    staff("--game", name, "board", "freeze")
    results = organiser.ask("/api/results", game=name)
    assert results["table"] is None and "before the reveal" in results["warnings"][-1]


@pytest.mark.long
@pytest.mark.parametrize(("way", "flags"), [("sheets", ["--one-sided"]), ("kit", [])])
def test_the_pdfs_one_at_a_time_are_those_of_the_command(staff, organiser, way, flags):
    name = organiser.create(way=way, players="12")
    parts = [each["part"] for each in organiser.ask("/api/papers", game=name)["parts"]]
    made = [
        organiser.ask("/api/papers", {"part": part, "paper": "letter", "one_sided": True}, game=name) for part in parts
    ]
    files = {
        paper["file"]: organiser.send(f"/papers/{paper['file']}", game=name)[1]
        for each in made
        for paper in each["papers"]
    }
    staff("--game", name, "print", "kit", "--paper", "letter", *flags)
    by_command = {path.name: pages_of(path) for path in (staff.folder / "kit").glob("*.pdf")}
    assert {file: pages_of(content) for file, content in files.items()} == by_command
    assert parts[0] == "checklist" and len(files) > 4
    assert "--" not in json.dumps(made)


def test_two_games_run_at_once_and_end_with_the_page(organiser):
    names = organiser.create(), organiser.ask("/api/practice", {"id": "p", "form": "en"})["name"]
    shared, alone = map(organiser.start, names)
    assert shared["host_code"]["url"].startswith(f"http://{SHARED}:") and alone["host_code"] is None
    assert shared["board"] != alone["board"] and answers(shared["host_code"]["url"]) and answers(alone["solo"])
    assert organiser.start(names[0]) == shared and all(game["is_running"] for game in organiser.games.values())
    organiser.stop()
    assert not answers(shared["board"]) and not answers(alone["board"])


def test_a_port_that_is_taken_only_on_the_phones_address_is_passed_over(organiser):
    port = urlsplit(organiser.start(name := organiser.create())["board"]).port
    organiser.ask("/api/stop", {}, game=name)
    with socket.create_server((SHARED, port)):
        url = organiser.start(name)["host_code"]["url"]
        assert urlsplit(url).port != port and answers(url)


@pytest.mark.long
def test_a_board_that_outlives_the_page_is_found_again_and_can_be_stopped(organiser, open_folder):
    name = organiser.create()
    ways = organiser.start(name)
    organiser.process.kill()
    organiser.process.wait()
    again = open_folder()
    try:
        assert again.key != organiser.key and again.ask("/api/game", game=name)["ways"] == ways
    finally:
        assert again.ask("/api/stop", {}, game=name)["ways"] is None
    assert not answers(ways["board"])


def test_a_board_from_another_window_is_shown_and_left_alone(staff, serve, organiser):
    staff.create()
    server = serve()
    assert organiser.start("game.staff")["board"] == f"{server.url}/"
    assert "another window" in organiser.refusal("/api/stop", {}, game="game.staff")
    organiser.stop()
    assert answers(server.url)


@pytest.mark.long
def test_a_restore_says_what_it_brings_back_keeps_what_was_there_and_keeps_the_links(staff, organiser):
    name = organiser.create(way="sheets", players="12")
    game = game_in(staff.folder, name)
    game.play_bots(lambda now: len(now.terms) == 2 and now.terms[-1].enacted)
    back_up(game.path, "term-2")
    ways, found = organiser.start(name), organiser.ask("/api/backups", game=name)
    assert [(each["progress"], each["is_advised"]) for each in found["backups"]] == [
        (found["now"]["progress"], True),
        ("Before term 1 of 5", False),
    ]
    game.play_bots()
    organiser.ask("/api/restore", {"backup": found["backups"][1]["name"]}, game=name)
    now = organiser.ask("/api/game", game=name)
    assert not game.game.terms and urlsplit(now["ways"]["host"]).query == urlsplit(ways["host"]).query
    assert answers(now["ways"]["host_code"]["url"])
    kept = organiser.ask("/api/backups", game=name)["backups"][0]
    assert kept["was_replaced"] and kept["progress"].startswith("Finished")


@pytest.mark.long
def test_a_file_that_is_lost_during_play_comes_back_on_the_hosts_own_link(staff, organiser):
    ways = organiser.start(name := organiser.create())
    (staff.folder / name).unlink()
    organiser.ask("/api/restore", {"backup": organiser.ask("/api/backups", game=name)["backups"][0]["name"]}, game=name)
    now = organiser.ask("/api/game", game=name)["ways"]
    assert (urlsplit(now["host"]).query, now["room_code"]) == (urlsplit(ways["host"]).query, ways["room_code"])
    assert answers(now["host_code"]["url"])


@pytest.mark.long
def test_a_board_that_is_slow_to_answer_is_not_started_again(staff, organiser):
    ways = organiser.start(name := organiser.create())
    server = psutil.Process(server_process(staff.folder / name))
    server.suspend()
    try:
        assert organiser.games[name]["is_running"] and organiser.start(name) == ways
    finally:
        server.resume()
    assert server_process(staff.folder / name) == server.pid
