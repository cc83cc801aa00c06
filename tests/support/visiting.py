"""The fixtures of tests that open a page."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browser
from tests.support.processes import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)
_running, _launched = ExitStack(), []


@pytest.fixture
def chromium(need):
    """One serves every test in a row that wants it."""
    need(browser.find_chromium(), "Chromium (set STAFF_CHROMIUM to any Chrome)")
    if not _launched:
        _launched.append(browser.launch(_running.enter_context(sync_playwright()), takes_pictures=False))
    yield _launched[0]
    for context in _launched[0].contexts:
        context.close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        # Playwright keeps an event loop running, beside which no other test could start one.
        if nextitem is None or "chromium" not in nextitem.fixturenames:
            _launched.clear()
            _running.close()


@pytest.fixture
def visit(chromium):
    """Opens pages, and fails the test if any throws, breaks its policy, or asks another host for anything."""
    pages, faults = [], []

    def open_page(server, path="/", size=(1280, 720), before=None, wait_until="load", **options):
        page = chromium.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.frames_received = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: page.frames_received.append(frame))
        )
        if before:
            before(page)
        page.goto(server.url + path, wait_until=wait_until)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
