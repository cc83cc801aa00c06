"""Which files count, what is said of the rest, and that nothing is harmed."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from staff.core.text import Refusal
from staff.election.league.outputs import league_html
from staff.election.rules import entries as e
from staff.journal import waiting
from tests.support.league import evening, on, play, set_up
from tests.support.processes import FIXTURES

TRIO = ["Ann", "Ben", "Cat"]


@pytest.fixture
def jan(staff):
    return evening(staff.folder / "jan.staff", "2026-01-09", TRIO)


def counted(staff, *paths, **options):
    """The files that count, and the notes."""
    done = staff.run("league", *paths or ["."], "--json", **options)
    assert done.returncode == 0, done.stderr
    return [each["file"] for each in json.loads(done.stdout)["evenings"]], done.stderr


def test_files_of_every_format_are_read_and_nothing_is_written_beside_them(staff, need):
    folders = [shutil.copytree(each, staff.folder / each.name) for each in sorted(FIXTURES.glob("format-*"))]
    for folder in folders:
        for path in folder.iterdir():
            path.chmod(0o444)
    shutil.copy(FIXTURES / "format-1/finished.staff", staff.folder / "old.staff")

    def state():
        return staff.contents(), {path: path.stat().st_mtime_ns for path in staff.folder.rglob("*")}

    for folder in folders:
        folder.chmod(0o555)
    # Root could write there all the same.
    ordinary = [need(shutil.which("setpriv"), "setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    before = state()
    files, notes = counted(staff, *(each.name for each in folders), ".", "--export", "../league.html", prefix=ordinary)
    assert state() == before
    assert {"old.staff", "format-2/finished.staff"} <= set(files)
    assert "format-1/bus.staff: it is a table game" in notes
    assert "format-1/woberg.staff: it is a table game" in notes
    assert "format-2/mid-game.staff: it is unfinished" in notes


def test_an_evening_is_dated_by_its_play_and_not_by_its_setting_up_or_a_correction(staff, jan):
    with on("2025-12-01"):
        early = set_up(staff.folder / "early.staff", TRIO)
    with on("2026-02-01"):
        play(early, [1, 2, 3])
    with on("2026-03-01"):
        jan.enter(lambda _: [e.Rename(3, "Cat", "kat")])
    assert [each["date"] for each in staff.json("league", ".")["evenings"]] == ["2026-01-09", "2026-02-01"]


def test_a_folder_stands_for_its_games_and_not_their_backups(staff, jan):
    staff("--game", "jan.staff", "backup")
    shutil.copy(next((staff.folder / "jan.backups").glob("*.staff")), staff.folder)
    (staff.folder / "notes.txt").write_text("hello")
    (staff.folder / "._jan.staff").write_text("a Mac's")
    evening(staff.folder / "no suffix", "2026-02-09", TRIO)
    assert counted(staff) == (["jan.staff", "no suffix"], "")
    (staff.folder / "last year").mkdir()
    evening(staff.folder / "last year/dec.staff", "2025-12-09", TRIO)
    assert "last year: it is a folder inside a folder" in counted(staff)[1]


def test_the_home_folder_may_be_typed_as_a_tilde(staff, jan):
    assert "Ann" in staff("league", "~/jan.staff", env={"HOME": str(staff.folder), "USERPROFILE": str(staff.folder)})


def test_a_copy_counts_once_and_the_fullest_is_the_one(staff, jan):
    shutil.copy(jan.path, staff.folder / "jan copy.staff")
    files, notes = counted(staff)
    assert (files, "jan copy.staff: it is a copy of jan.staff" in notes) == (["jan.staff"], True)
    staff("--game", "jan copy.staff", "rename", 1, "Zoe")
    for order in (["jan.staff", "jan copy.staff"], ["jan copy.staff", "jan.staff"]):
        assert counted(staff, *order)[0] == ["jan copy.staff"]
    staff("--game", "jan.staff", "rename", 1, "Yan")
    files, notes = counted(staff)
    assert (files, "each has entries that the other lacks" in notes) == (["jan.staff"], True)
    files, notes = counted(staff, "jan.staff", jan.path)
    assert (files, "named twice" in notes) == (["jan.staff"], True)


def test_a_copy_from_before_the_evening_was_played_again_is_still_a_copy(staff, jan):
    shutil.copy(jan.path, staff.folder / "trial.staff")
    jan.undo()
    jan.undo()
    assert counted(staff)[0] == ["trial.staff"]
    play(jan, [1, 2, 3])
    assert counted(staff)[0] == ["jan.staff"]


def test_copies_of_one_set_up_that_were_each_played_are_two_evenings(staff):
    first = set_up(staff.folder / "a.staff", TRIO)
    second = type(first)(shutil.copy(first.path, staff.folder / "b.staff"))
    play(first, [1, 2, 3])
    play(second, [3, 2, 1])
    assert counted(staff) == (["a.staff", "b.staff"], "")


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("foreign", "not a staff game file"),
        ("empty", "not a staff game file"),
        ("cut", "damaged"),
        ("newer", "format 99"),
    ],
)
def test_a_bad_file_is_skipped_in_a_folder_and_refused_by_name(staff, jan, fault, said):
    bad, whole = staff.folder / "bad.staff", jan.path.read_bytes()
    bad.write_bytes({"foreign": b"name,age\n" * 20, "empty": b"", "cut": whole[:5000], "newer": whole}[fault])
    if fault == "newer":
        with closing(sqlite3.connect(bad)) as connection:
            connection.execute("pragma user_version = 99")
    files, notes = counted(staff)
    assert files == ["jan.staff"]
    assert notes.startswith("! Skipped: bad.staff") and said in notes
    assert said in staff.refuses("league", "jan.staff", "bad.staff", "--export", "league.csv")


def test_a_locked_file_is_not_passed_over(staff, jan, monkeypatch):
    monkeypatch.setattr(waiting, "SECONDS_TO_WAIT", 0)
    evening(staff.folder / "feb.staff", "2026-02-09", TRIO)
    with closing(sqlite3.connect(jan.path, isolation_level=None)) as connection:
        connection.execute("begin exclusive")
        done = staff.run("league", ".")
    assert (done.returncode, done.stdout, "jan.staff" in done.stderr) == (1, "", True)


def test_an_evening_that_compares_nobody_is_skipped(staff, jan):
    evening(staff.folder / "solo.staff", "2026-02-09", ["Ann", "R1", "R2"], bots=["R1", "R2"])
    evening(staff.folder / "off.staff", "2026-03-09", dict.fromkeys(TRIO))
    files, notes = counted(staff)
    assert (files, notes.count("does not rank two players")) == (["jan.staff"], 2)


def test_someone_uncounted_is_named(staff):
    evening(staff.path, "2026-01-09", {"Ann": 2, "Ben": 1, "Cat": None})
    assert "gives no points to Cat" in staff("league", ".")


def test_with_nothing_to_count_it_says_why(staff):
    assert "no file or folder nowhere" in staff.refuses("league", "nowhere")
    assert "no evening to count" in staff.refuses("league", ".", "--export", "league.html")
    assert "FILE" in staff.refuses("league", code=2)
    staff.create()
    done = staff.run("league", "game.staff", "--json")
    assert (done.returncode, done.stdout, "unfinished" in done.stderr) == (1, "", True)
    with pytest.raises(Refusal):
        league_html([staff.folder], "en")


def test_a_frozen_game_is_marked_until_the_advice_is_followed(staff, jan):
    def marks():
        said = staff("league", ".", "--export", "league.xlsx")
        sheets = openpyxl.load_workbook(staff.folder / "league.xlsx").sheetnames
        return ["still frozen" in said, "hidden scores" in sheets[0], "Do not pass" in league_html([jan.path], "en")]

    staff("--game", "jan.staff", "board", "theme", "light")
    assert marks() == [True] * 3
    staff(*staff("league", ".").split("`")[1].split()[1:])
    assert marks() == [False] * 3


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "html"])
def test_next_months_export_replaces_this_one_unless_it_was_changed(staff, jan, suffix):
    out, old = staff.folder / f"league.{suffix}", staff.folder / f"league-old.{suffix}"
    staff("league", ".", "--export", out.name)
    first = out.read_bytes()
    evening(staff.folder / "feb.staff", "2026-02-09", TRIO)
    staff("league", ".", "--export", out.name)
    assert out.read_bytes() != first and not old.exists()
    out.write_bytes(b"my notes")
    assert old.name in staff("league", ".", "--export", out.name)
    assert old.read_bytes() == b"my notes"


def test_an_export_that_cannot_be_made_changes_nothing(staff, jan):
    shutil.copy(jan.path, staff.folder / "game.csv")
    for target, said in {
        "jan.staff": "is a game file",
        "game.csv": "is a game file",
        "league.pdf": ".csv, .xlsx, .html",
        "": ".csv, .xlsx, .html",
        "nowhere/league.csv": "no folder",
    }.items():
        assert said in staff.refuses("league", "jan.staff", "--export", target)


def test_it_speaks_the_latest_evenings_language_unless_told(staff, jan):
    evening(staff.folder / "feb.staff", "2026-02-09", TRIO, language="ja")
    assert "全2回" in staff("league", ".")
    assert "2 evenings" in staff("league", ".", "--lang", "en")
