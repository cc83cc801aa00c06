import re
from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from staff.desk.claims import accept_claims
from staff.desk.passes import count_path, player_passes
from staff.election import entries as e
from staff.views import controls
from tests.support import evening, phones
from tests.support.games import chips

PHONE, SMALL_PHONE = phones.SIZES
TOUCH = {"has_touch": True, "is_mobile": True}
# Whatever makes the page scroll sideways, and any control too small for a thumb.
THUMB_FAULTS = """() => [
  ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
  ...[...document.querySelectorAll("button, input, a")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 40)
    .map((each) => each.outerHTML),
]"""


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=re.compile(f"^{name}")).tap()


def test_a_player_types_their_code_reports_and_follows_their_stake(staff, serve, visit):
    staff.create(names=["<b>Ada</b>"] * 20)
    player, server = staff.game.upcoming[1][0], serve()
    page = visit(server, "/", PHONE, **TOUCH)
    page.get_by_label("Type the code").fill("AAA AAA")
    tap(page, "Open")
    expect(page.locator(".problem")).to_contain_text("nobody's code")
    page.get_by_label("Type the code").fill(player_passes(staff.desk)[player].printed_code.lower())
    tap(page, "Open")
    expect(page.locator("#hero h2")).to_have_text(f"{player}<b>Ada</b>")

    tap(page, "Report my chips")
    tap(page, "Red: one more", 4)
    tap(page, "Red: one fewer")
    tap(page, "Pink: one fewer")
    page.get_by_role("textbox", name="Blue").fill("７")
    tap(page, "Send")
    expect(page.locator("#report")).to_contain_text("Report received")
    expect(page.locator("#hero")).to_contain_text("100As reported")
    assert accept_claims(staff.desk).game.players[player].holding.chips == chips(red=3, blue=7)
    expect(page.locator("#hero")).to_contain_text("100At today's prices")

    staff.open(("up", "idle"), ("crash", "idle"), staff.game.upcoming[0])
    expect(page.locator(".gain")).to_have_text(["+30", "−75"])
    expect(page.locator("#cue")).to_contain_text("You are next")
    desk = visit(server, staff.json("links")["mc"], PHONE, **TOUCH)
    tap(desk, "Turn off phones' advice")
    expect(page.locator(".gain")).to_have_count(0)

    tap(page, "日本語")
    page.goto(server.url)
    page.get_by_role("link", name="開く").tap()
    expect(page.locator("#cue")).to_contain_text("次はあなたの番です")


def test_a_report_made_offline_is_kept_and_sent_when_the_network_or_the_server_is_back(staff, serve, visit):
    staff.create()
    staff.record(e.EndEarly())
    server = serve("--address", "127.0.0.1")
    board, page = visit(server), visit(server, player_passes(staff.desk)[7].path, PHONE, **TOUCH)
    expect(page.locator("#report")).to_contain_text("Count your chips now")
    expect(board.locator(".tally .qr")).to_be_visible()
    page.context.set_offline(True)
    tap(page, "Report my chips")
    page.get_by_role("textbox", name="Red").fill("10")
    tap(page, "Send")
    expect(page.locator("#report")).to_contain_text("Not sent yet")
    expect(board.locator(".legend")).to_contain_text("20 missing0 reported")
    page.context.set_offline(False)
    expect(page.locator("#report")).to_contain_text("Report received")
    expect(board.locator(".legend")).to_contain_text("19 missing1 reported")
    assert not any('"red":10,"yellow":0' in frame or "[10,0," in frame for frame in board.frames_received)

    server.stop()
    tap(page, "Report again")
    tap(page, "Red: one fewer")
    tap(page, "Green: one more")
    tap(page, "Send")
    expect(page.locator("#alert")).to_contain_text("not sent")
    page.goto("about:blank")
    page.goto(serve(port=server.port).url + "/me")
    expect(page.locator("#report")).to_contain_text("Report received")
    expect(page.locator("#report .handful b")).to_have_text(["9", "1"])
    assert accept_claims(staff.desk).game.players[7].holding.chips == chips(red=9, green=1)
    expect(board.locator(".tiles .counted")).to_have_text("7P7✓")


def test_two_helpers_count_at_once_and_an_unsent_count_outlives_a_replaced_link(staff, serve, visit):
    staff.create()
    staff.record(e.EndEarly())
    server = serve()
    first, second = (visit(server, count_path(staff.desk), PHONE, **TOUCH) for _ in range(2))

    def count(page, player, red):
        page.get_by_role("searchbox").fill(str(player))
        page.get_by_role("searchbox").press("Enter")
        expect(page.locator("#sheet h2")).to_have_text(f"{player}P{player}")
        page.get_by_role("textbox", name="Red").fill(str(red))
        tap(page, "Send")

    count(first, 12, 10)
    count(second, 3, 11)
    expect(first.locator(".doubtful")).to_have_text("3P3Recount")
    expect(second.locator("#people li")).to_have_count(19)
    second.route("**/api/claim", lambda route: route.abort())
    count(second, 3, 10)
    count(second, 4, 10)
    expect(second.locator("#alert")).to_contain_text("Not sent: 2")
    path = count_path(staff.desk, renew=True)
    expect(first.locator("main")).to_contain_text("no longer works")
    expect(first.locator("#people")).to_be_hidden()
    second.unroute("**/api/claim")
    second.goto(server.url + path)
    expect(second.locator("#progress")).to_contain_text("3 / 20")
    expect(second.locator("#people li")).to_have_count(17)
    tap(second, "Everyone")
    expect(second.locator("#people .sent")).to_have_count(3)
    game = accept_claims(staff.desk).game
    assert [p.number for p in game.remaining if p.holding.chips == chips(red=10)] == [3, 4, 12]


SIGNS = {
    "invited": ".report.invited",
    "claimed": ".report.match",
    "speeches": ".gain",
    "on-stage": "#terms .now",
    "asked": ".report.asked",
    "doubtful": ".report.doubtful",
    "rejected": ".report.rejected",
    "counted": ".report.counted",
    "curtain": "#report:empty ~ #laws",
    "revealed": ".rank:not(:has-text('?'))",
    "replaced": "#code",
}


@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ja", "light")])
def test_every_state_fits_a_small_phone_and_axe_finds_nothing(staff, serve, visit, language, theme):
    def check(page, state):
        assert page.evaluate(THUMB_FAULTS) == [], state
        results = Axe().run(page)
        assert results.violations_count == 0, f"{state}: {results.generate_report()}"

    evening.create(staff, 20, language, awkward=True, chip_mode="counted")
    staff.stage(partial(controls.set_theme, theme=theme))
    player, server = staff.game.upcoming[0][0], serve()
    open_page = partial(visit, server, size=SMALL_PHONE, bypass_csp=True, reduced_motion="reduce")
    page = open_page(player_passes(staff.desk)[player].path)
    for state in phones.states(staff, player):
        expect(page.locator(SIGNS[state]).first).to_be_visible()
        check(page, state)
        if state == "doubtful":
            public, helper = open_page("/"), open_page(count_path(staff.desk))
            expect(public.locator("#code")).to_be_in_viewport()
            check(public, "public")
            expect(helper.locator("#people .doubtful")).to_be_visible()
            check(helper, "counting")
            helper.locator("#people .doubtful").click()
            for control in (helper.locator(".stepper").first, helper.locator("#sheet .primary")):
                expect(control).to_be_in_viewport(ratio=1)
            check(helper, "steppers")
