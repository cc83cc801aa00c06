"""No page is ever blank."""

import re

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from staff_server.pages import OLDEST_BROWSERS
from tests.support import party
from tests.support.marks import first_is_quick
from tests.support.processes import until
from tests.support.relay import CUT, HANG, PASS


def drawn(page):
    expect(page.locator("header h1")).to_be_visible()
    expect(page.locator("#loading")).to_have_count(0)


def says(page, *phrases):
    for phrase in phrases:
        expect(page.locator("#loading")).to_contain_text(phrase, use_inner_text=True)


def every_page(staff):
    links = staff.json("links")
    return links["room"], links["mc"], links["count"], links["players"]["1"]


def test_every_page_speaks_with_nothing_but_its_html(staff, relayed, visit):
    staff.create()
    relay = relayed()
    relay.fate = lambda line: HANG if "/v/" in line else PASS
    for path in every_page(staff):
        page = visit(relay, path, wait_until="commit")
        says(page, "Loading…", "読み込んでいます")
        # A stylesheet that is awaited in the head would stop the browser from painting at all.
        page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")


def test_a_browser_without_javascript_is_told_so(staff, serve, visit):
    staff.create()
    page = visit(serve(), java_script_enabled=False)
    expect(page.locator("#loading noscript b")).to_have_text(
        ["JavaScript is turned off", "JavaScript が無効になっています"]
    )
    expect(page.locator("#loading noscript b").first).to_be_visible()
    expect(page.locator("#loading-waiting")).to_be_hidden()


@first_is_quick(
    ("lost", "fate"),
    [("board.js", CUT), ("board.css", CUT), ("board.js", HANG), ("board.css", HANG)],
)
def test_a_page_that_loses_a_request_says_so_and_recovers(staff, relayed, visit, lost, fate):
    staff.create()
    relay = relayed()
    relay.fate = lambda line: fate if line.endswith(lost) else PASS
    page = visit(relay, f"/{relay.server.room}", before=lambda page: page.clock.install(), wait_until="commit")
    until(lambda: page.locator("#loading-trying").is_visible() or page.clock.run_for(500))
    says(page, "keeps trying", "自動で接続")
    relay.fate = lambda line: PASS
    drawn(page)
    assert page.evaluate("[...document.styleSheets].every((sheet) => sheet.cssRules.length)")


def test_the_way_in_needs_one_request_and_is_loaded_again_if_it_is_cut_short(staff, serve, visit):
    party.create(staff)
    server, complaints = serve(), []

    def cut_short(page):
        page.clock.install()
        page.route("**/join", lambda route: route.fulfill(content_type="text/html", body=route.fetch().body()[:20_000]))

    page = visit(server, "/join", before=cut_short)
    page.unroute_all()
    until(lambda: page.locator("#loading-trying").is_visible() or page.clock.run_for(500))
    drawn(page)
    # With nothing else to be had, it is still drawn.
    page.route("**", lambda route: route.continue_() if route.request.resource_type == "document" else None)
    page.on("console", lambda message: complaints.append(message.text))
    page.reload()
    expect(page.get_by_label("Your name")).to_be_visible()
    assert complaints == []


@pytest.mark.long
def test_a_second_load_takes_at_most_five_requests_even_by_polling(staff, relayed, visit):
    staff.create()
    relay = relayed()
    for path, fate in zip(every_page(staff), (CUT, PASS, PASS, CUT), strict=True):
        relay.fate = lambda line, fate=fate: fate if "websocket" in line else PASS
        page = visit(relay, path)
        drawn(page)
        page.goto("about:blank")
        before = len(relay.requests)
        page.goto(relay.url + path)
        drawn(page)
        # The first load's last request may arrive after it has closed.
        closed = set(re.findall(r"sid=[\w-]+", " ".join(relay.requests[:before])))
        again = [line for line in relay.requests[before:] if not any(sid in line for sid in closed)]
        assert [line for line in again if "/socket.io/" not in line] == [f"GET {path}"]
        # After the handshake and the first poll, each poll waits for news, and is no part of loading.
        polls = [line for line in again if line.startswith("GET") and "polling" in line]
        assert len(again) - len(polls[2:]) <= 5, again


def test_an_open_page_reloads_when_the_server_has_other_files(staff, relayed, visit):
    staff.create()
    relay = relayed()

    def from_before_an_upgrade(page):
        def rename(route):
            answer = route.fetch()
            route.fulfill(response=answer, body=re.sub(r"/v/\w+/", "/v/earlier/", answer.text()))

        page.route(f"{relay.url}/{relay.server.room}", rename, times=1)

    page = visit(relay, f"/{relay.server.room}", before=from_before_an_upgrade)
    drawn(page)
    assert "/v/earlier/" not in page.content()
    assert "GET /v/earlier/static/built/board.js" in relay.requests


@first_is_quick("lacking", ["delete AbortSignal.timeout", "CSS.supports = (what) => !what.includes(':has')"])
def test_an_old_browser_is_told_which_will_do_and_may_try_anyway(staff, serve, visit, lacking):
    staff.create()
    page = visit(serve(), before=lambda page: page.add_init_script(lacking))
    says(page, "too old", "ブラウザーが古すぎ", *OLDEST_BROWSERS)
    page.get_by_role("button", name="Try it anyway").click()
    drawn(page)
    staff.record(e.EndEarly())
    expect(page.locator("#stage")).to_have_attribute("data-scene", "tally")
