"""The league's figures."""

import csv
import math
import random
from fractions import Fraction

import openpyxl
import pytest

from staff.election.league.evenings import points_for
from staff.election.league.reading import read_evenings
from staff.election.league.records import records
from staff.election.league.season import season_of
from staff.election.rules import entries as e
from staff.election.teams.entries import RemoveMember
from staff.locale import say
from tests.support.league import evening


@pytest.fixture
def club(staff):
    """Three evenings, whose files' names are not in the order of play. The points are beside each."""
    # Ann 100, Ben and Cat (2 + 1/2) / 4 = 63, Dev 25, Eve 0.
    evening(staff.folder / "jan.staff", "2026-01-09", {"Ann Lee": 9, "Ben": 7, "Cat": 7, "Dev": 3, "Eve": 1})
    # Cat and Dev 100, Ann and Fay 67, Ben 33, Eve and Gus 0.
    members = [["Cat", "dev"], ["ＡＮＮ　ＬＥＥ", "Fay"], ["Ben"], ["Eve", "Gus"]]
    evening(staff.folder / "feb.staff", "2026-02-13", ["W", "X", "Y", "Z"], e.SetTitle("Team night"), members=members)
    # Without the bot, Fay, who left, and Gus, who is uncounted: Ben and Eve 83, Ann 33, Dev 0.
    scores = {"Robo": 20, "Ben": 8, "Eve": 8, "AnnLee": 5, "Dev": 2, "Fay": 30, "Gus": None}
    evening(staff.folder / "mar.staff", "2026-03-13", scores, e.SetPresence((6,), "left"), bots=["Robo"])
    return staff


def rows(staff, *arguments):
    return [tuple(row.values()) for row in staff.json("league", ".", *arguments)["league"]]


def test_three_evenings_add_up_as_by_hand(club):
    data = club.json("league", "mar.staff", "feb.staff", "jan.staff")
    assert list(data) == ["evenings", "league"]
    assert data["evenings"] == [
        {"file": "jan.staff", "title": "", "date": "2026-01-09"},
        {"file": "feb.staff", "title": "Team night", "date": "2026-02-13"},
        {"file": "mar.staff", "title": "", "date": "2026-03-13"},
    ]
    assert list(data["league"][0]) == ["rank", "name", "points", "played", "won"]
    assert rows(club) == [
        (1, "AnnLee", 100 + 67 + 33, 3, 1),
        (2, "Ben", 63 + 33 + 83, 3, 1),
        (3, "Cat", 63 + 100, 2, 1),
        (4, "Dev", 25 + 100 + 0, 3, 1),
        (5, "Eve", 0 + 0 + 83, 3, 1),
        (6, "Fay", 67, 1, 0),
        (7, "Gus", 0, 1, 0),
    ]


def test_only_the_best_evenings_count_but_all_were_played(club):
    assert rows(club, "--best", 2)[:3] == [(1, "AnnLee", 167, 3, 1), (2, "Cat", 163, 2, 1), (3, "Ben", 146, 3, 1)]
    assert [row[:3] for row in rows(club, "--best", "１")[:5]] == [
        (1, "AnnLee", 100),
        (1, "Cat", 100),
        (1, "Dev", 100),
        (4, "Ben", 83),
        (4, "Eve", 83),
    ]
    assert rows(club, "--best", 99) == rows(club)
    assert "Ben 146 3 1 63 (33) 83" in " ".join(club("league", ".", "--best", 2).split())
    assert "1 or more" in club.refuses("league", ".", "--best", 0)
    assert "two" in club.refuses("league", ".", "--best", "two", code=2)


def test_evenings_won_break_a_tie_and_a_rank_may_be_shared(staff):
    evening(staff.folder / "a.staff", "2026-01-09", ["Zed", "Ben", "Cat"])
    evening(staff.folder / "b.staff", "2026-02-09", ["Cat", "Ben", "Zed"])
    assert rows(staff) == [(1, "Cat", 100, 2, 1), (1, "Zed", 100, 2, 1), (3, "Ben", 100, 2, 0)]


def test_a_janken_settles_a_shared_first_place(staff):
    file = evening(staff.path, "2026-01-09", {"Ann": 5, "Ben": 5, "Cat": 1})
    assert rows(staff)[:2] == [(1, "Ann", 75, 1, 1), (1, "Ben", 75, 1, 1)]
    file.enter(lambda _: [e.FinalJanken((2, 1))])
    assert rows(staff)[:2] == [(1, "Ben", 100, 1, 1), (2, "Ann", 50, 1, 0)]


