"""Commands count teams, not people, where the players are teams."""

import re

import pytest

from staff.core.names import some_people
from staff.locale import catalogue, say
from tests.support import teams
from tests.support.commands import done

PEOPLE = {"en": r"\d+ (voters|players|people|are in)", "ja": r"\d人|の人|投票した人"}


@pytest.mark.parametrize("language", ["en", "ja"])
def test_receipts_hints_and_refusals_count_teams(staff, language):
    staff("new", "--players", 40, "--teams", 10, "--seed", 1, "--lang", language)
    said = [staff("checkin", 1, 2), staff("term", "open")]
    candidates = staff.game.terms[0].candidates
    said += [staff("pledge", team, 11 + seat, 21 + seat) for seat, team in enumerate(candidates)]
    said += [staff("status"), refusal := staff.refuses("count", 9, 0, 0, 0, 0), staff("count", 3, 2, 0, 0, 0)]
    said += [staff("end", "--abandon", "--yes"), staff("chips", 1, 10, 0, 0, 0, 0, 0), staff("status")]
    said += [staff.refuses("finish")]
    assert "--accept" in refusal
    assert re.findall(f".*(?:{PEOPLE[language]}).*", "\n".join(said)) == []


def test_the_host_is_advised_no_command_that_it_would_not_be_for_people():
    hosts = catalogue("host_advice")
    for key, own in catalogue("team_advice").items():
        for language, wording in own.items():
            assert set(re.findall(r"\{\w+|`", wording)) <= set(re.findall(r"\{\w+|`", hosts[key][language])), key


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_log_counts_teams_wherever_it_is_read(staff, language):
    staff("new", "--players", 40, "--teams", 10, "--lang", language)
    staff("export", "game.json")
    exported = (staff.folder / "game.json").read_text(encoding="utf-8")
    opening = {"en": "New game: 10 teams", "ja": "新しいゲーム: 10チーム"}[language]
    assert all(opening in said for said in (staff("log"), staff.json("log")["entries"][0]["text"], exported))


def test_members_who_are_left_off_a_list_are_counted_as_people():
    assert say(some_people(list("ABC"), 1), "ja", "teamwise") == "A、ほか2人"


@pytest.mark.parametrize(
    ("language", "name", "typed"), [("en", "Isla Moss", "Isla"), ("ja", "森 みなと", "みなと"), ("en", "Zoe Li", "zo")]
)
def test_a_members_name_sends_no_team_home(staff, language, name, typed):
    staff("new", "--players", 40, "--teams", 10, "--lang", language)
    staff("join", name)
    refusal = staff.refuses("leave", typed)
    assert name in refusal and "`staff member`" in refusal and "staff join" not in refusal
    assert len(staff.game.remaining) == 10


def test_a_team_is_still_found_by_its_name(staff):
    staff("new", "--players", 40, "--teams", 10)
    done(staff, "join Isla", "join Owls", "rename 3 Owls", "away Isl", "away Owls")
    assert sorted(set(staff.game.players) - staff.game.present) == [3, 9]
    assert "no team “11”" in staff.refuses("away", 11)


def test_joining_twice_is_pointed_out(staff):
    teams.on_paper(staff)
    assert "already" not in staff("join", "Kai")
    assert "already: B7 (team 7)" in staff("join", "b7")


@pytest.mark.parametrize("flags", [(), ("--teams", 10)])
def test_a_game_on_sheets_packs_no_envelopes(staff, flags):
    staff("new", "--players", 20, "--sheets", *flags)
    assert re.findall("envelope|slip|sheet", staff("packing").lower()) == ["sheet"]


def test_a_new_name_or_team_is_told_with_the_old_and_a_team_of_nobody_is_pointed_out(staff):
    staff("new", "--paperless", "--teams", 10, "--seed", 1)
    done(staff, "join Ann", "join Bo", "start --fill")
    assert "Before: Acorn Party" in done(staff, "rename 1 Oaks")
    assert "Nobody is in #6" in done(staff, "back 6")
    assert "Before: #2 Badger Party" in done(staff, "member Bo --team 6")
    assert "Nobody is in" not in done(staff, "away 6", "back 6")
    assert "Before: Bo\n! The same name is in the game already: Ann (team 1)." in done(staff, "member Bo --rename Ann")
