import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import browser
from tests.support.processes import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest.fixture(scope="module")
def chromium(need):
    need(browser.find_chromium(), "Chromium (set STAFF_CHROMIUM to any Chrome)")
    with sync_playwright() as playwright:
        yield browser.launch(playwright)


@pytest.fixture
def visit(chromium):
    """Opens pages, and fails the test if any throws, breaks its policy, or asks another host for anything."""
    pages, faults = [], []

    def open_page(server, path="/", size=(1280, 720), before=None, wait_until="load", **options):
        page = chromium.new_page(viewport={"width": size[0], "height": size[1]}, **options)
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
