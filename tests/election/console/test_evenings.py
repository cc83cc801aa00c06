"""Beginning an evening at the console, and going on to another."""

import json
import shlex
import socket
from contextlib import closing
from datetime import date
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from staff.cli.running import on_this_network
from staff.console.board import ConsoleBoard
from staff.console.prompt import OpenBoard
from staff.core.advice import command_on
from staff.core.text import Refusal
from staff.election.game_file import ElectionFile
from staff.journal.neighbours import new_path
from staff.web.launcher import BoardLauncher, served
from tests.support.processes import until
from tests.support.terminal import BOARD, ENTER, ESCAPE, QUIT

SHARED = ("--address", "127.0.0.2", "--port", "0")


def ask(server, method, path, body=None):
    with closing(HTTPConnection(urlsplit(server.address).netloc, timeout=10)) as connection:
        connection.request(
            method, server.with_code(path), body and json.dumps(body), {"Content-Type": "application/json"}
        )
        answer = connection.getresponse()
        return answer.status, answer.read()


def second(staff):
    return staff.folder / f"{date.today()}.staff"


@pytest.mark.parametrize(("language", "where"), [("1", "Players join at"), ("2", "参加用のページ:")])
def test_phones_can_join_after_four_answers(staff, terminal, language, where):
    console = terminal("run", *SHARED).shows("1 English").type(language, ENTER).shows("4 ")
    console.type("1", ENTER, ENTER, ENTER).shows(f"{where} http://127.0.0.2:", "/links --host")
    server = served(staff.path)
    console.shows(server.with_code(f"{server.address}/join"))
    assert ask(server, "GET", "/join")[0] == 200
    assert ask(server, "POST", "/api/join", {"id": "a1" * 16, "name": "Kai"})[0] == 200
    assert [player.name for player in staff.game.remaining] == ["Kai"]
    assert console.type(QUIT).exit_code() == 0
    assert served(staff.path) is None


def test_party_begins_a_game_on_phones_and_serves_one_that_is_there(staff, terminal):
    console = terminal("run", *SHARED, STAFF_LANG="en").shows("How will you play?")
    console.type("/party --port 9", ENTER).shows("--port is given when the console starts")
    console.type("/party --lan", ENTER).shows("whoever joins").type(ENTER, "45", ENTER).shows("Players join at")
    assert console.type(QUIT).exit_code() == 0
    terminal("run", *SHARED).shows("The lobby").type("/party", ENTER).shows("Players join at http://127.0.0.2:")
    assert staff.game.setup.minutes == 45


def test_a_board_that_is_on_is_opened_to_phones_on_the_same_port(staff):
    staff("new", "--paperless")
    board = ConsoleBoard(staff.path, 0, sharing=lambda: ("--address", "127.0.0.2"))
    board.browser = False
    try:
        board.open_and_wait()
        before = served(staff.path)
        board.open_as(OpenBoard(for_phones=True))
        until(board.news)
        assert (before.is_shared, served(staff.path).address) == (False, f"http://127.0.0.2:{before.port}")
    finally:
        board.stop()


def test_the_board_is_shared_only_for_phones_and_only_on_a_network(staff, monkeypatch):
    started, found = [], []
    monkeypatch.setattr(BoardLauncher, "open", lambda board: started.append(board.flags))
    monkeypatch.setattr("staff_server.addresses.lan_addresses", lambda: found)
    board = ConsoleBoard(staff.path, sharing=on_this_network)
    with pytest.raises(Refusal, match="no_network"):
        board.open_as(OpenBoard(for_phones=True))
    found.append("an adapter")
    board.open_as(OpenBoard())
    board.open_as(OpenBoard(for_phones=True))
    tunnel = ("--public-url", "https://game.example")
    ConsoleBoard(staff.path, flags=tunnel, sharing=on_this_network).open_as(OpenBoard(for_phones=True))
    assert started == [(), ("--lan",), tunnel]


def test_learning_stays_on_the_laptop(staff, terminal):
    console = terminal("run", "--port", "0", STAFF_LANG="en").shows("4 Learn").type("4", ENTER)
    console.shows("/solo?key=", "To let phones join, type /party")
    assert [player.bot for player in staff.game.remaining] == [True] * 9
    assert not served(staff.path).is_shared


