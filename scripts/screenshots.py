"""Picture every scene of the board and the MC's desk: `.venv/bin/python -m scripts.screenshots FOLDER`."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from staff.desk.stage import mc_path
from staff.text import LANGUAGES
from staff.views import controls
from tests.support import browser, evening
from tests.support.processes import Server, Staff

_PHONE = (390, 844)
_MS_TO_DRAW = 300


def picture_evening(chromium: Browser, staff: Staff, language: str, options: argparse.Namespace) -> None:
    evening.create(staff, options.players, language, options.awkward, "counted" if options.counted else "dealt")
    scenes = evening.uncounted_scenes(staff) if options.counted else evening.scenes(staff, options.awkward)
    staff.stage(partial(controls.set_theme, theme=options.theme))
    server = Server(staff, "--address", "127.0.0.1")
    views = {f"{width}": ("/", (width, height)) for width, height in browser.SIZES}
    views |= {"phone": ("/", _PHONE), "desk": (mc_path(staff.desk), _PHONE)}
    try:
        pages = {}
        for view, (path, (width, height)) in views.items():
            pages[view] = chromium.new_page(viewport={"width": width, "height": height})
            pages[view].goto(server.url + path)
        for number, scene in enumerate(scenes, start=1):
            pages["desk"].wait_for_timeout(_MS_TO_DRAW)
            for view, page in pages.items():
                page.screenshot(path=options.folder / f"{language}-{view}-{number:02}-{scene}.png")
                for fault in page.evaluate(browser.LAYOUT_FAULTS) if view.isdigit() else ():
                    print(language, view, scene, fault[:120])
        for page in pages.values():
            page.close()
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
    options = parser.parse_args()
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        for language in options.lang or LANGUAGES:
            with tempfile.TemporaryDirectory() as folder:
                picture_evening(chromium, Staff(Path(folder)), language, options)


if __name__ == "__main__":
    main()
