"""A phone's page in Chromium: loading, losing a file, and waking."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.benchmarks.timing import Figure, ms, new_staff, timed
from staff.election.rules import entries as e
from tests.support import browser
from tests.support.processes import Server, Staff, until
from tests.support.relay import CUT, HANG, PASS, Relay

_ASLEEP_SECONDS = 40


def measure(folder: Path) -> Iterator[Figure]:
    staff = new_staff(folder / "game", 40)
    with closing(Relay()) as relay, sync_playwright() as playwright:
        relay.server = Server(staff, "--public-url", relay.url)
        try:
            chromium = browser.launch(playwright)
            yield _second_load(chromium, relay)
            yield _lost_file(chromium, relay, CUT, "fails", 3)
            yield _lost_file(chromium, relay, HANG, "hangs", 10)
            yield from _waking(chromium, relay, staff)
        finally:
            relay.server.stop()


def _phone(chromium: Browser) -> Page:
    return chromium.new_page(viewport={"width": 390, "height": 844})


def _load(page: Page, relay: Relay) -> int:
    """The number of requests that it took."""
    before = len(relay.requests)
    page.goto(f"{relay.url}/{relay.server.room}", wait_until="commit")
    page.wait_for_selector("#stage[data-revision]", state="attached")
    page.wait_for_selector("#loading", state="detached")
    return len(relay.requests) - before


def _second_load(chromium: Browser, relay: Relay) -> Figure:
    with closing(_phone(chromium)) as page:
        first, second = _load(page, relay), _load(page, relay)
    return Figure(
        "Requests in a page's second load, against its first", str(second), str(first), "at most 5", second <= 5
    )


def _lost_file(chromium: Browser, relay: Relay, fate: str, verb: str, most: int) -> Figure:
    with closing(_phone(chromium)) as page:
        usual = timed(lambda: _load(page, relay))
    fates = [fate]
    relay.fate = lambda line: fates.pop() if fates and line.endswith("board.js") else PASS
    with closing(_phone(chromium)) as page:
        took = timed(lambda: _load(page, relay))
    what = f"A first load in which one request {verb}, against a clean one"
    return Figure(what, ms(took), ms(usual), f"at most {most} s more", took - usual <= most)


def _waking(chromium: Browser, relay: Relay, staff: Staff) -> Iterator[Figure]:
    """The worst sleep: the page's scripts stop, its connection dies without a sign, and no event tells it of waking."""
    page = _phone(chromium)
    _load(page, relay)
    debugger = page.context.new_cdp_session(page)
    debugger.send("Debugger.enable")
    for fate, outcome in ((PASS, "is current"), (HANG, "says that it has no network")):
        debugger.send("Debugger.pause")
        time.sleep(_ASLEEP_SECONDS)
        relay.go_silent()
        relay.fate = lambda line, fate=fate: fate
        staff.record(e.Adjust("the quiz", 7, e.Goods(cash=1)))
        sign = f"#stage[data-revision='{staff.game_file.history.revision}']" if fate == PASS else ".live.off"
        woke = time.perf_counter()
        debugger.send("Debugger.resume")
        until(page.locator(sign).count)
        took = time.perf_counter() - woke
        yield Figure(f"Until a page woken after {_ASLEEP_SECONDS} s {outcome}", ms(took), "", "under 2 s", took < 2)
