import re
import signal
import time

import pytest
from playwright.sync_api import expect

from staff.election.cards.base import CardSpec
from staff.election.rules import entries as e
from tests.support.games import DECK, IDLE, chips
from tests.support.pages import hold_time, pass_time_until, put_up, scene
from tests.support.processes import until

MARKUP = '<img src=x onerror="document.title=1"></b>&amp;{player}'


def price(page, colour):
    return page.locator(f".quote.{colour} .price")


def test_the_board_follows_a_term_typed_on_the_command_line(staff, serve, visit):
    staff.create(dealt=True)
    page = visit(serve(), before=hold_time)
    expect(scene(page, "lobby")).to_contain_text("10 chips each")

    staff("term", "open", 1, 2, 3, 4, 5)
    expect(scene(page, "call").locator(".poster .name")).to_have_text(["P1", "P2", "P3", "P4", "P5"])
    expect(page.locator("h2").first).to_have_text("Term 1 of 8")
    expect(page.locator(".up-next .badge")).to_have_text([str(player) for player in staff.game.upcoming[0]])

    staff("pledge", 2, "zero", "shift")
    pass_time_until(staff, page, page.locator("[data-scene=speeches]"))
    expect(scene(page, "speeches").locator(".card-wording")).to_have_text(["Red becomes 0", "Red up 2, white down 2"])
    expect(page.locator(".move")).to_have_text(["Red10→0", "Red0→2", "White10→8"])
    expect(page.locator(".timer")).to_have_text(re.compile(r"1:00|0:[345]\d"))
    staff("pledge", 1, "up", "noblue")
    pass_time_until(staff, page, page.locator("#stage", has_text="Red up 10"))

    staff("count", 5, 5, 2, 2, 1)
    expect(scene(page, "count").locator(".votes")).to_have_text(["5", "5", "2", "2", "1"])
    expect(page.locator("#stage")).to_contain_text("A tie! Rock-paper-scissors")
    staff("janken", 1, 2)
    expect(page.locator(".won .verdict")).to_have_text(["Elected 1st", "Elected 2nd"])

    staff("enact")
    for wording, red in (("Red becomes 0", "0"), ("Red up 2, white down 2", "2"), ("Red up 10", "12")):
        pass_time_until(staff, page, page.locator("[data-scene=enactment] .card-wording", has_text=wording))
        expect(scene(page, "enactment").locator(".card-wording")).to_have_text(wording)
        expect(price(page, "red")).to_have_text(red)
        expect(page.locator("#laws")).to_contain_text("None in force")
    pass_time_until(staff, page, page.locator("[data-scene=standings]"))
    expect(scene(page, "standings").locator(".score").first).to_have_text("117")
    expect(page.locator("#laws")).to_contain_text("+15 points if you hold no blue")
    expect(page.locator(".chart .latest")).to_have_text(["12", "10", "10", "10", "10", "8"])


def test_a_pledge_shows_the_law_that_it_would_abolish_and_ballots_say_write_first(staff, serve, visit):
    staff.create()
    staff.play(("rise", "idle"))
    staff.open(IDLE, ("fall", "idle"))
    put_up(staff, "speeches", 2)
    page = visit(serve())
    expect(page.locator(".struck")).to_have_text("Would abolishEach term: green up 1")
    staff("board", "scene", "ballots")
    expect(scene(page, "ballots").locator("h2")).to_have_text("Write first then raise your hand")


def test_standings_never_show_an_unknown_score_and_mark_estimates_and_climbs(staff, serve, visit):
    staff.create()
    staff.record(e.CountChips(1, chips(red=77)))
    staff.play(("draw", "idle"))
    put_up(staff, "standings")
    page = visit(serve())
    expect(scene(page, "standings")).to_contain_text("scores unknown")
    expect(page.locator(".score")).to_have_count(0)

    staff.record(*(e.CountChips(player, chips(red=1) if player == 9 else chips(blue=2)) for player in range(1, 21)))
    staff.play(("up", "up"))
    put_up(staff, "standings")
    expect(page.locator(".certainty")).to_have_text("≈ marks an estimate")
    expect(page.locator(".row").first).to_have_text("1▲19P9#9≈30")


@pytest.mark.long
def test_a_long_list_turns_its_own_pages_until_everyone_has_been_shown(staff, serve, visit):
    staff.create(100, dealt=True)
    staff("board", "scene", "standings")
    page = visit(serve(), before=lambda page: page.clock.install())
    expect(page.locator(".pages")).to_have_text(re.compile(r"\d+ / 10"))
    seen = set()
    for _ in range(24):
        seen.update(page.locator(".row .name").all_inner_texts())
        page.clock.run_for(3000)
    assert len(seen) == 100


def test_a_lost_server_is_announced_and_the_board_comes_back_right(staff, serve, visit):
    staff.create(dealt=True)
    staff.open(("up", "idle"))
    staff("board", "scene", "ballots")
    server = serve()
    page = visit(server)
    scene(page, "ballots")
    server.stop()
    expect(page.locator(".trouble")).to_contain_text("Connection lost")
    expect(scene(page, "ballots")).to_contain_text("Red up 10")

    staff("rule", "price", "blue", -7, "--reason", "while it was down")
    serve(port=server.port)
    expect(price(page, "blue")).to_have_text("−7")
    expect(page.locator(".trouble")).to_be_empty()
    scene(page, "ballots")


