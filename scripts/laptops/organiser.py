"""Each way to play, from the organiser's page to a CSV, by clicks alone. Practice is ended early."""

from pathlib import Path

from playwright.sync_api import Frame, Locator, expect, sync_playwright
from playwright.sync_api import Page as Tab

from tests.support import browser, short_game
from tests.support.hosting import LAPTOP, PHONE, Thumb, without_the_guard
from tests.support.organiser import NAMES, Mouse, Page, fetch

_PATIENCE_MS = 180_000


def play_every_way(organiser: Page, pictures: Path) -> None:
    """The games are left running."""
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        context = browser.launch(playwright).new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
        context.set_default_timeout(_PATIENCE_MS)
        without_the_guard(context)
        mouse = Mouse(context.new_page())
        mouse.page.goto(organiser.url + organiser.path)
        mouse.click("nav a[href='#/check']")
        fetch(mouse.page.locator("figcaption").inner_text())
        expect(mouse.page.locator(".verdict.phone")).to_be_visible()
        for way in ("phones", "sheets", "kit", "practice", "woberg", "bus"):
            mouse.click("nav a[href='#/games']")
            name = _play(mouse, way)
            mouse.click("#tab-results")
            assert name.encode() in mouse.saves("a[href^='/results.csv']")
            for other in context.pages[1:]:
                other.close()
            print(f"windows: {way} from the organiser's page", flush=True)
        mouse.click("nav a[href='#/games']")
        mouse.click(".actions .restore")
        mouse.click("#restore")
        expect(mouse.page.locator("h2.good")).to_be_visible()
        mouse.click("nav a[href='#/games']")
        expect(mouse.page.locator(".live")).to_have_count(6)
        mouse.page.screenshot(path=pictures / "windows-organiser.png", full_page=True)


def _play(mouse: Mouse, way: str) -> str:
    """Gives the name of someone who played."""
    if way == "practice":
        mouse.click("button.tile")
        solo = mouse.opens("#start")
        _join(solo.frame_locator("[name=player]").locator("#name"))
        expect(solo.locator("#guide p")).to_contain_text("Start")
        _start_and_end(solo.frame("host"))
        return "𠮷田"
    if way in ("woberg", "bus"):
        mouse.click(f"a[href='#/table/{way}']")
        mouse.page.locator("#name-0").fill("𠮷田")
    else:
        mouse.click(".tile.first")
        mouse.click(f"#how-{way}")
    if way in ("sheets", "kit"):
        mouse.chooses_file("#roster-file", short_game.ROSTER, "名簿 (2).csv")
        expect(mouse.page.locator(".tick").first).to_be_visible()
    if way in ("phones", "sheets", "kit"):
        short_game.make_it_short(mouse)
    mouse.click(".dock button")
    if way in ("sheets", "kit"):
        expect(mouse.page.locator(".stack .bar.done")).to_be_visible()
        mouse.click("#tab-play")
    board, host = mouse.opens("#start"), mouse.opens("a.host")
    if way in ("woberg", "bus"):
        expect(host.locator("#dock")).to_be_visible()
        return "𠮷田"
    if way != "phones":
        short_game.on_paper(short_game.Host(host), way)
        return NAMES[0]
    phones = [short_game.join(_phone(board), name) for name in ("𠮷田", *short_game.PEOPLE[1:])]
    expect(board.locator(".roll")).to_contain_text("𠮷田")
    short_game.on_phones(short_game.Host(host), phones)
    for phone in phones:
        phone.page.close()
    return "𠮷田"


def _phone(board: Tab) -> Tab:
    """With a memory of its own."""
    assert board.context.browser
    phone = board.context.browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}, has_touch=True)
    phone.set_default_timeout(_PATIENCE_MS)
    without_the_guard(phone)
    phone.goto(f"{board.url}join")
    return phone


def _join(field: Locator) -> None:
    field.fill("𠮷田")
    field.press("Enter")


def _start_and_end(host: Tab | Frame) -> None:
    thumb = Thumb(host)
    thumb.lead()
    expect(host.locator("#heading")).to_contain_text("Term 1")
    thumb.to_the_desk()
    thumb.more("end")
    thumb.save()
