"""Each way to play, from a double click to the CSV. Bots or an early end stand in for the middle of the game."""

import csv
import io
from itertools import takewhile

import pytest
from playwright.sync_api import expect

from staff.bus.bots.players import Bots as BusBots
from staff.election.rules.entries import Finish
from staff.games import GAMES
from staff.woberg.bots.players import Bots as WobergBots
from tests.support.hosting import LAPTOP, PHONE, Thumb, without_the_guard
from tests.support.launching import double_click
from tests.support.organiser import NAMES, SHARED, SIGN_UPS, Mouse, Page, game_in
from tests.support.playing import Player
from tests.support.processes import Staff
from tests.support.scribe import an_evening

pytestmark = pytest.mark.long


@pytest.fixture
def mouse(download, with_uv, visit):
    with double_click(download, with_uv, "--no-browser", "--address", SHARED) as window:
        window.expect("開いたまま")
        organiser = Page(window.before)
        mouse = Mouse(visit(organiser, organiser.path, LAPTOP, lambda page: without_the_guard(page.context)))
        mouse.folder = download / "games"
        yield mouse
        window.sendintr()


def the_game(mouse):
    (path,) = mouse.folder.glob("*.staff")
    return game_in(mouse.folder, path.name)


def on_a_phone(chromium, url):
    page = chromium.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
    without_the_guard(page)
    page.goto(url)
    return page


def saved_names(mouse):
    """Of the CSV that the page saves for a finished game, which is the command's."""
    mouse.click("nav a[href='#/games']")
    expect(mouse.page.locator(".actions .leading")).to_have_text("Results")
    mouse.click(".actions .leading")
    saved = mouse.saves("a[href^='/results.csv']")
    assert saved == Staff(mouse.folder)("--game", the_game(mouse).path, "export", "-", encoding=None)
    return {row["name"] for row in csv.DictReader(io.StringIO(saved.decode("utf-8-sig")))}


def end_early(thumb, game):
    thumb.catch_up(game)
    thumb.to_the_desk()
    thumb.more("end")
    thumb.save()


def finish(thumb, game):
    thumb.catch_up(game)
    thumb.to_the_desk()
    thumb.lead()
    thumb.save()


@pytest.mark.parametrize("way", ["sheets", "kit"])
def test_on_paper(mouse, chromium, way):
    mouse.click(".tile.first")
    mouse.click(f"#how-{way}")
    mouse.chooses_file("#roster-file", SIGN_UPS)
    mouse.click(".dock button")
    expect(mouse.page.locator("a.paper").first).to_be_visible()
    mouse.click("#tab-play")
    board = mouse.opens("#start")
    thumb, game = Thumb(on_a_phone(chromium, mouse.page.locator("figcaption").inner_text())), the_game(mouse)
    thumb.lead()
    thumb.saved()
    expect(board.locator("#masthead")).to_contain_text("Term 1")
    game.game_file.enter(lambda now: [*takewhile(lambda entry: not isinstance(entry, Finish), an_evening(now, 1))])
    finish(thumb, game)
    assert saved_names(mouse) == {*NAMES[:2], *NAMES[3:]}


def test_on_phones(mouse, chromium):
    mouse.click(".tile.first")
    mouse.click(".dock button")
    board = mouse.opens("#start")
    expect(mouse.page.locator(".room")).to_be_visible()
    address, code = mouse.page.locator(".room bdi").all_inner_texts()
    Player(on_a_phone(chromium, f"{address}/join?room={code.replace(' ', '')}")).join("Aki")
    expect(board.locator(".roll")).to_contain_text("Aki")
    thumb, game = Thumb(mouse.opens("a.host")), the_game(mouse)
    thumb.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    thumb.lead()
    thumb.press("start_with_bots")
    expect(board.locator("#masthead")).to_contain_text("Term 1")
    end_early(thumb, game)
    finish(thumb, game)
    assert "Aki" in saved_names(mouse)


def test_against_bots(mouse):
    mouse.click("button.tile")
    solo = mouse.opens("#start")
    solo.frame_locator("[name=player]").locator("#name").fill("Aki")
    solo.frame_locator("[name=player]").locator("#name").press("Enter")
    expect(solo.locator("#guide p")).to_contain_text("Start")
    thumb, game = Thumb(solo.frame("host")), the_game(mouse)
    thumb.lead()
    expect(solo.frame_locator("[name=board]").locator("#masthead")).to_contain_text("Term 1")
    end_early(thumb, game)
    finish(thumb, game)
    names = saved_names(mouse)
    assert "Aki" in names and len(names) == 20


@pytest.mark.parametrize(("kind", "bots"), [("woberg", WobergBots), ("bus", BusBots)])
def test_at_a_table(mouse, kind, bots):
    mouse.click(f"a[href='#/table/{kind}']")
    mouse.page.locator("#name-0").fill("Aki")
    mouse.click(".dock button")
    expect(mouse.opens("#start").locator("body")).to_contain_text("Aki")
    tablet = mouse.opens("a.host")
    expect(tablet.locator("#dock")).to_be_visible()
    mouse.click("#tab-print")
    expect(mouse.page.locator("a.paper").first).to_have_attribute(
        "id", f"{kind}-{'board' if kind == 'woberg' else 'map'}.pdf"
    )
    game_file, players = GAMES.file_at(the_game(mouse).path), bots(1)
    while entry := players.next_entry(game_file.read()):
        game_file.enter(lambda _, entry=entry: [entry])
    expect(tablet.locator("body")).to_have_attribute("data-revision", str(game_file.history.revision))
    assert saved_names(mouse) == {"Aki", "Blue"}
