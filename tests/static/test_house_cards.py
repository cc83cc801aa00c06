"""Cards that go by the room, a draw or a delay, on the host's page and the projector."""

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from tests.support import games
from tests.support.browser import LAYOUT_FAULTS
from tests.support.commands import done
from tests.support.hosting import open_host
from tests.support.playing import put_up

DECK = games.deck_with(
    tax="richest pays proposer 20",
    crop="winners cash +2 per green",
    dip="random +5, holders of random pay poorest 1",
    bomb="in 2 terms: red -10",
    test="if price red >= 20 then red = 5",
)


def test_the_host_answers_for_the_room(staff, serve, visit):
    staff.create(deck=DECK)
    staff.open(("tax", "idle"), ("crop", "idle"))
    staff.count()
    done(staff, "enact")
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    expect(thumb.page.locator("#host")).to_contain_text("how many green chips")
    thumb.enter(3, 4)
    thumb.go()
    expect(thumb.title).to_have_text("Ask the room")
    expect(thumb.body).to_contain_text("who had the highest score")
    thumb.pick(7)
    thumb.save()
    assert {each.number: each.cash for each in staff.game.remaining if each.cash} == {1: 26, 2: 8, 7: -20}


@pytest.mark.long
def test_the_board_shows_each_step_in_full(staff, serve, visit):
    staff.create(deck=DECK, dealt=True)
    staff.record(e.CountChips(9, games.chips(blue=1)), e.CountChips(8, games.chips(blue=30)))
    staff.open(("dip", "tax"), ("bomb", "test"))
    staff.count()
    done(staff, "enact")
    board = visit(serve(), "/", (1024, 768))
    for part, words in enumerate(("due in term 3", "nothing happens", "the poorest (#9", "the richest (#8")):
        put_up(staff, "enactment", part)
        expect(board.locator(".consequences")).to_contain_text(words)
        board.evaluate(
            "() => document.getAnimations().forEach((each) => each.effect.getTiming().iterations < 9 && each.finish())"
        )
        assert board.evaluate(LAYOUT_FAULTS) == []
    expect(board.locator(".law")).to_contain_text("Due in term 3")
