"""The break, the MC's message, the event's title, and how far ahead or behind the evening is."""

import re
import time
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.board.settings import read_show
from staff.election.board.show import SEATING_SECONDS
from staff.election.phones.links import count_path, player_passes
from staff.election.rules import entries as e
from tests.support.marks import first_is_quick
from tests.support.pages import PHONE, board_and_desk, press, scene

MARKUP = '<img src=x onerror="throw 1"> & {minutes} <b>ピザ</b>'


def own_page(staff, server, visit):
    return visit(server, player_passes(staff.game_file)[7].path, PHONE)


def break_began(staff, minutes, seconds_ago):
    staff.stage(lambda show: controls.call_break(show, minutes, time.time() - seconds_ago))


@pytest.mark.long
def test_a_break_counts_down_on_every_page_and_gives_the_picture_back(staff, serve, visit):
    staff.create()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    staff("board", "scene", "ballots")
    server = serve()
    (board, desk), own = board_and_desk(staff, server, visit), own_page(staff, server, visit)
    press(desk, "10 min break")
    clocks = [page.get_by_role("timer") for page in (board, desk, own)]
    for clock in clocks:
        expect(clock).to_have_text(re.compile(r"^[89]:\d\d$"))
    expect(clocks[0]).not_to_have_text(clocks[0].inner_text())
    expect(clocks[1]).to_be_in_viewport()
    expect(desk.locator("#script")).to_contain_text("a break of 10 minutes")
    back = datetime.fromtimestamp(read_show(staff.game_file).pause.ends)
    expect(scene(board, "break")).to_contain_text(f"Back at {back.hour % 12 or 12}:{back:%M}")

    press(desk, "3 min break")
    board.reload()
    expect(clocks[0]).to_have_text(re.compile(r"^[12]:\d\d$"))
    press(desk, "End the break")
    scene(board, "ballots")
    expect(clocks[2]).to_have_count(0)


def test_a_break_that_has_run_out_calls_people_back_and_then_lifts(staff, serve, visit):
    staff.create()
    board, desk = board_and_desk(staff, serve(), visit)
    break_began(staff, 1, 60)
    expect(scene(board, "break")).to_contain_text("Please take your seats")
    expect(board.get_by_role("timer")).to_have_text("0:00")
    expect(desk.locator("#script p:visible")).to_have_text([re.compile("^The break is over")])
    break_began(staff, 1, 60 + SEATING_SECONDS)
    scene(board, "lobby")


def test_a_break_outlasts_a_correction_but_not_the_next_term(staff, serve, visit):
    staff.create()
    staff.play()
    board = visit(serve())
    staff("board", "break", 10)
    staff("undo")
    expect(board.locator("#stage")).to_have_attribute("data-revision", str(read_show(staff.game_file).times.revision))
    scene(board, "break")
    staff("redo")
    staff("term", "open")
    scene(board, "call")


def test_a_message_is_text_on_every_page_until_it_is_taken_down(staff, serve, visit):
    staff.create()
    server = serve()
    (board, desk), own = board_and_desk(staff, server, visit), own_page(staff, server, visit)
    field = desk.get_by_label("Message to the room")
    field.fill(MARKUP)
    field.press("Enter")
    places = [board.locator("#message p"), desk.locator(".showing p"), own.locator(".message")]
    for place in places:
        expect(place).to_contain_text(MARKUP)
        expect(place.locator("img, b")).to_have_count(0)
    expect(field).to_have_value("")
    staff("board", "break", 5)
    expect(board.get_by_text(MARKUP)).to_have_count(1)
    expect(board.locator(".break-message")).to_have_text(MARKUP)
    press(desk, "Take down")
    for page in (board, desk, own):
        expect(page.get_by_text(MARKUP)).to_have_count(0)


def test_a_message_that_is_too_long_is_refused_and_kept_for_shortening(staff, serve, visit):
    staff.create()
    board, desk = board_and_desk(staff, serve(), visit, before=lambda page: page.clock.set_fixed_time(datetime.now()))
    field, longest = desk.get_by_label("Message to the room"), "あ" * controls.LONGEST_MESSAGE
    field.fill(longest + "!")
    press(desk, "Show")
    expect(desk.locator("#alert")).to_contain_text("has 101 characters, and the board has room for 100")
    assert read_show(staff.game_file).settings.message == ""
    assert "101 characters" in staff.refuses("board", "message", longest + "!")

    # Neither the game nor somebody else's message wipes what was typed.
    staff.open()
    staff("board", "message", "From the scribe")
    expect(desk.locator(".showing p")).to_have_text("From the scribe")
    expect(field).to_have_value(longest + "!")
    field.fill(longest)
    press(desk, "Show")
    expect(board.locator("#message p")).to_have_text(longest)


def test_the_title_is_text_on_the_board_and_phones_and_follows_an_undo(staff, serve, visit):
    staff.create()
    server = serve()
    board = visit(server)
    phones = [own_page(staff, server, visit), visit(server, count_path(staff.game_file), PHONE)]
    staff("title", MARKUP)
    expect(board.locator(".lobby-top h2")).to_have_text(MARKUP)
    expect(board).to_have_title(MARKUP)
    for phone in phones:
        expect(phone.locator(".event-title")).to_have_text(MARKUP)
    staff("term", "open")
    expect(board.locator("#masthead h1")).to_have_text(MARKUP)
    staff("undo")
    staff("undo")
    for page in (board, *phones):
        expect(page.get_by_text(MARKUP)).to_have_count(0)


@first_is_quick(("minutes", "standing"), [(5, "behind"), (300, "ahead")])
def test_the_desk_says_how_the_evening_stands_and_counts_a_break(staff, serve, visit, monkeypatch, minutes, standing):
    staff.create()
    an_hour_ago = datetime.now().astimezone() - timedelta(hours=1)
    with monkeypatch.context() as earlier:
        earlier.setattr("staff.journal.ledger._now", lambda: an_hour_ago)
        staff.play()
    staff.record(e.SetDeadline(minutes))
    _, desk = board_and_desk(staff, serve(), visit)
    margin = desk.locator("#heading b")

    def minutes_behind():
        expect(margin).to_have_text(re.compile(rf"^\d+ min {standing}$"))
        return int(margin.inner_text().split()[0]) * (1 if standing == "behind" else -1)

    # The one term took no time at all, which leaves the 20 minutes of the tally and the results.
    before = minutes_behind()
    assert before == pytest.approx(20 - minutes, abs=1)
    press(desk, "20 min break")
    expect(desk.locator("#script")).to_contain_text("20 minutes")
    assert minutes_behind() - before == pytest.approx(20, abs=1)


def test_the_desk_shows_the_speeches_new_length(staff, serve, visit):
    staff.create()
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    _, desk = board_and_desk(staff, serve(), visit)
    expect(desk.locator("#timer")).to_contain_text("60 s each")
    staff("speeches", 25)
    expect(desk.locator("#timer")).to_contain_text("25 s each")
    expect(desk.get_by_role("timer")).to_have_text("0:25")
