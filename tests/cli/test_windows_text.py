"""Text as Windows carries it: in a code page when redirected, and in halves from the keyboard."""

import json
import subprocess
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from staff.cli.dispatch import dispatch
from staff.console.app import ConsoleApp
from staff.console.board import ConsoleBoard
from staff.games import GAMES
from tests.support.marks import first_is_quick
from tests.support.processes import environment
from tests.support.program import session

# Python's streams and locale as they are on Windows.
IN_A_CODE_PAGE = """
import locale, sys
page = sys.argv.pop(1)
locale.getpreferredencoding = lambda *_: page
sys.stdout.reconfigure(encoding=page)
sys.stderr.reconfigure(encoding=page)
from staff.__main__ import main
main()
"""
HALVES = "\ud842\udfb7"


@pytest.fixture
def redirected(staff):
    staff.create()
    staff("rename", 7, "𠮷田")

    def run(page, *arguments, to=subprocess.PIPE):
        command = [sys.executable, "-c", IN_A_CODE_PAGE, page, *arguments]
        return subprocess.run(command, cwd=staff.folder, env=environment(), stdout=to, stderr=to).stdout

    return run


@first_is_quick("page", ["cp1252", "cp932"])
def test_a_file_gets_every_name_in_utf8(redirected, tmp_path, page):
    with (tmp_path / "said.txt").open("wb") as file:
        redirected(page, "players", to=file)
        redirected(page, "explain", "𩸽", to=file)
    said = (tmp_path / "said.txt").read_text("utf-8")
    assert "𠮷田" in said and "𩸽" in said


def test_a_pipe_keeps_only_a_code_page_that_has_japanese(redirected):
    assert "𠮷田" in redirected("cp1252", "players").decode("utf-8")
    assert r"\U00020bb7田" in redirected("cp932", "players").decode("cp932")


def test_json_reads_the_same_in_any_encoding(redirected):
    assert json.loads(redirected("cp1252", "players", "--json").decode("ascii"))["players"][6]["name"] == "𠮷田"


@pytest.mark.parametrize(
    "keys",
    [f"{HALVES}田", f"田\x1b[D{HALVES}", f"\x1b[200~{HALVES}田\x1b[201~", f"{HALVES}{HALVES}\x7f田"],
    ids=["typed", "put-before", "pasted", "erased-whole"],
)
def test_the_console_joins_a_character_that_arrives_in_halves(staff, keys):
    def run_command(arguments, terminal, language, game):
        return dispatch(session(game, terminal, language), arguments, in_console=True)

    staff.create()
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        # No byte stream can carry a half, so they go in where Windows' reader puts them.
        keyboard.vt100_parser.feed(f"/rename 7 {keys}\r")
        keyboard.send_text("\x11")
        console = GAMES.main.console(staff.game_file, run_command, "en", "en")
        ConsoleApp(console, ConsoleBoard(staff.path), list).run()
    assert staff.game.players[7].name == "𠮷田"
