"""The MC's lines and the board's pictures are right for the moment."""

import re

import pytest
from playwright.sync_api import expect

from staff.election.decks import built_in_deck
from staff.election.rules import entries as e
from tests.support import phones
from tests.support.games import ENVELOPE
from tests.support.pages import board_and_desk, press, put_up, scene

COLOURS = ["Red", "Yellow", "Green", "Blue", "White", "Pink"]


def elect(staff, first, second):
    staff.open(first, second)
    staff.count()


@pytest.mark.long
def test_both_winners_questions_are_on_the_desk_and_the_board(staff, serve, visit):
    staff.create(dealt=True, deck=built_in_deck(100))
    board, desk = board_and_desk(staff, serve(), visit)
    elect(staff, ("47", "81"), ("50", "82"))
    asked = desk.locator("#script p", has_text="A question for")
    expect(asked).to_have_text([re.compile("P2, about “A Small Gift"), re.compile("P1, about “Friends in High")])
    expect(board.locator(".decider .name")).to_have_text(["P1", "P2"])
    expect(board.locator(".question .about b")).to_have_text(["47", "50"])
    for palette in board.locator(".palette").all():
        expect(palette.locator("[aria-hidden]", has_text=re.compile(r"\w"))).to_have_text(COLOURS)


def test_the_laws_that_a_repeal_may_take_are_on_the_board(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(("rise", "noblue"))
    elect(staff, ("repeal", "idle"), ("idle", "idle"))
    put_up(staff, "count", 1)
    for page in board_and_desk(staff, serve(), visit):
        for law in ("Each term: green up 1", "+15 points if you hold no blue"):
            expect(page.locator(".question, #script")).to_contain_text(law)


def test_the_two_orders_of_two_colour_cards_read_differently(staff, serve, visit):
    staff.create(dealt=True, deck=built_in_deck(100))
    elect(staff, ("47", "48"), ("81", "82"))
    put_up(staff, "count", 1)
    board, desk = board_and_desk(staff, serve(), visit)
    expect(desk.locator("#script")).to_contain_text("Suppose that red is picked each time.")
    outcomes = [re.compile(r"[Rr]ed\D*8\b\.?$"), re.compile(r"[Rr]ed\D*12\b\.?$")]
    expect(desk.locator("#script p", has_text="first,")).to_have_text(outcomes)
    expect(board.locator(".result")).to_have_text(outcomes)


def test_the_rules_in_a_later_term_are_no_welcome(staff, serve, visit):
    staff.create()
    staff.play()
    board, desk = board_and_desk(staff, serve(), visit)
    staff("board", "scene", "lobby")
    scene(board, "lobby")
    expect(desk.locator("#script")).to_contain_text("Here are the rules once more")
    expect(desk.locator("#script")).not_to_contain_text("to come")


def test_the_tally_is_one_still_picture_of_the_end_laws_and_the_final_prices(staff, serve, visit):
    staff.create()
    staff.play(("noblue", "up"), ("baron", "rise"))
    staff.record(e.EndEarly())
    board, desk = board_and_desk(staff, serve(), visit)
    expect(board.locator(".end-laws b")).to_have_text(["baron", "noblue"])
    expect(board.locator("#laws")).to_contain_text("Final prices")
    expect(board.locator(".quote.red .price")).to_have_text("20")
    expect(desk.locator("#script")).to_contain_text("The final prices: red 20, yellow 10")
    expect(desk.locator("#script")).to_contain_text("+15 points if you hold no blue")
    for page in (board, desk):
        expect(page.locator("#stage, #script")).not_to_contain_text("phone")


def test_the_tally_asks_for_reports_only_while_someone_is_missing(staff, serve, visit):
    staff.create()
    staff.play()
    staff.record(e.EndEarly())
    staff.game_file.enter(lambda _: [e.CountChips(player, ENVELOPE) for player in range(2, 21)])
    board, desk = board_and_desk(staff, serve("--address", "127.0.0.1"), visit)
    expect(desk.locator("#script")).to_contain_text("Report your chips on your phone")
    expect(board.locator(".qr")).to_be_visible()
    phones.claim(staff, 1)
    expect(desk.locator("#script")).to_contain_text("everyone has reported")
    expect(board.locator(".certainty")).to_have_text("All have reported. The scribe is checking.")
    staff.record(e.CountChips(1, ENVELOPE))
    expect(desk.locator("#script")).to_contain_text("everyone's chips are on record")
    expect(board.locator(".certainty")).to_have_text("All counted. The results are coming.")
    expect(board.locator(".qr")).to_have_count(0)


@pytest.mark.long
def test_more_places_are_not_told_as_a_change_in_the_results(staff, serve, visit):
    staff.create(dealt=True)
    gifts = [e.Adjust("test", player, e.Goods(points=player)) for player in range(1, 21)]
    staff.game_file.enter(lambda _: [*gifts, e.EndEarly()])
    staff.record(e.Finish())
    _, desk = board_and_desk(staff, serve(), visit)
    press(desk, "Next")
    expect(desk.locator("#script")).to_contain_text("up to 6th")
    desk.get_by_label("Places revealed one by").select_option("3")
    expect(desk.locator("#notices")).to_contain_text("The number of places has changed")
    press(desk, "Next")
    expect(desk.locator("#notices")).to_be_empty()
    staff("amend", "chips", 20, 0, 0, 0, 0, 0, 0, "--yes")
    expect(desk.locator("#notices")).to_contain_text("The results have changed")
