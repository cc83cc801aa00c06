from playwright.sync_api import expect

from staff.bus.game_file import BusFile
from staff.bus.rules.grids import figures
from tests.support.bus import bots_play, setup_for
from tests.support.projector import Projectors
from tests.support.side import LONG_NAMES, ask


def test_the_board_follows_a_game(staff, serve, visit):
    BusFile(staff.path).create(setup_for(LONG_NAMES[:4], rounds=3, double_deckers=True, obstacles=True))
    server = serve()
    projectors = Projectors(server, visit)
    page = projectors.english
    projectors.catch_up()
    expect(page.locator(".loop")).to_have_count(3)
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
    projectors.catch_up()
    number, upper = game.calls[0]
    stop = game.bus(number).at
    expect(page.locator(".deck.calling .token")).to_have_count(len(game.deck(number, upper).passengers))
    expect(page.locator(f'.calling[data-stop="{stop}"] .cell .token:not(.obstacle)')).to_have_count(
        len(figures(game.grids[stop]))
    )

    game = bots_play(staff.path)
    page = projectors.japanese
    projectors.catch_up()
    expect(page.locator("#now")).to_contain_text("ゲーム終了")
    expect(page.locator(".seat.elected .name")).to_contain_text([seat.name[:8] for seat in game.seats(game.winners)])
