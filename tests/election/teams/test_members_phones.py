"""What a team's members send and are told, through the server's routes (T2, T4 to T6)."""

import pytest

from staff.election.phones.links import player_passes
from staff.election.routes.feed import ElectionFeed
from staff.election.rules import entries as e
from staff.election.teams.speakers import speaker_for
from tests.support import games, party, teams
from tests.support.commands import done
from tests.support.hosting import Client


def page_of(staff, team):
    feed = ElectionFeed(staff.path)
    feed.refresh()
    return feed.snapshot_for(team)


def name_in(answer):
    return (answer.get("by") or {}).get("name")


@pytest.fixture
def room(staff, serve):
    paths = teams.started(staff)
    return party.phones_for(serve(), paths)


def test_the_door_lists_the_teams_and_gives_each_member_with_theirs(staff, serve):
    teams.create(staff)
    teams.seat(staff, teams=1, size=12)
    phone = party.Phone(serve())
    lobby = phone.call("/api/join")[1]
    assert [(each["size"], each["is_full"]) for each in lobby["teams"][:2]] == [(12, True), (0, False)]
    assert {each["team"] for each in lobby["seated"]} == {1}
    assert [each["team"] for each in phone.join(name="c1", check=True)[1]["seats"]] == [1]


def test_a_member_changes_team_until_the_start(staff, serve):
    teams.create(staff)
    paths = teams.seat(staff, size=1) | teams.seat(staff, teams=1, size=11)
    phone = party.Phone(server := serve(), paths["A2"])
    assert "12 people" in phone.call("/api/team", {"team": 1})[1]["error"]
    assert phone.call("/api/team", {"team": 99})[0] == 409
    assert phone.call("/api/team", {"team": 3})[0] == 200
    before = staff.contents()
    assert phone.call("/api/team", {"team": 3})[0] == 200
    assert phone.call("/api/name", {"name": "Owls", "team": True, "player": 2})[0] == 409
    assert staff.contents() == before
    assert teams.members(staff)[3] == ["A3", "A2"]
    shared = party.Phone(server, player_passes(staff.game_file)[3].path)
    assert "whole team's" in shared.call("/api/team", {"team": 4})[1]["error"]
    done(staff, "start --fill")
    assert "only the host" in phone.call("/api/team", {"team": 4})[1]["error"]


def test_a_ballot_and_cards_name_their_sender_unless_it_is_the_host_or_the_shared_link(staff, room):
    party.voting(staff)
    server, stale = room["A6"].server, room["B6"].question("ballot")
    room["A6"].vote(1)
    assert room["B6"].answer(stale, 2)[0] == 409
    vote = page_of(staff, 6)["play"]["vote"]
    assert (vote["candidate"], name_in(vote)) == (1, "A6")
    room["B6"].pledge()
    assert name_in(page_of(staff, 6)["play"]["pledge"]) == "B6"
    party.Phone(server, player_passes(staff.game_file)[6].path).vote(2)
    assert page_of(staff, 6)["play"]["vote"] == {"status": "open", "candidate": 2}
    room["B6"].vote(3)
    host = Client(staff, server)
    host.answer(host.question("ballot", 6), 4)
    assert page_of(staff, 6)["play"]["vote"] == {"status": "open", "candidate": 4}
    room["B6"].vote(3)
    done(staff, "vote close")
    assert page_of(staff, 6)["play"]["vote"] == {"status": "counted", "candidate": None}


def test_a_winners_choice_is_shown_to_its_own_team_while_it_stands(staff, room):
    party.voting(staff, ("pick", "idle"), ("pick", "idle"))
    party.cast(staff, party.BALLOTS)
    done(staff, "vote close")

    def shown(team):
        return [(each["value"], name_in(each)) for each in page_of(staff, team)["play"]["decisions"]]

    stale = room["B2"].question("choice")
    assert room["A2"].answer(stale, "red")[0] == 200
    assert [room["B2"].answer(stale, colour)[0] for colour in ("blue", "red")] == [409, 200]
    assert (shown(1), shown(2)) == ([], [("red", "A2")])
    room["B1"].answer(room["B1"].question("choice"), "pink")
    assert (shown(1), shown(2)) == ([("pink", "B1")], [("red", "A2")])
    done(staff, "undo")
    assert shown(1) == []
    host = Client(staff, room["A1"].server)
    host.answer(host.question("choice", 1), "green")
    assert shown(1) == [("green", None)]


def test_each_side_of_an_offer_learns_only_its_own_members_names(staff, room):
    party.play(staff, ("trade", "idle"))
    staff.record(e.CountChips(1, games.chips(red=3)))
    assert room["B1"].offer(2, {"chips": games.chips(red=1)})[0] == 200

    def names():
        return [name_in(page_of(staff, team)["play"]["offers"][0]) for team in (1, 2)]

    assert names() == ["B1", None]
    room["A2"].answer(room["A2"].question("trade"), True)
    assert names() == ["B1", "A2"]
    done(staff, "member B1 --team 3")
    room["B1"].questions()
    late = {"id": "late", "player": 1, "partner": 2, "gives": {}, "gets": {"chips": games.chips(red=1)}}
    assert "another team" in room["B1"].call("/api/offer", late)[1]["error"]


def test_any_member_sends_a_team_mate_up_once_and_only_for_the_term_that_they_saw(staff, room):
    term, other = staff.game.terms_of(1)[0], teams.number_of(staff, "B1")
    assert page_of(staff, 1)["team"]["speaker"]["name"] == "A1"
    assert room["A1"].call("/api/speaker", {"member": other, "term": term})[0] == 200
    before = staff.contents()
    assert room["B1"].call("/api/speaker", {"member": other, "term": term})[0] == 200
    assert room["B1"].call("/api/speaker", {"member": teams.number_of(staff, "A1"), "term": term + 1})[0] == 409
    assert room["A2"].call("/api/speaker", {"member": other, "term": term})[0] == 409
    assert staff.contents() == before
    assert speaker_for(staff.game, 1).name == page_of(staff, 1)["team"]["speaker"]["name"] == "B1"


def test_a_link_says_whose_it_is_or_that_they_were_removed(staff, room):
    assert room["B1"].call("/api/member") == (200, {"member": teams.number_of(staff, "B1")})
    done(staff, "member B1 --remove", "member B2 --renew")
    assert [room[name].call("/api/member")[1]["removed"] for name in ("B1", "B2")] == [True, False]
