import pytest
from playwright.sync_api import expect

from staff.bus.game_file import BusFile
from staff.bus.rules.grids import figures
from tests.support.bus import bots_play, setup_for, show_exchange, skip_exchanges
from tests.support.projector import Projectors
from tests.support.side import LONG_NAMES, ask


def test_the_board_follows_a_game(staff, serve, visit):
    BusFile(staff.path).create(setup_for(LONG_NAMES[:4], rounds=3, double_deckers=True, obstacles=True))
    server = serve()
    projectors = Projectors(server, visit)
    page = projectors.english
    projectors.catch_up()
    expect(page.locator(".block:first-child .loop")).to_have_count(3)
    expect(page.locator(".token.obstacle")).to_have_count(2)
    expect(page.locator(".seat .name").nth(2)).to_have_text("<b>Bo</b>")
    expect(page.locator('[data-stop="4"] .boards')).to_have_count(3)

    for line in ("bus place 4 2", "bus reroute 1 reverse"):
        ask(staff, line)
    projectors.catch_up()
    expect(page.locator('[data-bus="1"] .leg')).to_have_text("2 → 1")
    expect(page.locator(".seat.blue .resting")).to_be_visible()
    expect(page.locator("#now")).to_contain_text("<b>Bo</b>")

    game = bots_play(staff.path, lambda game: game.calls)
    skip_exchanges(staff.path)
    expect(page.locator(".scene")).to_have_count(0)
    projectors.catch_up()
    number, upper = game.calls[0]
    stop = game.bus(number).at
    expect(page.locator(".deck.calling .token")).to_have_count(len(game.deck(number, upper).passengers))
    expect(page.locator(f'.calling[data-stop="{stop}"] .cell .token:not(.obstacle)')).to_have_count(
        len(figures(game.grids[stop]))
    )

    game = bots_play(staff.path)
    page = projectors.japanese
    show_exchange(staff.path, 0)
    expect(page.locator(".reason").first).to_be_visible()
    projectors.catch_up()
    skip_exchanges(staff.path)
    expect(page.locator("#now")).to_contain_text("ゲーム終了")
    projectors.catch_up()
    expect(page.locator(".seat.elected .name")).to_contain_text([seat.name[:8] for seat in game.seats(game.winners)])


# Each marker's stop, and whether it points to the left.
POINTERS = """(selector) => [...document.querySelectorAll(selector)].map((each) => [
  Number(each.closest(".block").querySelector(".stop").dataset.stop),
  getComputedStyle(each).clipPath.startsWith("polygon(100%"),
])"""
COLOURS = "(all) => [...new Set(all.map((each) => getComputedStyle(each).getPropertyValue('--colour')))]"


def test_the_board_numbers_everything_and_plays_an_exchange_with_its_reasons(staff, serve, visit):
    BusFile(staff.path).create(setup_for(LONG_NAMES[:4], rounds=1, obstacles=True))
    ask(staff, "bus reroute 3 reverse")
    page = visit(serve(), reduced_motion="reduce")
    expect(page.locator(".stop")).to_have_count(8)
    assert page.locator('[data-stop="4"] .number').all_inner_texts() == list("123412")
    assert page.locator('[data-bus="1"] .number').all_inner_texts() == list("1234")
    routes, players = (page.locator(each).evaluate_all(COLOURS) for each in (".loop", ".seat .chip"))
    assert (len(routes), len(players), set(routes) & set(players)) == (3, 4, set())
    assert page.evaluate(POINTERS, ".halt .pointer") == [[2, False], [4, False], [6, True], [8, False]]
    assert {(5, True), (6, False)} <= set(map(tuple, page.evaluate(POINTERS, ".road .pointer")))
    lefts = [page.locator(f'[data-stop="{stop}"]').bounding_box()["x"] for stop in range(1, 9)]
    assert lefts[:4] == lefts[4:] == sorted(lefts[:4])

    # Stop 4 has `g#AD` in front. B goes behind the grey, C behind the obstacle, and D behind D.
    for ruling in ("supply B stop 4 2 1", "supply C stop 4 2 2", "supply D stop 4 2 4"):
        ask(staff, f"bus rule move {ruling} --reason set")
    for _ in range(4):
        ask(staff, "bus pass round")
    show_exchange(staff.path, 0)
    expect(page.locator("#now")).to_contain_text("Bus 1 reaches stop 4")
    lines = [" ".join(each.split()) for each in page.locator(".reason").all_inner_texts()]
    assert lines == ["A D Visible, so must board", "B D ↑ Hidden behind a figure", "C ↑ Hidden behind an obstacle"]
    expect(page.locator(".actor.climbs")).to_have_count(3)
    expect(page.locator(".seat.elected")).to_have_count(0)
    show_exchange(staff.path, 1)
    expect(page.locator("#now")).to_contain_text("Bus 2 reaches stop 6")
    ask(staff, "undo")
    ask(staff, "redo")
    expect(page.locator("body")).to_have_attribute("data-revision", "11")
    assert page.locator(".scene").count() == 0
    expect(page.locator("#now")).to_contain_text("The game is over")


SPILLING = "(all) => all.filter((each) => each.scrollHeight > each.clientHeight + 3).map((each) => each.innerText)"


@pytest.mark.long
def test_a_route_whose_name_takes_a_line_of_its_own_stays_clear_of_the_stops_below(staff, serve, visit):
    for line in ("new Ann Bo", "reroute 1 reverse"):
        ask(staff, f"bus {line}")
    for page in Projectors(serve(), visit).pages.values():
        expect(page.locator('[data-bus="1"] .leg')).to_have_text("2 → 1")
        assert page.locator(".about, .about > p").evaluate_all(SPILLING) == []