@pytest.mark.parametrize(
    ("language", "plans", "printed"), [("en", "0 60 people", "To print"), ("ja", "0 60人", "印刷用")]
)
def test_a_room_that_does_not_fit_is_offered_plans_and_told_how_to_print(staff, terminal, language, plans, printed):
    console = terminal("run", STAFF_LANG=language).shows("4 ").type("2", ENTER, "60", ENTER, "60", ENTER)
    console.shows(plans)
    console.type("2").shows("> 2")
    assert "PgDn" not in console.text
    console.type(ENTER).shows(printed, "/print kit")
    assert (staff.game.setup.sheets, staff.game.setup.minutes, len(staff.game.members)) == (True, 60, 60)
    console.type("/print kit", ENTER)
    until(lambda: console.text and list((staff.folder / "kit").glob("*.pdf")))


def test_a_refused_game_asks_again_who_plays(staff, terminal):
    console = terminal("run", STAFF_LANG="en").shows("1 to 4").type("5", ENTER).type("2", ENTER, "3", ENTER)
    console.type("0", ENTER).shows("1 to 1440").type("90", ENTER).shows("Who plays?")
    assert not staff.path.exists()
    console.type("12", ENTER, ENTER).shows("calls term 1")
    assert staff.game.setup.sheets


@pytest.mark.parametrize(
    ("language", "offer", "like"), [("en", "another evening", "Like last"), ("ja", "次のゲーム", "前回")]
)
def test_another_evening_leaves_the_first_alone_and_takes_the_board_along(staff, terminal, language, offer, like):
    staff("new", "--players", 12, "--sheets", "--start-price", 7, "--lang", language)
    staff("end", "--yes")
    staff("finish", "--accept")
    console = terminal("run", "--port", "0").shows(offer).type(BOARD).shows("http://127.0.0.1:")
    port, before = served(staff.path).port, staff.path.read_bytes()
    console.type("/new", ENTER).shows(like, second(staff).name).type("5", ENTER, "15", ENTER, ENTER)
    console.shows(f"staff --game {second(staff).name} run", "staff --game game.staff run", f"127.0.0.1:{port}")
    game = ElectionFile(second(staff)).read()
    assert (len(game.players), game.setup.sheets, game.prices[0], game.setup.language) == (15, True, 7, language)
    assert served(second(staff)).port == port

    console.type(ESCAPE).shows("/checkin").type("/rename 1 Kai", ENTER).shows("Kai")
    assert console.type(QUIT).exit_code() == 0
    assert ElectionFile(second(staff)).read().players[1].name == "Kai"
    assert staff.path.read_bytes() == before
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    terminal("run").shows(f"staff --game {second(staff).name} run")


def test_an_unfinished_game_is_left_only_on_a_yes(staff, terminal):
    staff("new", "--players", 12)
    console = terminal("run", *SHARED).shows("calls term 1").type("/new", ENTER).shows("not finished")
    console.type(ENTER).shows("calls term 1").type("/new", ENTER, "y", ENTER).shows("How will you play?")
    console.type(ESCAPE).shows("calls term 1")
    assert not second(staff).exists()
    console.type("/party", ENTER).shows("It is on paper").type("y", ENTER, ENTER, ENTER)
    console.shows("Players join at", f"{second(staff).name} run --address 127.0.0.2")
    assert ask(served(second(staff)), "GET", "/join")[0] == 200
    assert not staff.game.paperless


def test_like_last_time_is_the_latest_election_in_the_folder(staff, terminal):
    staff("--game", "may.staff", "new", "--players", 12, "--sheets", "--minutes", 100)
    (staff.folder / "broken.staff").write_text("not a game")
    console = terminal("run", STAFF_LANG="en").shows("on paper, as may.staff").type("5", ENTER, "14", ENTER)
    console.shows("Enter for 100").type(ENTER).shows("calls term 1")
    assert (staff.game.setup.sheets, staff.game.setup.minutes) == (True, 100)


def test_a_new_name_is_neither_a_game_nor_a_lost_one(staff):
    second(staff).touch()
    (staff.folder / f"{date.today()}-2.backups").mkdir()
    assert new_path(staff.path.parent).name == f"{date.today()}-3.staff"


def test_the_way_back_can_be_typed_in_a_shell(tmp_path):
    game = tmp_path / "spring social" / "game.staff"
    assert shlex.split(command_on(game, "run")) == ["staff", "--game", str(game), "run"]
