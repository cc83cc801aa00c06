"""A page stays current, or says that it is not."""

import time

import pytest
from playwright.sync_api import expect

from staff.election.phones.links import player_passes
from staff.election.rules import entries as e
from tests.support.marks import first_is_quick
from tests.support.pages import pause_clock
from tests.support.relay import CUT, HANG, PASS

PHONE = (390, 844)
WAKINGS = {
    "shown": lambda page: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    "back online": lambda page: page.evaluate("dispatchEvent(new Event('online'))"),
    "only the date moved": lambda page: (page.clock.set_system_time(time.time() + 3600), page.clock.run_for(250)),
}


def give(staff, cash):
    staff.record(e.Adjust("the quiz", 7, e.Goods(cash=cash)))
    return str(staff.game_file.history.revision)


@pytest.mark.long
@pytest.mark.parametrize("fate", [CUT, HANG])
def test_pages_poll_where_a_websocket_fails(staff, relayed, serve, visit, fate):
    staff.create(dealt=True)
    relay = relayed()
    relay.fate = lambda line: fate if "websocket" in line else PASS
    board, own = visit(relay, f"/{relay.server.room}"), visit(relay, player_passes(staff.game_file)[7].path, PHONE)
    expect(own.locator("#hero h2")).to_be_visible()
    expect(board.locator("#stage")).to_have_attribute("data-revision", give(staff, 5))

    relay.server.stop()
    expect(board.locator(".trouble")).to_contain_text("Connection lost")
    relay.server = serve("--public-url", relay.url)
    expect(board.locator("#stage")).to_have_attribute("data-revision", give(staff, 6))
    expect(board.locator(".trouble")).to_be_empty()

    player_passes(staff.game_file, renew=[7])
    expect(own.get_by_label("Type the code")).to_be_visible()
    assert board.frames_received == own.frames_received == []


@first_is_quick("waking", WAKINGS)
def test_a_woken_phone_catches_up_or_says_that_it_has_not(staff, relayed, visit, waking):
    """The page's clock stands still unless it is moved here, so no timeout of its own can come to the rescue."""
    staff.create()
    relay = relayed()
    page = visit(relay, f"/{relay.server.room}", size=PHONE, before=lambda page: page.clock.install())
    expect(page.locator("#stage")).to_have_attribute("data-revision", "1")
    pause_clock(page)

    relay.go_silent()
    missed = give(staff, 5)
    WAKINGS[waking](page)
    expect(page.locator("#stage")).to_have_attribute("data-revision", missed)
    expect(page.locator(".trouble")).to_be_empty()

    relay.go_silent()
    relay.fate = lambda line: HANG
    missed = give(staff, 6)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(1500)
    expect(page.locator(".trouble")).to_contain_text("Connection lost")

    relay.fate = lambda line: PASS
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#stage")).to_have_attribute("data-revision", missed)
    expect(page.locator(".trouble")).to_be_empty()


@first_is_quick("bare", [False, True])
def test_a_player_signs_in_and_follows_through_nginx(staff, proxied, visit, bare):
    staff.create()
    nginx = proxied(bare=bare)
    projector, page = visit(nginx.server, f"/{nginx.server.room}"), visit(nginx, "/", PHONE, ignore_https_errors=True)
    expect(projector.locator("#stage")).to_contain_text(nginx.url.removeprefix("https://"))
    page.get_by_label("Type the code").fill(player_passes(staff.game_file)[7].printed_code)
    page.keyboard.press("Enter")
    expect(page.locator("#hero h2")).to_be_visible()
    staff.record(e.EndEarly())
    expect(page.locator("#report")).to_contain_text("Count your chips now")
    assert bool(page.frames_received) != bare
