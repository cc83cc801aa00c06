"""Stepping the show by the arrow keys, and by a presenter's clicker."""

import time

import pytest
from playwright.sync_api import expect

from staff.election.board.settings import read_show
from staff.election.board.show import OPENING, Shot
from staff.election.phones.links import host_path, mc_path
from tests.support.pages import put_up

CODES = {"PageUp": 33, "PageDown": 34, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
ALT, CONTROL, META, SHIFT = 1, 2, 4, 8


class Clicker:
    """Each press carries its own time, so the gap between two is the same on however slow a machine."""

    def __init__(self, staff, page):
        self.staff, self.page, self.sent, self.at = staff, page, [], time.time()
        self.keyboard = page.context.new_cdp_session(page)
        page.on("request", lambda request: request.url.endswith("/api/mc") and self.sent.append(request))
        expect(page.locator("#steps .primary")).to_be_enabled()

    def press(self, key, after=1, **options):
        self.at += after
        event = {"key": key, "code": key, "windowsVirtualKeyCode": CODES[key], "timestamp": self.at}
        self.keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **event, **options})
        self.keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def step(self, key, **options):
        """The part of the opening that is up, once the desk has drawn it."""
        name = self.page.locator("#script h2 span")
        before = name.inner_text()
        self.press(key, **options)
        expect(name).not_to_have_text(before)
        return read_show(self.staff.game_file).settings.cue.part

    def actions(self):
        return [request.post_data_json["action"] for request in self.sent]


@pytest.fixture(params=[mc_path, pytest.param(host_path, marks=pytest.mark.long)])
def clicker(request, staff, serve, visit):
    staff.create()
    return Clicker(staff, visit(serve(), request.param(staff.game_file)))


def test_arrows_and_a_clicker_step_both_ways_and_stop_at_the_ends(staff, clicker):
    clicker.press("PageUp")
    keys = ("ArrowRight", "ArrowDown", "PageDown", "ArrowLeft", "ArrowUp", "PageUp")
    assert [clicker.step(key) for key in keys] == [1, 2, 3, 2, 1, 0]
    put_up(staff, "lobby", len(OPENING) - 1)
    expect(clicker.page.locator("#steps .primary")).to_be_disabled()
    clicker.press("PageDown")
    assert clicker.step("PageUp") == len(OPENING) - 2
    assert clicker.actions() == ["next"] * 3 + ["back"] * 4


def test_a_held_key_steps_once(clicker):
    assert clicker.step("PageDown") == 1
    clicker.press("PageDown", after=0.5, autoRepeat=True)
    # Some clickers send fresh presses while they are held.
    for _ in range(5):
        clicker.press("PageDown", after=0.1)
    assert clicker.step("PageUp", after=0.1) == 0
    assert clicker.actions() == ["next", "back"]


def test_keys_are_left_alone_in_a_field_and_with_a_modifier(staff, clicker):
    for modifier in (ALT, CONTROL, META, SHIFT):
        clicker.press("ArrowDown", modifiers=modifier)
    field = clicker.page.get_by_label("Message to the room")
    field.fill("ac")
    clicker.press("PageDown")
    clicker.press("ArrowRight")
    clicker.press("ArrowLeft")
    clicker.page.keyboard.type("b")
    # Sending the message gives the keys back to the show.
    field.press("Enter")
    expect(clicker.page.locator(".showing p")).to_have_text("abc")
    assert clicker.step("PageDown") == 1
    assert clicker.actions() == ["message", "next"]


def test_a_click_ends_a_break_and_skips_nothing(staff, clicker):
    put_up(staff, "lobby", 2)
    staff("board", "break", 5)
    expect(clicker.page.locator("#script")).to_contain_text("5 minutes")
    clicker.step("PageDown")
    assert read_show(staff.game_file).shot_at(time.time()) == Shot("lobby", 2)
