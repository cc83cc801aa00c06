"""Teams on the projector and the MC's desk."""

import secrets

import pytest
from playwright.sync_api import expect

from staff.election.paperless import joining
from staff.election.phones.links import mc_path
from staff.election.rules import entries as e
from staff.election.teams.entries import FormTeams, Listed
from tests.static.test_layout import wait_for_the_scene
from tests.support import games, party, team_evening, teams
from tests.support.browser import LAYOUT_FAULTS, SIZES
from tests.support.commands import done
from tests.support.pages import hold_time
from tests.support.processes import until


def tile(page, team):
    return page.locator(f".table-tile[data-player='{team}']")


def test_an_arrival_is_greeted_on_their_teams_tile_and_no_other_tile_is_drawn_again(staff, serve, visit):
    teams.create(staff)
    teams.seat(staff, teams=9)
    page = visit(serve("--address", "127.0.0.1"))
    expect(tile(page, 10)).to_contain_text("Nobody yet")
    expect(page.locator(".way-in .qr")).to_be_visible()
    expect(page.locator(".arriving")).to_have_count(0)
    untouched = tile(page, 1).element_handle()
    with staff.game_file.ledger.writing() as writing:
        joining.join(writing, secrets.token_hex(), "<b>Kai", team=3)
    expect(tile(page, 3).locator(".arriving")).to_have_text("<b>Kai")
    expect(page.locator(".greeted")).to_have_text("<b>Kai→3")
    expect(page.locator("#masthead .term")).to_have_text("People: 19 · Teams: 9")
    assert untouched.evaluate("tile => tile.isConnected")
    done(staff, "member A3 --team 10")
    expect(tile(page, 10).locator(".member")).to_have_text(["A3"])
    expect(tile(page, 3).locator(".member")).to_have_text(["B3", "<b>Kai"])


@pytest.mark.long
def test_a_lobby_that_becomes_teams_at_the_start_sees_who_goes_where_until_term_1(staff, serve, visit):
    done(staff, "new --paperless --minutes 45")
    names = [f"Guest {letter}{number}" for letter in "ABCDEFGHIJ" for number in range(10)]
    party.seat(staff, *names)
    server = serve("--address", "127.0.0.1")
    page, desk = visit(server), visit(server, mc_path(staff.game_file), (390, 844))
    expect(page.locator(".planning")).to_have_text("The host is choosing a plan")
    assert page.evaluate(LAYOUT_FAULTS) == []
    expect(desk.locator(".awaiting")).to_contain_text("The host is choosing a plan")
    done(staff, "board next", "board next", "start --plan 1")
    expect(page.locator(".tables .member")).to_have_count(100)
    drawn = {team: tile(page, team).locator(".member").all_inner_texts() for team in staff.game.players}
    assert drawn == teams.members(staff)
    expect(desk.locator("#script")).to_contain_text("they have been drawn")
    done(staff, "board next")
    expect(page.locator(".lobby .table-tile").first).to_be_visible()
    done(staff, "term open")
    expect(page.locator(".poster")).to_have_count(staff.game.house.term_size)
    expect(page.locator(".table-tile")).to_have_count(0)


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_forty_teams_of_twelve_with_the_longest_names_all_come_up_in_turn(staff, serve, visit, language):
    team_evening.create(staff, 40, 12, language, awkward=True, paperless=False)
    page, seen = visit(serve(), size=SIZES[-1], reduced_motion="reduce", before=hold_time), set()
    wait_for_the_scene(staff, page)

    def has_seen_every_team():
        assert page.evaluate(LAYOUT_FAULTS) == []
        numbers = page.locator(".table-number").all_inner_texts()
        assert page.locator(".member").count() == 12 * len(numbers)
        assert page.locator(".member .cut").count() == 0
        seen.update(numbers)
        page.evaluate("() => { window.passed += 4000; return new Promise((done) => setTimeout(done, 260)) }")
        return len(seen) == 40

    until(has_seen_every_team)


def test_the_board_and_the_desk_follow_a_change_of_speaker(staff, serve, visit):
    teams.on_paper(staff)
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    server = serve()
    page, desk = visit(server), visit(server, mc_path(staff.game_file), (390, 844))
    expect(page.locator(".sent-up .name")).to_have_text(["A1", "A2", "A3", "A4", "A5"])
    done(staff, "member C1 --speaks")
    expect(page.locator(".sent-up .name").first).to_have_text("C1")
    expect(desk.locator("#script")).to_contain_text("C1, for team 1, P1")
    expect(desk.locator("#candidates .sent-up").first).to_have_text("Speaker: C1")
    done(staff, "board next")
    expect(page.locator(".speaker-name")).to_have_text("Speaking for P1C1")
    staff.record(e.Count(1, (1, 2, 3, 4, 5), (6, 6, 1, 1, 1)))
    expect(page.locator(".thrower .name")).to_have_text(["C1", "A2"])
    done(staff, "member A2 --remove")
    expect(page.locator(".thrower .name")).to_have_text(["C1", "B2"])


def test_a_head_count_is_shown_as_so_many_people(staff, serve, visit):
    members = tuple(Listed(number, f"Player {number}", number % 20 + 1) for number in range(1, 61))
    staff.game_file.create(games.setup_for(20), FormTeams((*members, Listed(61, "Kai", 2))))
    page = visit(serve())
    expect(tile(page, 1).locator(".member")).to_have_text(["3 people"])
    expect(tile(page, 2).locator(".member")).to_have_text(["Kai", "and 3 more"])
    staff.play()
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    done(staff, "board scene podium")
    expect(page.locator(".rank-1 .member")).to_have_text(["3 people"])
    assert "Player" not in page.inner_text("body")
