"""Teams from a roster's column, a later list of members, and the results that name them."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from staff.election.actions.making import Evening, make
from staff.election.rules import referee
from staff.election.setup.ways import Way
from tests.support.teams import members

ANIMALS = ["Foxes", "Hares", "Newts", "Wrens", "Toads", "Moles", "Larks", "Crabs", "Seals", "Night Owls"]
FIRST = ["Ana", "Bo", "Cleo", "Dev", "Eli", "Farah", "Gus", "Hana", "Ivo", "Jun"]
PEOPLE = [
    (f"{name} {family}", team) for family in ("Abbott", "Quist") for name, team in zip(FIRST, ANIMALS, strict=True)
]
COLUMN = ("--roster", "r.csv", "--team-column", "Team")


def roster(staff, rows, heading="Name,Team"):
    lines = [*filter(None, [heading]), *(",".join(map(str, row)) for row in rows)]
    (staff.folder / "r.csv").write_text("\n".join(lines) + "\n", "utf-8")


def teams_of(staff):
    return {row["name"]: row["members"] for row in staff.json("players")["players"]}


def test_a_cell_names_its_team_in_any_case_width_or_spacing(staff):
    roster(staff, [*PEOPLE, ("Kit Vale", "ＮＩＧＨＴ　owls"), ("Lou Reed", "nightowls")])
    said = staff("new", *COLUMN)
    assert list(teams_of(staff)) == ANIMALS
    assert teams_of(staff)["Night Owls"] == ["Jun Abbott", "Jun Quist", "Kit Vale", "Lou Reed"]
    assert "10 teams, 4 terms" in said and "22 people are in 10 teams of 2 to 4" in said
    assert "#1 Ana" not in said


def test_numbers_are_kept_and_no_two_teams_share_a_ready_made_name(staff):
    cells = ["Table 7", "１２", "12.0", 1, 41, "Badger Party", 2, 3, 4, 5, "Owls"]
    roster(staff, [(name, cell) for (name, _), cell in zip(PEOPLE, cells, strict=False)])
    staff("new", *COLUMN)
    names = {row["player"]: row["name"] for row in staff.json("players")["players"]}
    assert (names[7], names[1], names[12], names[6]) == ("Table 7", "Acorn Party", "Lantern Party", "Badger Party")
    assert sorted(names) == [1, 2, 3, 4, 5, 6, 7, 8, 12, 41] and len(set(names.values())) == 10
    assert members(staff)[12] == ["Bo Abbott", "Cleo Abbott"]


def test_teams_that_differ_by_a_full_stop_are_pointed_out(staff):
    roster(staff, [*PEOPLE, ("Kit Vale", "Foxes.")])
    assert "separate teams: “Foxes”, “Foxes.”" in staff("new", *COLUMN)


def test_blank_cells_go_to_the_smallest_teams_and_are_named(staff):
    roster(staff, [("Kit Vale", ""), *PEOPLE[:18], ("Lou Reed", "-")])
    assert "Kit Vale (team 9), Lou Reed (team 10)" in staff("new", *COLUMN)
    assert {len(each) for each in members(staff).values()} == {2}


@pytest.mark.parametrize(
    ("heading", "column", "flipped"), [("Wer,Gruppe", "gruppe", False), ("", "2", False), ("Team,Name", "A", True)]
)
def test_the_column_is_never_read_as_names_or_answers(staff, heading, column, flipped):
    rows = [(name, {"Foxes": "Cancelled", "Hares": "Waiting list"}.get(team, team)) for name, team in PEOPLE]
    roster(staff, [row[::-1] if flipped else row for row in rows], heading)
    staff("new", "--roster", "r.csv", "--team-column", column)
    assert teams_of(staff)["Cancelled"] == ["Ana Abbott", "Ana Quist"]
    assert sum(map(len, members(staff).values())) == 20


@pytest.mark.parametrize(
    ("rows", "flags", "cause"),
    [
        ([(name, team[:1]) for name, team in PEOPLE], (), "makes 9 teams"),
        ([(f"Guest {chr(65 + n % 26)}{n}", n + 1) for n in range(41)], (), "makes 41 teams"),
        ([*PEOPLE, *((f"{name} Vale", "Foxes") for name in [*FIRST, "Kit"])], (), "“Foxes” has 13 people"),
        ([(name, "") for name, _ in PEOPLE], (), "is blank"),
        ([*PEOPLE, ("Kit Vale", 0)], (), "Row 22"),
        (PEOPLE, ("--teams", 12), "--teams says 12, but the team column makes 10"),
        (PEOPLE, ("--team-column", "Squad"), "Squad"),
    ],
)
def test_teams_that_cannot_play_are_refused(staff, rows, flags, cause):
    roster(staff, rows)
    assert cause in staff.refuses("new", *COLUMN, *flags)


def test_a_paperless_game_may_have_fewer_teams(staff):
    roster(staff, PEOPLE[:3])
    assert "offer 7 bots" in staff("new", "--paperless", *COLUMN)
    staff("checkin", 1, 2, 3)
    staff("start", "--fill")
    assert [len(each) for each in members(staff).values()] == [1] * 3 + [0] * 7


def test_a_later_list_adds_moves_and_respells_and_removes_nobody(staff):
    roster(staff, PEOPLE)
    staff("new", *COLUMN)
    before = staff.game
    roster(staff, [("Kit Vale", "newts"), ("Ana Abbot", "Foxes"), ("Bo Abbott", 1), *PEOPLE[2:19], ("Lou Reed", "")])
    said = staff("names", "r.csv", "--team-column", "Team")
    now = teams_of(staff)
    assert (now["Foxes"], now["Hares"]) == (["Ana Abbot", "Ana Quist", "Bo Abbott"], ["Bo Quist", "Lou Reed"])
    assert "Kit Vale" in now["Newts"] and "Jun Quist" in now["Night Owls"]
    assert "still in a team: Jun Quist (team 10)" in said
    assert staff.game.schedule == before.schedule
    revision = staff.game_file.history.revision
    staff("names", "r.csv", "--team-column", "Team")
    staff("undo")
    assert (staff.game, staff.game_file.history.revision) == (before, revision + 1)
    roster(staff, [("Kit Vale", "Bats")])
    assert "“Bats”" in staff.refuses("names", "r.csv", "--team-column", "Team")


@pytest.mark.parametrize("flags", [(), ("--team-column", "Team")])
def test_a_head_count_gets_its_names_later(staff, flags):
    staff("new", "--players", 20, "--teams", 10)
    assert staff("players").count("2 people") == 10
    roster(staff, PEOPLE)
    staff("names", "r.csv", *flags)
    assert sorted(name for each in members(staff).values() for name in each) == sorted(name for name, _ in PEOPLE)
    assert (teams_of(staff).get("Foxes") == ["Ana Abbott", "Ana Quist"]) == bool(flags)


def test_results_rank_teams_and_name_their_members_as_text(staff):
    awkward = "=1+1 <b>Kit</b>"
    roster(staff, [(awkward, "Foxes"), *PEOPLE])
    staff("new", *COLUMN, "--sheets", "--seed", 1, "--keep", "all")
    for command in (["players"], ["standings"], ["explain", "Foxes"]):
        assert f"{awkward}, Ana Abbott, Ana Quist" in staff(*command)
    for kind in ("json", "xlsx", "html"):
        staff("export", f"out.{kind}")
    data = json.loads((staff.folder / "out.json").read_text("utf-8"))
    place, row = next((at, row) for at, row in enumerate(data["standings"]) if row["name"] == "Foxes")
    assert row["members"] == data["players"][0]["members"] == [awkward, "Ana Abbott", "Ana Quist"]
    cell = load_workbook(io.BytesIO((staff.folder / "out.xlsx").read_bytes()))["Results"][2 + place][-1]
    assert (cell.value, cell.data_type) == (f"{awkward}; Ana Abbott; Ana Quist", "s")
    page = (staff.folder / "out.html").read_text("utf-8")
    assert "&lt;b&gt;Kit" in page and "<b>Kit" not in page and "10 teams · 21 people" in page


def test_a_game_is_made_from_a_description_alone(tmp_path):
    made = make(
        Evening(path=tmp_path / "g.staff", language="en", seed=1, people=100, minutes=120, way=Way(sheets=True))
    )
    game = referee.enter(referee.start(made.entries[0]), *made.entries[1:])
    assert (len(game.members), len(game.dealt), game.setup.minutes) == (100, len(game.players), 120)
    assert "roster_teams.made" in [line.key for line in made.lines] and not list(Path(tmp_path).iterdir())
