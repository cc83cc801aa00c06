"""The board and the desk in a paperless game: what the room is shown, and when."""

import pytest
from playwright.sync_api import expect

from staff.election.board.desk import desk_state
from staff.election.board.settings import read_show
from staff.election.rules import entries as e
from tests.support import party, party_evening
from tests.support.pages import PHONE, board_and_desk, hold_time, pass_time_until, press, put_up, scene
from tests.support.party_evening import OF_PAPER, choose


def test_the_lobby_shows_the_way_in_and_each_arrival_as_text(staff, serve, visit):
    party.create(staff, bots=1)
    server = serve("--address", "127.0.0.1")
    board = visit(server)
    expect(board.locator(".way-in .qr")).to_have_attribute("aria-label", f"{server.url}/join{server.room}")
    expect(board.locator(".address")).to_have_text(f"127.0.0.1:{server.port}/join")
    party.Phone(server).join(name="<b>Kai</b>")
    expect(board.locator(".roll .name")).to_have_text(["Abacus (bot)", "<b>Kai</b>"])
    expect(board.locator(".roll .bot")).to_have_attribute("data-player", "1")
    staff.record(e.Rename(2, "Kai", ""), e.SetPresence((1,), "no_show"))
    expect(board.locator(".roll .name")).to_have_text(["Kai"])
    expect(visit(server, size=PHONE).locator("#entrance a")).to_have_attribute("href", "/join")
    staff("lobby", "close")
    expect(board.locator(".way-in")).to_contain_text("The lobby is closed")
    expect(board.locator(".qr")).to_have_count(0)


@pytest.mark.long
def test_a_full_lobby_turns_to_whoever_has_just_come_and_then_back(staff, serve, visit):
    party.create(staff)
    party.seat(staff, *(f"P{number}" for number in range(1, 61)))
    board = visit(serve(), before=hold_time)
    first = board.locator('.roll [data-player="1"]')
    expect(first).to_be_visible()
    party.seat(staff, "Kai")
    expect(board.locator(".roll .arriving .name")).to_have_text("Kai")
    expect(board.locator(".head-count b")).to_have_text("61")
    expect(first).to_have_count(0)
    pass_time_until(staff, board, first)


@pytest.mark.long
def test_a_pledge_is_seen_only_once_its_candidate_has_the_floor(staff, serve, visit):
    party.started(staff)
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    choose(staff, 1, "up", "idle")
    choose(staff, 2, "crash", "idle")
    board, desk = board_and_desk(staff, serve(), visit)
    expect(scene(board, "call").locator(".readiness.ready")).to_have_count(2)
    expect(desk.locator("#candidates .mark.ready")).to_have_count(2)
    assert "Red up 10" not in str(board.frames_received + desk.frames_received)
    press(desk, "Next")
    expect(scene(board, "speeches")).to_contain_text("Red up 10")
    expect(desk.locator("#script")).to_contain_text("Red up 10")
    assert "Red down 25" not in str(board.frames_received + desk.frames_received)
    put_up(staff, "speeches", 2)
    expect(board.locator("#stage")).to_contain_text("Red down 25")


@pytest.mark.long
def test_the_vote_shows_who_is_missing_and_looks_the_same_whoever_was_chosen(staff, serve, visit):
    party.started(staff)
    party.voting(staff)
    server = serve()
    board, desk = board_and_desk(staff, server, visit)
    expect(scene(board, "ballots").locator(".turnout")).to_have_text("0 of 5 voted")
    party.cast(staff, {6: 1, 7: 1})
    expect(board.locator(".awaited .name")).to_have_text(["P8", "P9", "P10"])
    expect(desk.locator("#script")).to_contain_text("Still to vote: #8 P8, #9 P9, #10 P10")
    party.cast(staff, {8: 1})
    expect(board.locator(".turnout")).to_have_text("3 of 5 voted")
    before = server.state()
    party.cast(staff, {6: 2, 7: 3, 8: 4, 9: 4})
    expect(board.locator(".turnout")).to_have_text("4 of 5 voted")
    after = server.state()
    assert after["board"].pop("party")["voting"] == {
        "voters": 5,
        "voted": 4,
        "missing": [{"player": 10, "name": "P10"}],
    }
    before["board"].pop("party")
    assert after == before

    staff.record(e.CloseVote(1))
    expect(scene(board, "count")).to_contain_text("1 of 5 did not vote")
    staff("undo")
    expect(scene(board, "ballots").locator(".awaited .name")).to_have_text(["P10"])
    party.cast(staff, {10: 1})
    expect(board.get_by_text("Everyone has voted")).to_be_visible()


def test_the_check_for_paper_finds_it_in_a_game_on_paper(staff):
    staff.create()
    put_up(staff, "lobby", 1)
    assert OF_PAPER.findall(str(desk_state(read_show(staff.game_file))["timeline"])) == ["envelope"]


def test_no_line_of_the_script_speaks_of_paper_and_there_is_no_tally(staff):
    party_evening.create(staff, "en")
    for _ in party_evening.scenes(staff, 21, awkward=False):
        show = read_show(staff.game_file)
        assert "tally" not in [shot.scene for shot in show.running_order()]
        for shot in show.running_order() if show.game.phase != "campaign" else ():
            put_up(staff, *shot)
            desk = desk_state(read_show(staff.game_file))
            assert OF_PAPER.findall(str([desk["heading"], desk["notices"], desk["timeline"][0]["lines"]])) == [], shot
