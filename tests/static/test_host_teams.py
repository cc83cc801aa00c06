"""Plans and teams on the host's page, and in one window."""

import re

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import host_path
from staff.election.rules import entries as e
from staff.election.teams.speakers import speaker_for
from staff.election.teams.state import TeamGame, members_of
from tests.support import hosting, party, teams
from tests.support.accessibility import violations
from tests.support.hosting import FAULTS, open_host


def names(staff, team):
    return [member.name for member in members_of(staff.game, team)]


def write(thumb, text):
    thumb.body.locator("input").first.fill(text)
    thumb.go()


def is_sound(thumb):
    return (thumb.page.evaluate(FAULTS), thumb.problem.inner_text(), violations(thumb.page)) == ([], "", "")


def test_a_room_that_does_not_fit_takes_a_plan_while_people_join_and_takes_it_back(staff, serve, visit):
    party.create(staff, deck="standard")
    party.seat(staff, *(f"P{number}" for number in range(59)))
    thumb = open_host(staff, serve(), visit, hosting.SHORT)
    party.seat(staff, "Ada")
    expect(thumb.page.locator("#length")).to_have_text("About 200 minNo time set")
    thumb.press("start")
    expect(thumb.body).to_contain_text("As 12 teams of 5 it would take about 57 minutes")
    staff.record(e.SetMinutes(45))
    expect(thumb.main).to_have_text("Choose a plan")
    thumb.leave()
    expect(thumb.page.locator("#dock button")).to_have_text(["More", "Lobby: 60", "Choose a plan"])
    thumb.lead()
    plans = thumb.body.locator(".plan")
    expect(plans.last).to_contain_text("Runs over your time")
    assert is_sound(thumb)
    thumb.tap(plans.nth(1))
    expect(thumb.body).to_contain_text("15 teams of 4")
    party.seat(staff, "Kai", "Noa")
    thumb.catch_up(staff)
    thumb.save()
    expect(thumb.title).to_have_text("The lobby: 62 in 15 teams")
    assert is_sound(thumb)

    thumb.press("undo")
    thumb.save()
    expect(thumb.page.locator("#length")).to_contain_text("At least")
    assert not isinstance(staff.game, TeamGame)
    thumb.to_the_desk()
    thumb.lead()
    thumb.press("set_time")
    thumb.keys("240")
    thumb.go()
    thumb.tap(plans.first)
    thumb.save()
    thumb.press("start")
    expect(thumb.page.locator("#heading")).to_contain_text("Term 1")
    assert (staff.game.setup.minutes, len(staff.game.remaining)) == (240, 62)


@pytest.mark.long
def test_the_teams_of_a_lobby_are_tidied_and_start_offers_bots(staff, serve, visit):
    teams.create(staff)
    paths = teams.seat(staff, teams=8)
    server = serve()
    thumb = open_host(staff, server, visit)
    visit(server, paths["A1"], hosting.PHONE)
    thumb.press("lobby_teams", count=8)
    rows = thumb.body.locator(".people .row")
    expect(rows.nth(0)).to_have_text("1Acorn PartyA1Phone is gone: B12 people")
    expect(rows.nth(1)).to_contain_text("No phone is connected")
    expect(rows.nth(9)).to_have_text("10Jaguar PartyEmpty")

    thumb.pick(2, "team_rename")
    write(thumb, "Night Owls")
    thumb.save()
    thumb.press("add_by_hand")
    write(thumb, "Kai")
    expect(thumb.body).to_contain_text("Kai joins #9")
    thumb.press("other_team")
    thumb.pick(2)
    thumb.save()
    thumb.pick(2, "member 3", "member_move", 3)
    thumb.save()
    thumb.pick(2, "member 4", "member_rename")
    write(thumb, "Bea")
    thumb.save()
    thumb.pick(4, "member 7", "member_remove")
    thumb.save()
    assert (staff.game.player(2).name, names(staff, 2), names(staff, 4)) == ("Night Owls", ["Bea", "Kai"], ["B4"])
    thumb.pick("member 7", "member_back")
    thumb.save()
    assert (names(staff, 3), names(staff, 4)) == (["A3", "B3", "A2"], ["A4", "B4"])

    for way, phone in ((("member 9", "seat_link"), party.Phone(server, paths["A5"])), (("team_link",), None)):
        thumb.pick(5, *way)
        code = thumb.body.locator(".seat-code b")
        old = code.inner_text()
        assert is_sound(thumb)
        thumb.press("renew")
        thumb.save()
        expect(code).to_have_text(re.compile(f"^(?!{old})."))
        assert phone is None or phone.call("/api/questions")[0] == 403
        thumb.to_the_desk()
        thumb.press("lobby_teams", count=8)
    assert party.Phone(server, paths["B5"]).call("/api/questions")[0] == 200
    expect(thumb.body).to_contain_text("A game needs 10 teams")
    thumb.press("start_with_bots")
    expect(thumb.page.locator("#heading")).to_contain_text("Term 1")
    assert sum(team.bot for team in staff.game.remaining) == 2


