"""The planner, against the allowances written out again."""

import pytest

from staff.election.schedule import planner
from staff.election.schedule.planner import Room
from staff.election.views.plans import plan_data


def seconds(people, paperless, teams, terms, candidacies, speech, **_):
    players = teams or people
    return (20 * 60 if paperless else 35 * 60 + 30 * players) + 150 * terms + players * candidacies * speech


def offered(people, minutes, paperless=True):
    return [plan_data(plan) for plan in planner.plans(Room(people, paperless), minutes)]


def fits_in_the_rulebooks_shape(people, paperless, teams, minutes):
    terms = (4 * (teams or people) + 5) // 10
    return seconds(people, paperless, teams, terms, 2, 30) <= minutes * 60


def test_a_hundred_people_have_an_hour_as_twenty_teams_of_five(staff):
    first = staff.json("plan", "--players", 100, "--minutes", 60, "--paperless")["plans"][0]
    assert first == {"teams": 20, "terms": 8, "candidates": 5, "candidacies": 2, "speech": 30, "minutes": 60}
    assert "1  20 teams of 5, 8 terms, about 60 minutes" in staff(
        "plan", "--players", 100, "--minutes", 60, "--paperless"
    )
    assert not staff.path.exists()


@pytest.mark.parametrize(("paperless", "minutes"), [(True, 45), (False, 90)])
def test_any_room_of_up_to_300_fits(paperless, minutes):
    assert [people for people in range(10, 301) if not offered(people, minutes, paperless)] == []


@pytest.mark.parametrize("paperless", [True, False])
@pytest.mark.parametrize("minutes", [30, 45, 60, 90, 120, 240])
def test_every_plan_fits_and_the_rulebooks_shape_comes_first(paperless, minutes):
    for people in (*range(10, 70, 3), 100, 137, 240, 241, 300, 480, 481, 1000):
        plans = offered(people, minutes, paperless)
        for plan in plans:
            players = plan["teams"] or people
            assert plan["minutes"] == -(-seconds(people, paperless, **plan) // 60) <= minutes
            assert plan["speech"] >= 20 and 4 <= plan["candidates"] <= min(10, players // 2)
            assert plan["teams"] is None or (10 <= players <= 40 and players < people <= 12 * players)
        assert len(plans) <= 4
        assert bool(plans) == (planner.least_minutes(Room(people, paperless)) <= minutes)
        fits_alone = planner.shortest(Room(people, paperless)).minutes <= minutes
        assert any(plan["teams"] is None for plan in plans) == fits_alone
        small_teams = range(max(10, -(-people // 6)), min(41, people))
        if fits_in_the_rulebooks_shape(people, paperless, None, minutes):
            assert plans[0]["teams"] is None
        elif any(fits_in_the_rulebooks_shape(people, paperless, teams, minutes) for teams in small_teams):
            assert plans[0]["teams"] in small_teams
        else:
            continue
        assert (plans[0]["candidates"], plans[0]["candidacies"]) == (5, 2) and plans[0]["speech"] >= 30


def test_where_nothing_fits_the_least_time_that_would_do_is_named_and_does(staff):
    assert "at least 49" in staff.refuses("plan", "--players", 30, "--minutes", 40)
    assert "at least 49" in staff.refuses("plan", "--players", 30, "--minutes", 48)
    assert staff.json("plan", "--players", 30, "--minutes", 49)["plans"][0]["teams"] == 10


def test_new_offers_the_plans_and_takes_the_one_that_is_named(staff):
    told = staff.refuses("new", "--players", 30, "--minutes", 60)
    assert "need at least 68 minutes" in told and "--plan 1" in told
    first = staff.json("plan", "--players", 30, "--minutes", 60)["plans"][0]
    staff("new", "--players", 30, "--minutes", 60, "--plan", 1)
    game = staff.game
    assert (len(game.players), game.term_total, game.house.speech_seconds) == (
        first["teams"],
        first["terms"],
        first["speech"],
    )


def test_plan_0_is_the_shortest_game_of_individuals(staff):
    assert "about 68 minutes" in staff("new", "--players", 30, "--minutes", 60, "--plan", 0)
    assert (len(staff.game.players), staff.game.term_total) == (30, 3)


def test_a_long_game_with_no_time_given_says_what_teams_would_save(staff):
    assert "As 12 teams of 5 it would take about 78 minutes" in staff("new", "--players", 60)
