"""Paths that are dragged onto the window, or typed with a tilde."""

import shutil
import sys

import pytest

from staff.console.words import split_words
from staff.core.text import Refusal
from tests.support.processes import FIXTURES, until
from tests.support.terminal import ENTER

PASTED = "\x1b[200~{} \x1b[201~"


@pytest.mark.parametrize("platform", ["darwin", "win32"])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r"--to /Volumes/NO\ NAME ", ["--to", "/Volumes/NO NAME"]),
        (r"--to=/Volumes/NO\ NAME --stop", ["--to=/Volumes/NO NAME", "--stop"]),
        (r"~/Ann\'s\ \(1\)\ \&\ \"2\".csv", ['~/Ann\'s (1) & "2".csv']),
        (r"simple+/Users/a/my\ deck.csv", ["simple+/Users/a/my deck.csv"]),
        ("'/media/NO NAME' --list", ["/media/NO NAME", "--list"]),
        (r"'/home/a/Ann'\''s list.csv'", ["/home/a/Ann's list.csv"]),
        ("'my list.csv' '~/my stick'", ["my list.csv", "~/my stick"]),
        ('"/Volumes/NO NAME" ~/"my list".csv', ["/Volumes/NO NAME", "~/my list.csv"]),
        ("/Users/a/名簿　最新.csv　ーーyes", ["/Users/a/名簿　最新.csv", "ーーyes"]),
        (r"E:\ --list", ["E:\\", "--list"]),
        (r"--to=E:\saves\ --stop", ["--to=E:\\saves\\", "--stop"]),
        (r'"C:\Users\Ann Lee\" "C:\名簿　最新.csv"', ["C:\\Users\\Ann Lee\\", r"C:\名簿　最新.csv"]),
        (r"C:\名簿　最新.csv \\nas\share\ ~\new\a.csv", [r"C:\名簿　最新.csv", "\\\\nas\\share\\", r"~\new\a.csv"]),
        (r"'C:\My Files\a.csv' ./kit\new", [r"C:\My Files\a.csv", r"./kit\new"]),
        ("rename　７　O'Brien 't Hooft Ka'", ["rename", "７", "O'Brien", "'t", "Hooft", "Ka'"]),
        (r'“Ann Lee” "" \(^o^)/ 1/2', ["Ann Lee", "", r"\(^o^)/", "1/2"]),
    ],
)
def test_a_line_splits_alike_everywhere(monkeypatch, platform, line, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_words(line) == words


@pytest.mark.parametrize(("platform", "words"), [("darwin", ["saves --list"]), ("win32", ["saves\\", "--list"])])
def test_a_backslash_in_a_short_path_means_what_it_does_on_that_system(monkeypatch, platform, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_words(r"saves\ --list") == words


@pytest.mark.parametrize("line", ['rename 7 "Ann', 'export /tmp/a"b', '"'])
def test_an_open_quote_is_refused(line):
    with pytest.raises(Refusal):
        split_words(line)


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home" / "NO NAME").mkdir(parents=True)
    shutil.copy(FIXTURES / "roster.csv", tmp_path / "home" / "Ann's list (1).csv")
    return tmp_path / "home"


def test_a_tilde_is_the_home_folder_in_every_kind_of_path_and_nowhere_else(staff, home):
    def at_home(*arguments, **env):
        return staff(*arguments, env={"HOME": str(home), "STAFF_GAME": "~/a.staff"})

    (home / "more.csv").write_text("id,effect\n901,red +7\n")
    at_home("new", "--roster=~/Ann's list (1).csv", "--deck", "simple+~/more.csv", "--backup-to", "~/NO NAME")
    at_home("export", "～/results.csv")
    at_home("export", "~draft.csv")
    assert "~/x" in at_home("rename", 1, "~/x")
    at_home("check", "~/a.staff")
    at_home("--game=~/b.staff", "restore", "~/NO NAME")
    at_home("bus", "town", "~/town.toml")
    at_home("--game", "~/bus.staff", "bus", "new", "A", "B", "C", "--town", "~/town.toml")
    assert {"a.staff", "b.staff", "bus.staff", "results.csv"} <= {path.name for path in home.iterdir()}
    assert [path.name for path in staff.folder.iterdir()] == ["~draft.csv"]


@pytest.mark.parametrize(
    ("roster", "stick"),
    [
        (r"{home}/Ann\'s\ list\ \(1\).csv", r"{home}/NO\ NAME"),
        (r"'{home}/Ann'\''s list (1).csv'", "'{home}/NO NAME'"),
        ("~/Ann's list (1).csv", '"~/NO NAME"'),
    ],
)
def test_the_console_takes_a_dragged_roster_and_a_dragged_stick(staff, terminal, home, roster, stick):
    console = terminal("run", HOME=str(home)).shows("1 English").type("1", ENTER).shows("game.staff")
    console.type("3", ENTER, PASTED.format(roster.format(home=home)), ENTER, "1", ENTER, ENTER).shows("calls term 1")
    console.type("/backup --to ", PASTED.format(stick.format(home=home)), ENTER)
    until(lambda: console.text and list((home / "NO NAME").glob("*.staff")))