def test_latecomers_go_into_teams_and_a_member_has_their_seat_back(staff, serve, visit):
    teams.started(staff)
    server = serve()
    thumb, (kai, noa, again) = open_host(staff, server, visit), [party.Phone(server) for _ in range(3)]
    kai.join(name="Kai"), noa.join(name="Noa"), again.join(player=6, back=True)
    thumb.press("latecomers", count=3)
    request = thumb.body.locator(".report")
    thumb.tap(request.filter(has_text="Noa").get_by_role("button", name="Another team"))
    thumb.pick(7)
    thumb.saved()
    for text in ("Let Kai into #1", "B3 (team 3) asks for their seat back"):
        thumb.tap(request.filter(has_text=text).locator(".welcome"))
        thumb.saved()
    assert [phone.join(name="")[1]["player"] for phone in (kai, noa, again)] == [1, 7, 3]


def test_on_paper_the_host_names_a_speaker_and_counts_teams(staff, serve, visit):
    teams.on_paper(staff)
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    thumb = open_host(staff, serve(), visit)
    thumb.more("teams")
    thumb.body.locator("input").fill("c2")
    thumb.pick(2, "member 6", "member_speaks")
    thumb.save()
    assert speaker_for(staff.game, 2).name == "C2"
    thumb.to_the_desk()
    thumb.lead()
    expect(thumb.body.locator(".row").nth(1)).to_contain_text("Speaker: C2")
    thumb.enter(5, 5, 5, 0, 0)
    expect(thumb.page.locator("#sheet-pad")).to_contain_text("15 of 15 teams")
    thumb.save()
    expect(thumb.body).to_contain_text("The speakers play")
    expect(thumb.body).to_contain_text("Speaker: C2")


@pytest.mark.parametrize("in_teams", [False, True])
def test_the_guide_leads_through_a_plan_or_into_a_team(staff, serve, visit, in_teams):
    if in_teams:
        teams.create(staff, deck="standard")
    else:
        party.create(staff, deck="standard")
        party.seat(staff, *(f"P{number}" for number in range(59)))
        staff.record(e.SetMinutes(45))
    path = host_path(staff.game_file).replace("/host", "/solo")
    page = visit(serve(), path, hosting.LAPTOP, hosting.without_the_guard)
    host, me, guide = page.frame_locator("[name=host]"), page.frame_locator("[name=player]"), page.locator("#guide")
    me.locator("#name").fill("Aki")
    me.locator("#name").press("Enter")
    if in_teams:
        me.locator("#dock .primary").click()
    expect(guide).to_have_attribute("data-step", "start" if in_teams else "plan")
    host.locator("#dock .leading").click()
    if not in_teams:
        host.locator(".plan").first.click()
        host.get_by_role("button", name="Take this plan").click()
        expect(guide).to_have_attribute("data-step", "start")
    host.get_by_role("button", name="Add bots and start" if in_teams else "Start", exact=True).click()
    expect(guide).to_have_attribute("data-step", re.compile("pledge|speeches|others"))
    assert (isinstance(staff.game, TeamGame), staff.game.phase) == (True, "campaign")


def test_once_teams_are_drawn_the_host_sees_what_to_tell_the_room(staff, serve, visit):
    party.create(staff, deck="standard")
    party.seat(staff, *(f"P{number}" for number in range(60)))
    staff.record(e.SetMinutes(45))
    page = visit(serve(), host_path(staff.game_file), (360, 640), hosting.without_the_guard)
    expect(page.get_by_text("When everyone is in, choose a plan.")).to_be_visible()
    page.locator("#dock .leading").click()
    page.locator(".plan").first.click()
    page.get_by_role("button", name="Take this plan").click()
    expect(page.locator("#dock .leading")).to_have_text("Start")
    expect(page.locator("#sheet")).to_be_hidden()
    expect(page.get_by_text("sit with your team")).to_be_visible()
