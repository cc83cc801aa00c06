"""Each way to play, from a double click to the CSV. Practice is ended early, and bots play the table games."""

import csv
import io
from operator import mul

import pytest
from playwright.sync_api import expect

from staff.bus.bots.players import Bots as BusBots
from staff.games import GAMES
from staff.woberg.bots.players import Bots as WobergBots
from tests.support import short_game
from tests.support.hosting import LAPTOP, PHONE, Thumb, without_the_guard
from tests.support.launching import double_click
from tests.support.organiser import SHARED, Mouse, Page, answers, game_in
from tests.support.processes import PATIENCE_SECONDS, Staff, until
from tests.support.short_game import PEOPLE, Host

pytestmark = pytest.mark.long


@pytest.fixture
def mouse(download, with_uv, visit):
    with double_click(download, with_uv, "--no-browser", "--address", SHARED) as window:
        window.expect("開いたまま")
        organiser = Page(window.before)
        mouse = Mouse(visit(organiser, organiser.path, LAPTOP, lambda page: without_the_guard(page.context)))
        mouse.page.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        mouse.folder = download / "games"
        yield mouse
        window.sendintr()
        # Closing the terminal at once can lose the key, and leave the servers running.
        until(lambda: not answers(organiser.url + organiser.path))


def the_game(mouse):
    (path,) = mouse.folder.glob("*.staff")
    return game_in(mouse.folder, path.name)


def on_a_phone(chromium, url):
    page = chromium.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    without_the_guard(page)
    page.goto(url)
    return page


def saved_rows(mouse):
    """By name, of the CSV that the page saves for a finished game, which is the command's."""
    mouse.click("nav a[href='#/games']")
    expect(mouse.page.locator(".actions .leading")).to_have_text("Results")
    mouse.click(".actions .leading")
    saved = mouse.saves("a[href^='/results.csv']")
    assert saved == Staff(mouse.folder)("--game", the_game(mouse).path, "export", "-", encoding=None)
    return {row["name"]: row for row in csv.DictReader(io.StringIO(saved.decode("utf-8-sig")))}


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


def check_the_terms(mouse, rows):
    terms = the_game(mouse).game.terms
    assert [(tuple(term.votes.values()), term.enacted) for term in terms] == [(short_game.VOTES, True)] * 2
    assert {name: int(row["wins"]) for name, row in rows.items()} == {
        name: sum(player in term.candidates[:2] for term in terms) for player, name in enumerate(PEOPLE, start=1)
    }


@pytest.mark.parametrize("way", ["sheets", "kit"])
def test_on_paper(mouse, chromium, way):
    mouse.click(".tile.first")
    mouse.click(f"#how-{way}")
    mouse.chooses_file("#roster-file", short_game.ROSTER)
    expect(mouse.page.locator(".tick")).to_have_count(len(PEOPLE) + 1)
    short_game.make_it_short(mouse)
    mouse.click(".dock button")
    expect(mouse.page.locator("a.paper").first).to_be_visible()
    mouse.click("#tab-play")
    board = mouse.opens("#start")
    short_game.on_paper(Host(on_a_phone(chromium, mouse.page.locator("figcaption").inner_text())), way)
    expect(board.locator("#masthead .pips .past")).to_have_count(2)
    rows = saved_rows(mouse)
    check_the_terms(mouse, rows)
    if way == "kit":
        held = map(short_game.chips_of, range(1, len(PEOPLE) + 1))
        scores = [sum(map(mul, chips, short_game.PRICES)) for chips in held]
        assert [int(rows[name]["score"]) for name in PEOPLE] == scores


def test_on_phones(mouse, chromium):
    mouse.click(".tile.first")
    short_game.make_it_short(mouse)
    mouse.click(".dock button")
    board = mouse.opens("#start")
    expect(mouse.page.locator(".room")).to_be_visible()
    address, code = mouse.page.locator(".room bdi").all_inner_texts()
    way_in = f"{address}/join?room={code.replace(' ', '')}"
    phones = [short_game.join(on_a_phone(chromium, way_in), name) for name in PEOPLE]
    expect(board.locator(".roll")).to_contain_text(PEOPLE[-1])
    short_game.on_phones(Host(mouse.opens("a.host")), phones)
    for phone in phones:
        phone.sees("curtain")
    check_the_terms(mouse, saved_rows(mouse))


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
    names = saved_rows(mouse)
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
    assert saved_rows(mouse).keys() == {"Aki", "Blue"}
