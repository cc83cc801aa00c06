"""Choosing a plan, and tidying a lobby, while people go on joining."""

import pytest

from staff.election.rules import entries as e
from staff.election.teams.state import TeamGame
from staff.locale import catalogue
from tests.election.host.test_wording import facts, usual
from tests.support import hosting, party, teams
from tests.support.commands import done


def crowd(staff, people, minutes=None, **options):
    party.create(staff, deck="standard", **options)
    party.seat(staff, *(f"P{number}" for number in range(people)))
    if minutes:
        staff.record(e.SetMinutes(minutes))


def previewed(host, place):
    action = host.preview("fit")[1]["choices"][place]["action"]
    return host.preview(**action)[1]["id"], action


def test_arrivals_neither_spoil_a_plan_nor_turn_it_into_another(staff, serve):
    crowd(staff, 60, 45)
    host = hosting.Client(staff, serve())
    id, action = previewed(host, 1)
    assert action["shape"]["teams"] == 15
    party.seat(staff, "Kai", "Noa")
    assert previewed(host, 1)[1] != action
    assert [host.act(id, **action)[0] for _ in range(2)] == [200, 200]
    assert (len(staff.game.players), len(staff.game.members), staff.game.in_lobby) == (15, 62, True)


def test_a_plan_that_the_room_has_outgrown_is_refused(staff, serve):
    crowd(staff, 20, 60)
    host = hosting.Client(staff, serve())
    id, action = previewed(host, 0)
    party.seat(staff, *(f"Q{number}" for number in range(40)))
    assert host.act(id, **action)[0] == 409
    assert "does not fit" in host.preview(**action)[1]["error"]
    assert not staff.game.changed_house


@pytest.mark.parametrize("shape", [(3, 5, 2), (59, 5, 2), (12, 0, 2), (12, 99, 2), (12, 5, 0), (12, 5, 9)])
def test_a_shape_that_is_no_plan_is_refused_in_the_pages_words(staff, serve, shape):
    crowd(staff, 60)
    shape = dict(zip(("teams", "term_size", "candidacies"), shape, strict=True))
    status, body = hosting.Client(staff, serve()).preview("fit", shape=shape)
    assert (status, "Choose another" in body["error"]) == (409, True)


def test_an_arrival_spoils_a_preview_only_if_it_would_read_differently(staff, serve):
    teams.create(staff)
    teams.seat(staff, size=1)
    host = hosting.Client(staff, serve())
    moving, adding = {"type": "move_member", "member": 2, "team": 5}, {"type": "add_member", "name": "Kai"}
    to_move, to_add = (host.preview(**action)[1]["id"] for action in (moving, adding))
    party.seat(staff, "Noa")
    assert host.act(to_add, **adding)[0] == 409
    assert host.act(to_move, **moving)[0] == 200
    assert [each.team for each in staff.game.members.values() if each.name in ("A2", "Kai")] == [5]


def test_staffs_own_entry_still_spoils_a_preview(staff, serve):
    crowd(staff, 60, 45)
    host = hosting.Client(staff, serve())
    id, action = previewed(host, 0)
    staff.record(e.SetMinutes(50))
    assert host.act(id, **action)[0] == 409


def test_a_long_game_says_what_teams_would_save_and_the_advice_works(staff):
    crowd(staff, 60)
    assert "As 12 teams of 5 it would take about 57: `staff start --plan 2`" in " ".join(staff("lobby").split())
    assert "`staff undo`, and then `staff start --plan 2`" in " ".join(staff("start").split())
    done(staff, "undo", "start --plan 2")
    assert (isinstance(staff.game, TeamGame), len(staff.game.remaining), staff.game.in_lobby) == (True, 12, False)


def test_the_lobby_lists_teams_by_their_members(staff):
    teams.create(staff)
    teams.seat(staff, teams=9)
    done(staff, "member B1 --remove", "join Kai", "member Kai --team 2")
    told = " ".join(staff("lobby").split())
    assert "#1 Acorn Party A1. #2 Badger Party A2, B2. No phone: Kai." in told
    assert "nobody has come to: #10 Jaguar Party" in told
    assert "--team PLAYER`: B1" in told


def test_each_sentence_for_teams_stands_for_one_that_exists_and_needs_no_other_facts():
    assert [key for key, own in catalogue("teamwise").items() if not facts(own) <= facts(usual(key))] == []
