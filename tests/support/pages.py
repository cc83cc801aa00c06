"""Working the election's board and the MC's desk in a browser."""

import re
import time

from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.board.show import Shot
from staff.election.stored.board_settings import mc_path

PHONE = (390, 844)


def board_and_desk(staff, server, visit, **options):
    return visit(server), visit(server, mc_path(staff.game_file), PHONE, **options)


def scene(page, name):
    expect(page.locator("#stage")).to_have_attribute("data-scene", name)
    return page.locator("#stage")


def put_up(staff, name, part=0):
    staff.stage(lambda show: controls.cued(show, Shot(name, part), time.time()))


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def press(page, name):
    button(page, name).click()
