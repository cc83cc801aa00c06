"""Working the election's board and the MC's desk in a browser."""

import re
import time

from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.phones.links import mc_path
from tests.support.processes import until

PHONE = (390, 844)


def board_and_desk(staff, server, visit, **options):
    return visit(server), visit(server, mc_path(staff.game_file), PHONE, **options)


def scene(page, name):
    expect(page.locator("#stage")).to_have_attribute("data-scene", name)
    return page.locator("#stage")


def put_up(staff, name, part=0):
    staff.stage(lambda show: controls.cued(show, Shot(name, part), time.time()))


def hold_time(page):
    """For `before`. The board stays on the first picture of each run, however slow the machine, until time passes."""
    page.add_init_script("{ const start = Date.now(); window.passed = 0; Date.now = () => start + window.passed }")


def pause_clock(page):
    """Stops an installed clock where it is. The date is fixed meanwhile, or it would run past the moment to stop at."""
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)
    page.clock.set_system_time(now)


def pass_time_until(staff, page, locator):
    """Each step is shorter than any picture, and than the gap that a page takes for having slept."""
    staff.game_file.read()
    expect(page.locator("#stage")).to_have_attribute("data-revision", str(staff.game_file.history.revision))
    step = "() => { window.passed += 2500; return new Promise((done) => setTimeout(done, 260)) }"
    until(lambda: locator.count() or page.evaluate(step))


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def press(page, name):
    button(page, name).click()
