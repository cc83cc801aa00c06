"""The MC's thumb: double taps, Hold, and the timer."""

import re
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from staff.election.board.settings import read_show
from staff.election.board.show import Shot
from staff.election.rules import entries as e
from tests.support.games import IDLE
from tests.support.marks import first_is_quick
from tests.support.pages import board_and_desk, button, press, put_up, scene
from tests.support.processes import until


def middle_of(control):
    expect(control).not_to_have_css("pointer-events", "none")
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def at_third_place(staff):
    staff.create(dealt=True)
    gifts = [e.Adjust("test", player, e.Goods(points=player)) for player in range(1, 21)]
    staff.game_file.enter(lambda _: [*gifts, e.EndEarly()])
    staff.record(e.Finish())
    put_up(staff, "place", 3)


@pytest.mark.long
def test_a_second_tap_does_nothing_to_the_next_that_has_just_appeared(staff, serve, visit):
    at_third_place(staff)
    sent = []

    def prepare(page):
        page.clock.install()
        page.on("request", lambda request: request.url.endswith("/api/mc") and sent.append(request))

    board, desk = board_and_desk(staff, serve(), visit, has_touch=True, before=prepare)
    spot = middle_of(button(desk, "Next"))
    # The page's clock is held, so that the second tap is 100 ms after the redraw on however slow a machine.
    desk.clock.set_fixed_time(now := datetime.now())
    desk.clock.pause_at(now)
    with desk.expect_response("**/api/mc"):
        desk.touchscreen.tap(*spot)
    expect(board.locator(".hero-name .name")).to_have_text("P19")
    until(lambda: desk.clock.run_for(100) or "P19" in desk.locator("#script").inner_text())
    desk.clock.run_for(100)
    desk.touchscreen.tap(*spot)
    desk.clock.resume()
    press(desk, "Back")
    expect(board.locator(".hero-name .name")).to_have_text("P18")
    assert [request.post_data_json["action"] for request in sent] == ["next", "back"]


@pytest.mark.long
def test_a_press_that_arrives_twice_or_late_moves_once_and_never_backwards(staff, serve, visit):
    at_third_place(staff)
    board, desk = board_and_desk(staff, serve(), visit)
    desk.route("**/api/mc", lambda route: route.abort())
    with desk.expect_event("requestfailed") as lost:
        press(desk, "Next")
    desk.unroute("**/api/mc")

    def deliver():
        answer = desk.request.post(lost.value.url, headers=lost.value.headers, data=lost.value.post_data)
        return answer.status, read_show(staff.game_file).settings.cue

    assert [deliver(), deliver()] == [(200, Shot("place", 2))] * 2
    expect(desk.locator("#script")).to_contain_text("P19")
    press(desk, "Next")
    expect(board.locator(".hero-name .name")).to_have_text("P20")
    assert deliver() == (409, Shot("place", 1))


@pytest.mark.long
@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_hold_is_in_reach_without_scrolling_while_cards_play(staff, serve, visit, size):
    staff.create(dealt=True)
    board, desk = board_and_desk(staff, serve(), visit)
    desk.set_viewport_size({"width": size[0], "height": size[1]})
    staff.play(("up", "drift"), ("shift", "cash"))
    scene(board, "enactment")
    expect(button(desk, "Hold")).to_be_in_viewport(ratio=1)
    desk.mouse.click(*middle_of(button(desk, "Hold")))
    expect(button(desk, "Held")).to_be_disabled()
    assert desk.evaluate("scrollY") == 0
    assert read_show(staff.game_file).shot_at(time.time() + 600).scene == "enactment"


@pytest.mark.long
def test_resetting_the_timer_gives_nobody_the_floor_and_a_speech_can_be_shortened(staff, serve, visit):
    staff.create()
    opened = time.time()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    board, desk = board_and_desk(staff, serve(), visit)
    with desk.expect_response("**/api/mc"):
        press(desk, "Reset")
    assert read_show(staff.game_file).shot_at(opened) == Shot("call")
    assert read_show(staff.game_file).settings.cue is None

    press(desk, "2 P2")
    press(desk, "Pause")
    press(desk, "Reset")
    expect(board.locator(".timer")).to_have_text("1:00")
    for label, left in (("−10", "0:50"), ("−10", "0:40"), (r"\+10", "0:50")):
        press(desk, label)
        expect(board.locator(".timer")).to_have_text(left)
    press(desk, "Start")
    expect(button(desk, "Pause")).to_be_visible()
    ends = read_show(staff.game_file).timer()["ends"]
    press(desk, "−10")
    until(lambda: read_show(staff.game_file).timer()["ends"] != ends)
    assert read_show(staff.game_file).timer()["ends"] == pytest.approx(ends - 10, abs=0.01)
    expect(board.locator(".speaker .name")).to_have_text("P2")


@first_is_quick("gaps", [(9, 9, 9, 9), (9, 9, 9, 45), (20, 20, 20, 20)])
def test_pledges_typed_before_the_speeches_do_not_skip_them(staff, serve, visit, monkeypatch, gaps):
    staff.create()
    clock = [datetime.now().astimezone() - timedelta(seconds=sum(gaps) + 90)]
    monkeypatch.setattr("staff.journal.ledger._now", lambda: clock[0])
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    for player, gap in enumerate((20, *gaps), start=1):
        clock[0] += timedelta(seconds=gap)
        staff.record(e.Pledge(1, player, IDLE))
    board, desk = board_and_desk(staff, serve(), visit)
    expect(scene(board, "speeches").locator(".slate li")).to_have_count(5)
    expect(button(desk, "Next")).to_have_text(re.compile("Speech: #1 P1"))
    press(desk, "Next")
    expect(board.locator(".speaker .name")).to_have_text("P1")
