"""Who is who from one evening to the next. Each command that is advised is run."""

import csv
import re
import shlex

import openpyxl
import pytest

from staff.election.rules import entries as e
from tests.support.league import evening, play, set_up

HOSTILE = ["=1+1", "<img src=x onerror=alert(1)>", "@SUM(A1)", "-Ann O'Neill", '"$HOME" `id` {name}', "007", "</style>"]


def played(staff):
    return {row["name"]: row["played"] for row in staff.json("league", ".")["league"]}


def follow(staff, said, name="NAME"):
    commands = re.findall(r"^    (staff .*)", said, re.MULTILINE) or re.findall("`(staff .*?)`", said)[-1:]
    assert commands
    for command in commands:
        staff(*(name if word == "NAME" else word for word in shlex.split(command)[1:]))


@pytest.mark.parametrize("in_teams", [False, True])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Jon", "John"),
        ("Mria", "Mira"),
        ("Zoe", "Zoë"),
        ("Lee Ann", "Ann Lee"),
        ("Ann", "Ann Lee"),
        ("Katharine Browne", "Katherine Brown"),
        ("髙橋 蓮", "高橋 蓮"),
        ("さくら", "サクラ"),
        ("山田 太朗", "山田 太郎"),
        ("-Ann ONeill", "-Ann O'Neill"),
        ('Jo "$HOME"', 'Joe "$HOME"'),
    ],
)
def test_names_that_are_nearly_the_same_stay_apart_until_mended(staff, old, new, in_teams):
    members = [["Wil", old], ["Xavier"]] if in_teams else None
    evening(staff.folder / "new year.staff", "2026-01-09", [old, "Xavier"], members=members)
    evening(staff.folder / "feb.staff", "2026-02-09", [new, "Xavier"])
    assert (played(staff)[old], played(staff)[new]) == (1, 1)
    follow(staff, staff("league", "."))
    assert played(staff)[new] == 2
    assert "!" not in staff("league", ".")


def test_the_rarer_spelling_is_the_one_to_mend(staff):
    for month, name in enumerate(["John", "John", "Jon"], start=1):
        evening(staff.folder / f"{month}.staff", f"2026-0{month}-09", ["Xavier", name])
    assert staff("league", ".").endswith("    staff --game 3.staff rename 2 John\n")


def test_a_name_is_near_its_reading(staff):
    evening(staff.folder / "a.staff", "2026-01-09", ["アオキ ユナ", "Xavier"])
    evening(staff.folder / "b.staff", "2026-02-09", ["青木 結菜", "Xavier"], e.Rename(1, "青木 結菜", "あおき ゆな"))
    assert "“アオキ ユナ” and “青木 結菜”" in staff("league", ".")


def test_different_people_are_not_listed(staff):
    evening(staff.folder / "a.staff", "2026-01-09", ["Jon", "John", "Guest 12", "Al", "Ann", "Sam Lee"])
    evening(staff.folder / "b.staff", "2026-02-09", ["Jon", "Guest 13", "Ai", "Ian", "Sam Roe"])
    assert "!" not in staff("league", ".")


@pytest.mark.parametrize("in_teams", [False, True])
def test_two_of_one_name_on_one_evening_are_refused_until_one_is_renamed(staff, in_teams):
    names = ["Ann Lee", "Ben", "ann　lee"]
    play(set_up(staff.path, names, members=[[name] for name in names] if in_teams else None), [3, 2, 1])
    said = staff.refuses("league", ".", "--export", "league.html")
    assert "game.staff has 2 people called Ann Lee" in said
    follow(staff, said, "Little Ann")
    assert list(played(staff)) == ["Ann Lee", "Ben", "Little Ann"]


def test_every_clash_is_told_at_once(staff):
    play(set_up(staff.path, ["Ann", "Ann", "Ben", "Ben"]), [4, 3, 2, None])
    assert "The same goes for Ben in game.staff" in staff.refuses("league", ".")


def test_someone_who_left_and_was_entered_again_is_no_clash(staff):
    play(set_up(staff.path, ["Ann", "Ben", "Ann"]), [3, 2, 1], e.SetPresence((1,), "left"))
    assert played(staff) == {"Ben": 1, "Ann": 1}


@pytest.mark.parametrize("in_teams", [False, True])
def test_a_number_is_a_rival_and_nobodys_name(staff, in_teams):
    for month, names in enumerate([["Player 1", "Ann", "Player 3"], ["プレイヤー1", "プレイヤー2"]], start=1):
        members = [[name] for name in names] if in_teams else None
        evening(staff.folder / f"{month}.staff", f"2026-0{month}-09", names, members=members)
    assert staff.json("league", ".")["league"] == [{"rank": 1, "name": "Ann", "points": 50, "played": 1, "won": 0}]
    assert "2.staff: it has no names" in staff("league", ".")
    said = staff("league", "1.staff")
    assert "2 people with no name" in said
    follow(staff, said, "Zed")
    assert played(staff) == {"Zed": 1, "Ann": 1}


def test_names_stay_text_in_a_spreadsheet(staff):
    evening(staff.path, "2026-01-09", HOSTILE, e.SetTitle("=2+2"))
    assert list(played(staff)) == HOSTILE
    staff("league", ".", "--export", "league.csv")
    cells = [row[1] for row in csv.reader((staff.folder / "league.csv").read_text("utf-8-sig").splitlines())]
    assert cells[1:] == [f"'{name}" if name[0] in "=@-" else name for name in HOSTILE]
    staff("league", ".", "--export", "league.xlsx")
    book = openpyxl.load_workbook(staff.folder / "league.xlsx")
    assert [cell.value for cell in book["League"]["B"]][1:] == HOSTILE
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
