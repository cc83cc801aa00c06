"""Numbers come out as they were typed, also over those that were there before."""

import pytest
from playwright.sync_api import expect

from staff.election.decks import built_in_deck
from staff.election.rules import entries as e
from tests.support.hosting import LAPTOP, open_host


@pytest.mark.long
def test_a_holding_comes_out_as_it_was_typed(staff, serve, visit):
    staff.create()
    staff.play()
    staff("end")
    staff.record(e.CountChips(1, (1, 1, 1, 1, 1, 1)))
    thumb = open_host(staff, serve(), visit, LAPTOP)
    cells = thumb.body.locator(".cell")
    thumb.more("holding")
    thumb.pick(1)
    for text in ("2 2 0 3 2 2", "12 0 10 3 1 11 ", "4\n15\n0\n2\n20\n7", "3,1,4,1,5,9"):
        thumb.page.keyboard.type(text)
        expect(cells).to_have_text(text.replace(",", " ").split())
        thumb.leave()
        thumb.pick(1)
    thumb.keys(["2", "next", "0", "next", "3", "4", "next", "5", "next", "6"])
    expect(cells).to_have_text(list("203456"))


def test_hands_and_cards_come_out_as_they_were_typed(staff, serve, visit):
    staff.create(deck=built_in_deck(20))
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    thumb = open_host(staff, serve(), visit, LAPTOP)
    thumb.page.keyboard.type("21 0\n10 3\n1")
    expect(thumb.body.locator(".cell")).to_have_text(["21", "0", "10", "3", "1"])
    thumb.press("cards")
    thumb.pick(3)
    for text in ("31 48", "84\n11", "9931 48"):
        thumb.page.keyboard.type(text)
        expect(thumb.body.locator(".card-id")).to_have_text(text.split())
        thumb.tap(thumb.body.locator(".slot").first)
    thumb.keys(["1", "1", "next", "8", "4"])
    expect(thumb.body.locator(".card-id")).to_have_text(["11", "84"])
