"""The bus game played by taps, on a tablet and on phones."""

import shutil

import pytest
from playwright.sync_api import expect

from staff.bus.game_file import BusFile
from staff.bus.rules import entries as e
from staff.bus.rules import referee
from tests.support.browser import LAYOUT_FAULTS
from tests.support.bus import SHORT_TOWN
from tests.support.processes import Staff
from tests.support.side import ask
from tests.support.table import PHONE, TABLET, quick_fingers

OPTIONS = "--swaps 2 --double-deckers --penalty discard --destinations figure"
TOWN = """
rounds = 3
figures = 5
min_distance = 1
homes = [2, 3]
starts = [[1], [1]]
grey_stops = [4]
routes = { red = [1, 2, 3, 4], blue = [1, 4] }
buses = [{ capacity = 3, route = "red", direction = "up", at = 4, upper = 1 }]
stops = { 1 = { size = [2, 3] }, 2 = { size = [2, 3] }, 3 = { size = [2, 2] }, 4 = { size = [2, 2] } }
"""
# Each move as a command, and as the meanings of the buttons that make it.
GAME = [
    ("package stop 3", "stop 3/package stop 3/confirm"),
    ("swap 1 1,1 1,2 1,2 1,3", "stop 1/cell 1 1,1/cell 1 1,2/cell 1 1,2/cell 1 1,3/confirm"),
    ("shift 2 1 back", "stop 2/shift 2 1 back/confirm"),
    ("place 4 2 2", "place 4 2/figure 2/confirm"),
    ("pass", "pass"),
    ("shift 4 1 back", "stop 4/shift 4 1 back/confirm/skip"),
    ("reroute 1 violet 4", "bus 1/reroute 1 1 blue/figure 4/confirm"),
    ("place 3 2 g", "stop 3/figure 0/close place 3 2 0/confirm"),
    ("reroute 1 reverse 1", "bus 1/reverse 1 1/confirm"),
    ("reroute 1 red 1", "bus 1/reroute 1 1 red/confirm"),
    ("pass round", "pass round"),
    ("reroute 1 reverse 2", "bus 1/reverse 1 2/confirm"),
    ("pass round", "pass round"),
    ("off 1", "confirm"),
    ("greys 3", "seat 3/confirm/skip"),
    ("package bus 1", "bus 1/package bus 1/confirm"),
    ("package upper 1", "bus 1/package upper 1/confirm/skip"),
]


def opened(server, visit, path, size):
    return visit(server, path, size, quick_fingers, has_touch=True, reduced_motion="reduce")


def tap(page, meanings):
    for meaning in meanings.split("/"):
        # The middle of a stop may be one of its columns.
        spot = {"x": 12, "y": 12} if meaning.startswith("stop") else None
        page.locator(f'[data-meaning="{meaning}"], [data-meaning^="{meaning} "]').first.tap(position=spot)


def entries_in(path):
    game_file = BusFile(path)
    game_file.read()
    return game_file.history.entries()


def shows(page, revision):
    expect(page.locator("body")).to_have_attribute("data-revision", str(revision))


@pytest.mark.long
def test_a_whole_game_by_taps_equals_the_same_game_by_commands(staff, serve, visit):
    (staff.folder / "town.toml").write_text(TOWN)
    ask(staff, f"bus new Ann Bo --town town.toml {OPTIONS}")
    typed = Staff(staff.folder / "typed")
    typed.folder.mkdir(exist_ok=True)
    shutil.copy(staff.path, typed.path)
    page = opened(serve(), visit, staff.json("links")["host"], TABLET)
    for revision, (command, taps) in enumerate(GAME, 2):
        ask(typed, f"bus {command}")
        tap(page, taps)
        shows(page, revision)
    tapped = entries_in(staff.path)
    assert tapped == entries_in(typed.path)
    moves = {each for each in referee.ENTRY_TYPES if issubclass(each, e.Play)}
    assert set(map(type, tapped[1:])) == moves - {e.OwnerOff}
    expect(page.locator("#now")).to_contain_text("Won by")
    tap(page, "replay")
    expect(page.locator("#now")).to_contain_text("Bus 1 reaches stop 3")
    assert page.evaluate(LAYOUT_FAULTS) == []


def test_only_legal_targets_are_marked_and_a_move_is_shown_before_it_counts(staff, serve, visit):
    for line in ("new Ann Bo", "pass", "pass round", "pass", "pass", "pass"):
        ask(staff, f"bus {line}")
    page = opened(serve(), visit, staff.json("links")["host"] + "&lang=ja", TABLET)
    stop, grid = page.locator('#town [data-stop="4"]'), page.locator(".sheet .cells")
    shows(page, 6)
    assert [page.locator(f'[data-stop="{n}"] .vacancy').count() for n in range(1, 9)] == [0, 0, 3, 4, 3, 3, 3, 0]
    tap(page, "stop 2")
    expect(page.locator("#dock")).to_contain_text("目的地に近すぎて")
    assert grid.locator(".arrow").all_inner_texts() == ["↓", "→"]
    # It is the round's last action, and is shown as it stands before the buses move.
    tap(page, "place 4 1")
    expect(stop.locator(".token.red")).to_have_count(2)
    expect(page.locator(".sheet .reason.unseen")).to_have_count(2)
    assert len(entries_in(staff.path)) == 6 and page.evaluate(LAYOUT_FAULTS) == []
    tap(page, "confirm")
    expect(page.locator(".scene .reason.unseen .token.red")).to_have_count(2)
    tap(page, "undo")
    shows(page, 8)
    expect(stop.locator(".token.red")).to_have_count(1)


def test_each_owner_says_on_their_own_phone_who_gets_off(staff, serve, visit):
    (staff.folder / "town.toml").write_text(SHORT_TOWN.replace("[[1], [2]]", "[[1], [1]]\ngreys = 0"))
    for line in ("new Ann Bo --town town.toml", *["pass round"] * 3):
        ask(staff, f"bus {line}")
    server, links = serve(), staff.json("links")["players"]
    ann, bo = (opened(server, visit, links[seat], PHONE) for seat in "12")
    shows(bo, 4)
    expect(bo.locator(".target")).to_have_count(0)
    tap(ann, "pass round")
    expect(ann.locator(".reason.scoring")).to_contain_text("+1")
    assert [page.locator("button.passenger").count() for page in (ann, bo)] == [1, 1]
    tap(bo, "seat 2")
    expect(bo.locator(".reason.leaving")).to_contain_text("Gets off to wait")
    tap(ann, "confirm")
    shows(bo, 6)
    assert bo.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    tap(bo, "confirm")
    expect(ann.locator(".scene .gain")).to_have_text("+1")
    assert entries_in(staff.path)[-2:] == [e.OwnerOff(1, False, (1,), 0), e.OwnerOff(1, False, (2,), 1)]