def test_a_server_that_goes_silent_is_noticed(staff, serve, visit):
    staff.create()
    server = serve()
    page = visit(server, before=lambda page: page.clock.install())
    scene(page, "lobby")
    server.process.send_signal(signal.SIGSTOP)
    until(lambda: page.locator(".trouble").inner_text() or page.clock.run_for(1000))
    expect(page.locator(".trouble")).to_contain_text("Connection lost")
    server.process.send_signal(signal.SIGCONT)
    expect(page.locator(".trouble")).to_be_empty()


@pytest.mark.long
def test_the_board_is_right_after_an_amendment_or_an_undo_in_mid_animation_and_when_opened_late(staff, serve, visit):
    staff.create(dealt=True)
    server = serve()
    page = visit(server, before=hold_time)
    scene(page, "lobby")
    staff.play(("up", "idle"), ("zero", "idle"))
    scene(page, "count")
    put_up(staff, "enactment", 0)
    expect(page.locator(".card-wording")).to_have_text("Red becomes 0")
    staff("amend", "count", 1, 4, 10, 1, 0, 0, "--yes")
    for each in (page, visit(server)):
        expect(each.locator(".card-wording")).to_have_text("Red up 10")
        expect(price(each, "red")).to_have_text("20")
    staff.game_file.undo()
    staff.game_file.undo()
    expect(scene(page, "count").locator(".votes")).to_have_text(["10", "4", "1", "0", "0"])
    expect(price(page, "red")).to_have_text("10")


def test_a_browser_whose_clock_is_wrong_shows_the_same_picture(staff, serve, visit):
    staff.create()
    staff.open()
    put_up(staff, "speeches", 1)
    page = visit(serve(), before=lambda page: page.clock.set_system_time(time.time() + 3600))
    expect(page.locator(".timer")).to_have_text(re.compile(r"0:[345]\d"))


@pytest.mark.long
def test_hidden_results_are_not_in_the_traffic_until_they_are_revealed(staff, serve, visit):
    staff.create(dealt=True)
    server = serve()
    page = visit(server)
    scene(page, "lobby")
    staff.play()
    staff.record(e.EndEarly())
    staff.record(*(e.CountChips(player, chips(pink=7000 + player)) for player in range(1, 21)))
    staff.record(e.Adjust("level", 19, e.Goods(cash=4, points=6)))
    put_up(staff, "tally")
    expect(scene(page, "tally")).to_contain_text("20 of 20 counted")
    staff.record(e.Finish())
    scene(page, "curtain")

    def players_given_away():
        traffic = "".join([*page.frames_received, str(server.state()), page.content()])
        return {player for player in range(1, 21) if re.search(rf"(?<![\d.:]{{2}})\b{7000 + player}0?\b", traffic)}

    assert players_given_away() == set()
    staff("board", "top", 2)
    staff("board", "next")
    expect(scene(page, "sweep").locator(".row").last).to_contain_text("P1#170010")
    assert players_given_away() == set(range(1, 19))
    staff("board", "next")
    expect(scene(page, "place").locator(".part > b")).to_have_text(["70190", "+4", "+6"])
    expect(page.locator(".total b")).to_have_text("70200")
    staff("board", "next")
    expect(page.locator(".hero-tiebreak")).to_have_text("Level with #19 P19, and ahead on chips held 7020–7019")
    staff("board", "next")
    expect(scene(page, "podium").locator(".winners")).to_have_text(["P19", "P20", "P18"])
    staff("board", "back")
    expect(scene(page, "place").locator(".hero-name .name")).to_have_text("P20")


def test_names_and_card_texts_are_only_ever_text(staff, serve, visit):
    staff.create(
        dealt=True, names=[MARKUP] * 20, deck=(*DECK, CardSpec("odd", "lasting manual", 9, "", MARKUP, MARKUP))
    )
    staff.open(IDLE, ("odd", "odd"))
    put_up(staff, "speeches", 2)
    server = serve()
    board, desk = visit(server), visit(server, staff.json("links")["mc"])
    expect(board.locator(".speaker .name")).to_have_text(MARKUP)
    expect(board.locator(".card-wording").first).to_have_text(MARKUP)
    expect(desk.locator("#script")).to_contain_text(MARKUP)
    staff.count()
    staff.record(e.Enact(1), e.EndEarly(), e.Finish())
    put_up(staff, "place", 1)
    expect(board.locator(".hero-tiebreak")).to_contain_text(f"Level with #2 {MARKUP}, and ahead on votes")
    expect(board.locator(".law")).to_contain_text(MARKUP)
    assert [page.locator("img").count() for page in (board, desk)] == [0, 0]


def test_reduced_motion_is_respected(staff, serve, visit):
    staff.create()
    staff.open()
    server = serve()
    watch = "document.addEventListener('animationstart', () => { window.moved = true })"
    pages = [
        visit(server, reduced_motion=motion, before=lambda page: (hold_time(page), page.add_init_script(watch)))
        for motion in ("no-preference", "reduce")
    ]
    for page in pages:
        scene(page, "speeches")
    staff.count()
    for page in pages:
        expect(page.locator(".votes").first).to_have_text("10")
    assert [page.evaluate("window.moved") for page in pages] == [True, None]


def test_a_second_screen_can_be_in_the_other_language(staff, serve, visit):
    staff.create()
    staff.open(IDLE, ("up", "idle"))
    put_up(staff, "speeches", 2)
    expect(visit(serve(), "/?lang=ja").locator(".card-wording").first).to_have_text("赤は＋10")
