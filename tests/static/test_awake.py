"""Nobody touches the projector's laptop, and it must not sleep."""

import pytest
from playwright.sync_api import expect

from tests.support.marks import first_is_quick
from tests.support.pages import PHONE
from tests.support.side import ask

# A browser with no window has no screen to keep on, so the lock is a stand-in that lets go as a real one does.
_SCREEN = """{
  let isHidden = false;
  Object.assign(window, { locks: [], isRefusing: REFUSING });
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  navigator.wakeLock.request = async (type) => {
    if (isRefusing || isHidden) throw new DOMException("", "NotAllowedError");
    return locks[locks.push({ type, released: false }) - 1];
  };
  window.setHidden = (value) => {
    isHidden = value;
    if (isHidden) for (const lock of locks) lock.released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


def open_board(visit, server, script=_SCREEN, is_refusing=False, **options):
    script = script.replace("REFUSING", str(is_refusing).lower())
    page = visit(server, before=lambda page: page.add_init_script(script), **options)
    expect(page.locator("#loading")).to_have_count(0)
    return page


def held(page):
    return page.evaluate("locks.filter(({ released }) => !released).map(({ type }) => type)")


@first_is_quick("game", [None, "woberg", "bus"])
def test_the_board_holds_one_lock_whenever_it_is_in_sight(staff, serve, visit, game):
    ask(staff, f"{game} new Ann Bo Cy") if game else staff.create()
    page = open_board(visit, serve())
    assert held(page) == ["screen"]
    page.evaluate("setHidden(true)")
    assert held(page) == []
    page.evaluate("setHidden(false)")
    assert held(page) == ["screen"]
    page.mouse.click(5, 5)
    assert held(page) == ["screen"]


@pytest.mark.long
def test_a_refusal_is_tried_again_a_phone_may_sleep_and_no_lock_is_no_fault(staff, serve, visit):
    staff.create()
    server = serve()
    page = open_board(visit, server, is_refusing=True)
    page.evaluate("isRefusing = false")
    page.mouse.click(5, 5)
    assert held(page) == ["screen"]
    assert held(open_board(visit, server, size=PHONE)) == []
    open_board(visit, server, "delete Navigator.prototype.wakeLock")
