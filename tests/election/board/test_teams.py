"""What the room and the MC are told in a game of teams."""

import re
import string

import pytest

from staff.election.board import controls
from staff.election.board.desk import desk_state
from staff.election.board.room import room_state
from staff.election.board.settings import read_show
from staff.election.rules import entries as e
from staff.election.teams.entries import RenameMember
from staff.locale import catalogue
from tests.support import party, team_evening, teams
from tests.support.commands import done


def room(staff):
    return room_state(read_show(staff.game_file), {})


def said(staff):
    return "\n".join(desk_state(read_show(staff.game_file))["timeline"][0]["lines"])


def fields(wording):
    return {name for text in wording.values() for _, name, _, _ in string.Formatter().parse(text) if name}


def test_each_line_for_teams_stands_for_one_that_exists_and_needs_no_other_facts():
    twins = {key: own for key, own in catalogue("team_script").items() if re.match("(script|party|sheet|entry)_", key)}
    assert twins
    for key, own in twins.items():
        area, name = key.split("_", 1)
        assert fields(own) <= fields(catalogue(area)[name]), key
    pages = catalogue("pages")
    for key in (key for key in pages if key.startswith("in_teams_")):
        assert fields(pages[key]) <= fields(pages[key.removeprefix("in_teams_")]), key


def test_the_script_names_the_speaker_with_their_reading(staff):
    teams.on_paper(staff, language="ja")
    staff.record(RenameMember(1, "東海林", "しょうじ"), e.OpenTerm(1, (1, 2, 3, 4, 5)))
    assert "1番、P1から、東海林（しょうじ）さん\n2番、P2から、A2さん" in said(staff)
    done(staff, "board next")
    assert "東海林（しょうじ）さんの演説です" in said(staff)
    staff.record(e.Count(1, (1, 2, 3, 4, 5), (6, 6, 1, 1, 1)))
    assert said(staff).endswith("お願いします。\n1番、P1から、東海林（しょうじ）さん\n2番、P2から、A2さん")


@pytest.mark.parametrize("paperless", [False, True])
def test_no_line_counts_teams_as_people(staff, paperless):
    team_evening.create(staff, 10, 2, "ja", awkward=False, paperless=paperless)
    lines = {scene: said(staff) for scene in team_evening.scenes(staff, 2, awkward=False)}
    assert [line for line in lines.values() if re.search(r"([2-9]|\d\d)人|党さん", line)] == []
    assert not re.search("[A-Za-z]{3}", lines["speeches"])
    assert "チームで1つ" in lines["tables"]
    assert ("1台だけでも" in lines["tables"]) == paperless
    winner = room(staff)["board"]["reveal"]["rows"][0]
    assert all(name in lines["place-winner"] and name in lines["podium"] for name in winner["members"])


def test_the_desk_counts_the_teams_in_a_lobby(staff):
    teams.create(staff, language="ja")
    teams.seat(staff, teams=3)
    assert desk_state(read_show(staff.game_file))["heading"] == "参加受付中: 3チーム"


def test_frozen_standings_have_todays_members_and_store_none(staff):
    teams.on_paper(staff)
    staff.play()
    staff.stage(controls.freeze)
    done(staff, "member A1 --team 2", "member B1 --rename Bea")
    members = {row["player"]: row["members"] for row in room(staff)["standings"]}
    assert (members[1], members[2]) == (["Bea", "C1"], ["A2", "B2", "C2", "A1"])
    assert not any("members" in row for row in read_show(staff.game_file).stored.frozen["standings"])


def test_a_lobby_that_was_frozen_and_became_teams_ranks_only_teams(staff):
    done(staff, "new --paperless --minutes 45")
    party.seat(staff, *(f"Guest {number}" for number in range(60)))
    staff.stage(controls.freeze)
    done(staff, "start --plan 1")
    assert {row["player"]: row["members"] for row in room(staff)["standings"]} == teams.members(staff)


def test_who_goes_where_is_sent_only_until_term_1(staff):
    teams.on_paper(staff)
    assert room(staff)["board"]["teams"]["tables"][1]["names"] == ["A2", "B2", "C2"]
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    assert room(staff)["board"]["teams"] == {"tables": [], "partly_named": {}}
