"""A move that is not yet confirmed: how it is worded, what drops it, and what a second tap does."""

from playwright.sync_api import expect

from staff.bus.game_file import BusFile
from staff.woberg.game_file import WobergFile
from tests.support import bus
from tests.support.marks import first_is_quick
from tests.support.side import NAMES, ask
from tests.support.table import PHONE, TABLET, links_to
from tests.support.table_pages import held
from tests.support.woberg import at, bots_play, setup_for
from tests.support.woberg_taps import CONFIRM, area


def at_a_march(staff):
    WobergFile(staff.path).create(setup_for(NAMES[:2], stacks=(("march",),) * 5))
    return bots_play(staff.path, at("use"))


def test_undoing_a_placing_drops_the_draft_of_the_cards_other_half(staff, serve, visit):
    game = at_a_march(staff)
    mover, links = game.turn.player, links_to(staff, serve())
    tablet, phone = held(visit, links[0], TABLET), held(visit, links[mover + 1], PHONE)
    page, home = phone.page, game.homes[mover]
    phone.tap(area("woberg"))
    expect(page.locator("#dock .detail")).to_have_text("Confirm to place 1 in Woberg.")
    phone.tap(CONFIRM)
    phone.sees(3)
    phone.tap(area(home), area("woberg"))
    expect(page.locator("#dock .detail")).to_have_text(f"Confirm to use March: 1 from {home} to Woberg.")
    tablet.tap(".undo")
    phone.sees(4)
    expect(page.locator("#dock .problem")).to_contain_text("The game has changed")
    expect(page.locator("#dock .prompt")).to_contain_text("Tap where each member goes (0 of")
    expect(page.locator(f"{CONFIRM}, .delta, .picked")).to_have_count(0)
    phone.tap(".skip")
    expect(page.locator("#dock .detail")).to_have_text("Confirm to place nobody.")


def test_a_dial_outlasts_anothers_dial_but_not_a_ruling(staff, serve, visit):
    WobergFile(staff.path).create(setup_for(rounds=1, scoring_rounds=(1,)))
    region = bots_play(staff.path, at("dial")).open_regions[0]
    for name in NAMES[:2]:
        ask(staff, f"woberg rule move {name} pool woberg 1 --reason set")
    phone = held(visit, links_to(staff, serve())[1], PHONE)
    phone.tap(area(region))
    ask(staff, f"woberg dial Bo {region}")
    phone.sees(5)
    expect(phone.page.locator(CONFIRM)).to_be_enabled()
    ask(staff, "woberg rule move Ann pool woberg 2 --reason set")
    phone.sees(6)
    expect(phone.page.locator(CONFIRM)).to_have_count(0)


def test_a_swap_in_the_bus_game_is_dropped_when_its_figures_have_changed(staff, serve, visit):
    for line in ("new Ann Bo", "rule move supply Bo stop 4 1 3 --reason set"):
        ask(staff, f"bus {line}")
    phone = held(visit, links_to(staff, serve())[1], PHONE, "ja")
    phone.page.locator('[data-meaning="stop 4"]').tap(position={"x": 12, "y": 12})
    phone.tap('[data-meaning="cell 4 1,3"]')
    expect(phone.page.locator(".cell.held")).to_have_count(1)
    ask(staff, "undo")
    expect(phone.page.locator("#dock .problem")).to_contain_text("盤面が変わりました")
    expect(phone.page.locator(".sheet")).to_have_count(0)


def slow_clock(page):
    """The guards' clock moves only when a test moves it."""
    page.add_init_script("window.ms = 0; performance.now = () => window.ms")


def wait(page, ms):
    """Any change to the page makes the tap guard look at its clock."""
    page.evaluate("(ms) => { window.ms += ms; document.body.classList.toggle('ticked') }", ms)


def tap_twice(finger, selector, then):
    """The second tap is 0.6 s later, on the same spot, when `then` has been drawn."""
    page = finger.page
    expect(page.locator(selector)).to_be_enabled()
    wait(page, 5000)
    box = page.locator(selector).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(page.locator(then)).to_be_enabled()
    expect(page.locator("#dock.sending")).to_have_count(0)
    wait(page, 600)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.touchscreen.tap(*spot)
    page.evaluate("fetch('/api/state')")
    assert [url for url in sent if "/api/answer" in url or "/api/act" in url] == []
    return box


@first_is_quick(("size", "seat"), [(TABLET, 0), (PHONE, 2)])
def test_a_second_tap_on_skip_passes_nothing(staff, serve, visit, size, seat):
    for line in ("new Ann Bo", "pass round", "pass round"):
        ask(staff, f"bus {line}")
    bus.show_exchange(staff.path, 0)
    finger = held(visit, links_to(staff, serve())[seat], size, before=slow_clock)
    skip = tap_twice(finger, "#dock .skip", ".pass_round")
    # Nor would a later one, or one that comes just as the exchanges end by themselves.
    passing = finger.page.locator(".pass_round").bounding_box()
    assert passing["x"] + passing["width"] < skip["x"]
    finger.tap(".pass_round")
    finger.sees(4)


def test_a_second_tap_does_not_pass_for_the_next_player_or_undo_twice(staff, serve, visit):
    for line in ("new Ann Bo", "pass"):
        ask(staff, f"bus {line}")
    tablet = held(visit, links_to(staff, serve())[0], TABLET, before=slow_clock)
    tap_twice(tablet, ".pass", "#dock.red .pass")
    tap_twice(tablet, ".undo", ".redo")
    game_file = BusFile(staff.path)
    assert (game_file.read().turns, game_file.history.revision) == (1, 4)


def test_a_second_tap_on_confirm_does_not_confirm_the_next_move(staff, serve, visit):
    WobergFile(staff.path).create(setup_for(NAMES[:2]))
    bots_play(staff.path, at("bid"))
    ask(staff, "woberg bid Ann 3")
    tablet = held(visit, links_to(staff, serve())[0], TABLET, before=slow_clock)
    tablet.page.locator("button.power").first.press("Enter")
    tap_twice(tablet, CONFIRM, "#dock:has(.fewer) .confirm")
    expect(tablet.page.locator("#dock .detail")).to_contain_text("Confirm to take")
    wait(tablet.page, 600)
    tablet.tap(CONFIRM)
    tablet.sees(5)
