"""What the room and the MC are told when the schedule or the stage changes under them."""

import time

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.board.room import room_state
from staff.election.board.settings import read_show
from staff.election.board.show import ALL_SPEAKERS, Shot
from staff.election.rules import entries as e
from tests.support import party, party_evening
from tests.support.games import IDLE
from tests.support.hosting import open_host, without_the_guard
from tests.support.pages import board_and_desk, press, put_up, scene


def news(staff):
    return room_state(read_show(staff.game_file), {})["board"]["news"]


@pytest.mark.long
def test_undoing_a_refit_is_announced_until_the_next_term_is_played(staff, serve, visit):
    staff.create(dealt=True)
    before, server = staff.play(), serve()
    thumb = open_host(staff, server, visit)
    thumb.more("fit")
    thumb.keys("30")
    thumb.go()
    thumb.tap(thumb.body.locator(".row").last)
    thumb.save()
    told = [each["player"] for each in news(staff)["slips"]]
    assert told
    assert staff.game.term_total < before.term_total
    staff.game_file.undo()
    expect(visit(server).locator("#news")).to_contain_text(f"Now {before.term_total} terms in all")
    expect(thumb.page.locator("#notices")).to_contain_text(f"The game now has {before.term_total} terms.")
    restored = {player: [term for term in before.terms_of(player) if term > 1] for player in told}
    assert {each["player"]: each["terms"] for each in news(staff)["slips"]} == restored
    staff.play()
    assert (news(staff)["terms"], news(staff)["slips"]) == (None, [])


def test_undoing_a_ruling_on_a_price_or_a_law_is_announced(staff):
    staff.create(dealt=True)
    staff.play(("noblue", "idle"))
    staff("rule", "price", "blue", 3, "--reason", "misread")
    staff.record(e.Abolish("misread", "noblue"))
    staff.game_file.undo()
    staff.game_file.undo()
    told = news(staff)
    assert (told["before"], told["after"], told["laws_new"]) == ({"blue": 3}, {"blue": 10}, ["noblue"])


def test_a_candidate_on_stage_who_loses_a_later_term_is_said_to_stand_in_this_one(staff, serve, visit):
    staff.create(dealt=True, candidacies=1)
    game = staff.record(e.OpenTerm(1, staff.game.upcoming[0]))
    (*rest, last), on_stage = game.upcoming, game.terms[0].candidates[0]
    staff.record(e.Reschedule(2, (*rest, (*last, on_stage))))
    staff.game_file.undo()
    expect(visit(serve()).locator("#news .person")).to_have_text([f"{on_stage}P{on_stage}now stands in term 1"])


@pytest.mark.parametrize(("leaver", "then"), [(1, 2), (3, 4), (5, ALL_SPEAKERS)])
def test_when_the_speaker_leaves_the_next_comes_up_with_a_full_timer(staff, leaver, then):
    staff.create()
    staff.open()
    put_up(staff, "speeches", leaver)
    staff("leave", leaver)
    show = read_show(staff.game_file)
    assert (show.shot_at(time.time()), show.timer()["ends"]) == (Shot("speeches", then), None)
    staff.game_file.undo()
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("speeches", leaver)


def test_so_does_next_when_the_board_was_following_the_scribe(staff):
    staff.create()
    staff.open()
    staff.record(e.Pledge(1, 3, IDLE))
    staff("leave", 3)
    show = read_show(staff.game_file)
    show = replace(show, times=replace(show.times, pledged=(3, 300), pledged_before=200, typed=(100, 200, 300)))
    assert controls.following(show, Shot("speeches", ALL_SPEAKERS), 1) == Shot("speeches", 4)


@pytest.mark.long
def test_without_paper_the_next_speakers_cards_stay_down_until_next_is_pressed(staff, serve, visit):
    party.started(staff)
    total = staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5))).term_total
    party_evening.choose(staff, 3, "up", "cash")
    board, desk = board_and_desk(staff, serve(), visit, before=without_the_guard)
    put_up(staff, "speeches", 2)
    staff("leave", 2)
    expect(scene(board, "speeches").locator(".speaker")).to_contain_text("P3")
    expect(desk.locator("#script")).to_contain_text("has left the stage")
    assert (news(staff)["terms"], staff.game.term_total) == (None, total)
    expect(board.locator(".card-back")).to_have_text(["Pledges to come"] * 2)
    press(desk, "Next")
    expect(board.locator(".hand")).to_contain_text("Red up 10")
    expect(desk.locator("#steps .primary")).to_contain_text("P4")
    press(desk, "Next")
    expect(board.locator(".speaker")).to_contain_text("P4")