def test_a_member_who_was_removed_gets_nothing_and_an_emptied_team_is_still_a_rival(staff):
    members = [["Ann", "Ben"], ["Cat"], ["Dev"]]
    gone = RemoveMember(2, "Ben"), RemoveMember(4, "Dev")
    evening(staff.path, "2026-01-09", ["X", "Y", "Z"], *gone, members=members)
    assert rows(staff) == [(1, "Ann", 100, 1, 1), (2, "Cat", 50, 1, 0)]


def test_a_game_played_without_counting_chips_is_ranked_as_its_standings_are(staff):
    staff.create()
    staff.play()
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    # The seventeen with no votes are level: 8 / 19.
    assert [row[2] for row in rows(staff)] == [100, 95, 89, *[42] * 17]


def test_a_half_is_rounded_up():
    assert [points_for(1, 0, 8), points_for(0, 1, 4), points_for(5, 0, 8), points_for(29, 0, 200)] == [13, 13, 63, 15]


@pytest.mark.parametrize("seed", range(8))
def test_random_rankings_agree_with_a_separate_formula(staff, seed):
    chance, earned, wins = random.Random(seed), {}, {}
    best = chance.choice([1, 2, 3, 4])
    for day in range(1, 5):
        names = chance.sample([f"N{number}" for number in range(45)], chance.randint(6, 41))
        scores = {name: chance.choice([None, *range(1, chance.choice([3, 30]))]) for name in names[2:]}
        scores |= dict.fromkeys(names[:2], 2)
        evening(staff.folder / f"{day}.staff", f"2026-01-0{day}", scores, bots=names[2:4])
        ranked = {name: score for name, score in scores.items() if score is not None and name not in names[2:4]}
        for name, score in ranked.items():
            others = [each for other, each in ranked.items() if other != name]
            share = sum(1 if each < score else Fraction(1, 2) if each == score else 0 for each in others)
            earned.setdefault(name, []).append(math.floor(Fraction(100 * share, len(others)) + Fraction(1, 2)))
            wins[name] = wins.get(name, 0) + (score >= max(others))
    merit = {name: (sum(sorted(points)[-best:]), wins[name]) for name, points in earned.items()}
    expected = [
        (1 + sum(other > own for other in merit.values()), name, own[0], len(earned[name]), own[1])
        for name, own in merit.items()
    ]
    assert rows(staff, "--best", best) == sorted(expected)


def test_who_moved_and_the_records(club):
    season = season_of(read_evenings([club.folder]).evenings)
    # After February: Ann 167, Cat 163, Dev 125, Ben 96, Fay 67, and Eve and Gus sixth with 0.
    climbs = {line.name: season.climb(line.key) for line in season.lines}
    assert climbs == {"AnnLee": 0, "Ben": 2, "Cat": -1, "Dev": -1, "Eve": 1, "Fay": -1, "Gus": -1}
    assert season.climb("fay", 1) is None
    assert [[say(part, "en") for part in record[1:]] for record in records(season)] == [
        ["1 evening", "AnnLee, Ben, Cat, Dev, and 1 more"],
        ["81.5 pts", "Cat"],
        ["3 evenings", "AnnLee"],
        ["2 places", "Ben"],
        ["3 of 3", "AnnLee, Ben, Dev, Eve"],
        ["7 people", "Team night"],
    ]


def test_the_csv_and_the_workbook_have_each_evening(club):
    club("league", ".", "--best", 2, "--export", "league.csv")
    heading, *lines = csv.reader((club.folder / "league.csv").read_text("utf-8-sig").splitlines())
    evenings = ["#1 2026-01-09", "#2 2026-02-13 Team night", "#3 2026-03-13"]
    assert heading == ["rank", "name", "points", "played", "won", *evenings, "not_counted"]
    assert lines[1:3] == [
        ["2", "Cat", "163", "2", "1", "63", "100", "", ""],
        ["3", "Ben", "146", "3", "1", "63", "33", "83", "#2"],
    ]
    club("リーグ", ".", "--best", 2, "--書き出し", "league.XLSX", "--lang", "ja")
    book = openpyxl.load_workbook((club.folder / "league.XLSX").open("rb"))
    assert list(book["リーグ表"].values)[3] == (3, "Ben", 146, 3, 1, 63, 33, 83, "#2")
    assert (2, "2026-02-13", "Team night", 3, "Ben", 33, "いいえ") in book["結果"].values
