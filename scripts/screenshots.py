"""Picture every scene of the board and the MC's desk: `.venv/bin/python -m scripts.screenshots FOLDER`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from staff.core.text import LANGUAGES
from staff.election.board import controls
from staff.election.phones.links import count_path, host_path, mc_path, player_passes
from tests.support import browser, evening, hosting, interludes, party_evening, phones, playing, team_evening
from tests.support.processes import Server, Staff

_PHONE = (390, 844)
_HOSTS = {
    "short": hosting.SHORT,
    "phone": hosting.PHONE,
    "large": hosting.LARGE,
    "tablet": hosting.TABLET,
    "laptop": hosting.LAPTOP,
}
_MS_TO_DRAW = 300


def picture_evening(chromium: Browser, staff: Staff, language: str, options: argparse.Namespace) -> None:
    chip_mode = "counted" if options.counted or options.crowded else "dealt"
    size = max(1, options.players // (options.teams or 1))
    if options.teams:
        team_evening.create(staff, options.teams, size, language, options.awkward, options.paperless)
    elif options.paperless:
        party_evening.create(staff, language)
    else:
        evening.create(staff, options.players, language, options.awkward, chip_mode, 10 if options.crowded else 5)
    scenes = evening.uncounted_scenes(staff) if options.counted else evening.scenes(staff, options.awkward)
    scenes = evening.crowded_scenes(staff) if options.crowded else scenes
    scenes = interludes.scenes(staff, options.awkward) if options.interludes else scenes
    scenes = party_evening.scenes(staff, options.players, options.awkward) if options.paperless else scenes
    scenes = team_evening.scenes(staff, size, options.awkward) if options.teams else scenes
    if options.announced:
        interludes.announce(staff, options.awkward)
    staff.stage(partial(controls.set_theme, theme=options.theme))
    server = Server(staff, "--address", "127.0.0.1")
    views = {f"{width}": ("/", (width, height)) for width, height in browser.SIZES}
    views |= {"phone": ("/", _PHONE), "desk": (mc_path(staff.game_file), _PHONE)}
    if options.interludes:
        views["me"] = (player_passes(staff.game_file)[1].path, _PHONE)
        views |= {f"desk-{size[0]}": (mc_path(staff.game_file), size) for size in browser.SIZES[::2]}
    try:
        pages = {}
        for view, (path, (width, height)) in views.items():
            pages[view] = chromium.new_page(viewport={"width": width, "height": height})
            pages[view].goto(server.url + path)
        for number, scene in enumerate(scenes, start=1):
            pages["desk"].wait_for_timeout(_MS_TO_DRAW)
            for view, page in pages.items():
                name = f"{language}-{view}-{number:02}-{scene}.png"
                whole = options.interludes and view == "desk"
                page.screenshot(path=options.folder / name, full_page=whole, animations="disabled")
                for fault in page.evaluate(browser.LAYOUT_FAULTS) if view.isdigit() else ():
                    print(language, view, scene, fault[:120])
        for page in pages.values():
            page.close()
    finally:
        server.stop()


def picture_phones(chromium: Browser, staff: Staff, language: str, options: argparse.Namespace) -> None:
    evening.create(staff, options.players, language, awkward=True, chip_mode="counted")
    staff.stage(partial(controls.set_theme, theme=options.theme))
    player, server = staff.game.upcoming[0][0], Server(staff, "--address", "127.0.0.1")
    paths = {"me": player_passes(staff.game_file)[player].path, "count": count_path(staff.game_file), "public": "/"}
    pages = {}

    def picture(number: int, state: str, *views: str) -> None:
        pages["me", _PHONE].wait_for_timeout(_MS_TO_DRAW)
        for (view, size), page in pages.items():
            if view in views:
                name = f"{language}-{view}-{size[0]}-{number:02}-{state}.png"
                page.screenshot(path=options.folder / name, full_page=state == "on-stage")

    try:
        for size in phones.SIZES:
            phone = chromium.new_context(viewport={"width": size[0], "height": size[1]})
            for view, path in reversed(paths.items()):
                pages[view, size] = phone.new_page()
                pages[view, size].goto(server.url + path)
                if view == "public":
                    pages[view, size].locator("#code").wait_for()
                    pages[view, size].screenshot(path=options.folder / f"{language}-public-{size[0]}-00-code.png")
        for number, state in enumerate(phones.states(staff, player), start=1):
            picture(number, state, "me", *(("count", "public") if state in ("doubtful", "curtain") else ()))
            if state == "asked":
                for size in phones.SIZES:
                    pages["me", size].locator("#thumb button").click()
                    pages["count", size].locator("#people button").first.click()
                picture(number, "sheet", "me", "count")
                for size in phones.SIZES:
                    for view in ("me", "count"):
                        pages[view, size].route("**/api/claim", lambda route: route.abort())
                        pages[view, size].locator(".stepper button").last.click()
                        pages[view, size].locator("#sheet .primary").click()
                picture(number, "unsent", "me", "count")
                for page in pages.values():
                    page.evaluate(
                        "Object.keys(localStorage).filter(k => /^outbox/.test(k)).map(k => delete localStorage[k])"
                    )
        for page in pages.values():
            page.close()
    finally:
        server.stop()


def picture_host(chromium: Browser, staff: Staff, language: str, options: argparse.Namespace) -> None:
    if options.paperless:
        party_evening.create(staff, language, roster=party_evening.names(language, 16, False)[14:])
    else:
        evening.create(staff, options.players, language, options.awkward, chip_mode="counted")
    steps = partial(party_evening.host_steps, awkward=options.awkward) if options.paperless else hosting.steps
    staff.stage(partial(controls.set_theme, theme=options.theme))
    server, (width, height) = Server(staff), _HOSTS[options.host]
    try:
        page = chromium.new_page(viewport={"width": width, "height": height}, color_scheme=options.theme)
        hosting.without_the_guard(page)
        page.goto(server.url + host_path(staff.game_file))
        for number, step in enumerate(steps(staff, hosting.Thumb(page, language)), start=1):
            page.screenshot(path=options.folder / f"{language}-host-{options.host}-{number:02}-{step}.png")
        page.close()
    finally:
        server.stop()


def picture_playing(chromium: Browser, staff: Staff, language: str, options: argparse.Namespace) -> None:
    playing.create(staff, language, options.awkward)
    staff.stage(partial(controls.set_theme, theme=options.theme))
    server, (width, height) = Server(staff), hosting.SHORT

    def open_page() -> playing.Player:
        size: ViewportSize = {"width": width, "height": height}
        page = chromium.new_page(viewport=size, has_touch=True, is_mobile=True, device_scale_factor=1.5)
        hosting.without_the_guard(page)
        page.goto(f"{server.url}/join")
        return playing.Player(page, language)

    try:
        for number, (state, phone) in enumerate(playing.states(staff, server, open_page), start=1):
            name = f"{language}-play-{number:02}-{state}.png"
            phone.page.screenshot(path=options.folder / name, animations="disabled")
        phone.page.close()
    finally:
        server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int, default=20)
    parser.add_argument("--theme", choices=controls.THEMES, default="dark")
    parser.add_argument("--lang", choices=LANGUAGES, action="append")
    parser.add_argument("--awkward", action="store_true", help="the longest names and card texts")
    parser.add_argument("--counted", action="store_true", help="a game whose scores are never known")
    parser.add_argument("--crowded", action="store_true", help="ten candidates a term; needs --players 40")
    parser.add_argument("--interludes", action="store_true", help="breaks and new slips instead")
    parser.add_argument("--announced", action="store_true", help="with the event's title and a message from the MC")
    parser.add_argument("--paperless", action="store_true", help="a paperless game, on the board or with --host")
    parser.add_argument("--teams", type=int, help="the --players in this many teams, on paper or --paperless")
    parser.add_argument("--phones", action="store_true", help="the players' and helpers' pages instead")
    parser.add_argument("--host", choices=_HOSTS, help="the host's page instead, at this size")
    parser.add_argument("--playing", action="store_true", help="a player's pages in a paperless game instead")
    options = parser.parse_args()
    picture = picture_host if options.host else picture_phones if options.phones else picture_evening
    picture = picture_playing if options.playing else picture
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        for language in options.lang or LANGUAGES:
            with tempfile.TemporaryDirectory() as folder:
                picture(chromium, Staff(Path(folder)), language, options)


if __name__ == "__main__":
    main()
