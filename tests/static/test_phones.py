import re
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from staff.election.board import controls
from staff.election.claims.table import ClaimReader, accept_claims
from staff.election.decks import built_in_deck
from staff.election.phones.links import count_path, player_passes
from staff.election.rules import enactment
from staff.election.rules import entries as e
from tests.support import evening, phones
from tests.support.accessibility import violations
from tests.support.games import DECK, ENVELOPE, chips
from tests.support.processes import until

PHONE, SMALL_PHONE = phones.SIZES
SIDEWAYS = (667, 375)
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
    page.get_by_label("Type the code").fill(player_passes(staff.game_file)[player].printed_code.lower())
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
    assert accept_claims(staff.game_file).game.players[player].holding.chips == chips(red=3, blue=7)
    expect(page.locator("#hero")).to_contain_text("100At today's prices")

    staff.open(("up", "idle"), ("crash", "idle"), staff.game.upcoming[0])
    expect(page.locator(".gain")).to_have_text(["+30", "−75"])
    expect(page.locator("#cue")).to_contain_text("You are next")
    desk = visit(server, staff.json("links")["mc"], PHONE, **TOUCH)
    desk.get_by_label("Figures on ballots").select_option("Never")
    expect(page.locator(".gain")).to_have_count(0)

    tap(page, "日本語")
    page.goto(server.url)
    page.get_by_role("link", name="開く").tap()
    expect(page.locator("#cue")).to_contain_text("次はあなたの番です")


def test_a_pledges_bullet_stands_beside_its_text_and_is_no_list_marker(staff, serve, visit):
    """WebKit would put a marker inside the clamped text, and cut it off."""
    staff.create()
    staff.open()
    page = visit(serve(), player_passes(staff.game_file)[7].path, PHONE, **TOUCH)
    bullet, indent = page.locator(".pledges p").first.evaluate(
        "p => [getComputedStyle(p, '::before').content, p.firstChild.offsetLeft - p.offsetLeft]"
    )
    assert bullet == '"•"' and indent > 8


@pytest.mark.long
def test_a_report_made_offline_is_kept_and_sent_when_the_network_or_the_server_is_back(staff, serve, visit):
    staff.create()
    staff.record(e.EndEarly())
    server = serve("--address", "127.0.0.1")
    board, page = visit(server), visit(server, player_passes(staff.game_file)[7].path, PHONE, **TOUCH)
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
    assert accept_claims(staff.game_file).game.players[7].holding.chips == chips(red=9, green=1)
    expect(board.locator(".tiles .counted")).to_have_text("7P7✓")


def test_two_helpers_count_at_once_and_an_unsent_count_outlives_a_replaced_link(staff, serve, visit):
    staff.create()
    staff.record(e.EndEarly())
    server = serve()
    first, second = (visit(server, count_path(staff.game_file), PHONE, **TOUCH) for _ in range(2))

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
    path = count_path(staff.game_file, renew=True)
    expect(first.locator("main")).to_contain_text("no longer works")
    expect(first.locator("#people")).to_be_hidden()
    second.unroute("**/api/claim")
    second.goto(server.url + path)
    expect(second.locator("#progress")).to_contain_text("3 / 20")
    expect(second.locator("#people li")).to_have_count(17)
    tap(second, "Everyone")
    expect(second.locator("#people .sent")).to_have_count(3)
    game = accept_claims(staff.game_file).game
    assert [p.number for p in game.remaining if p.holding.chips == chips(red=10)] == [3, 4, 12]


def claims(staff):
    reader = ClaimReader(staff.game_file)
    reader.read()
    return {player: review.claim for player, review in reader.reviews.items()}


def stop_the_clock(page):
    page.clock.install(time=time.time() - 60)
    page.clock.pause_at(time.time())


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.long
def test_no_control_acts_because_it_came_under_a_finger(staff, serve, visit):
    def double_tap(page, control, ms):
        page.clock.run_for(500)
        spot = middle(control)
        page.touchscreen.tap(*spot)
        page.clock.run_for(ms)
        page.touchscreen.tap(*spot)

    staff.create(dealt=True)
    staff.record(e.Levy(1), e.EndEarly())
    server = serve()
    page = visit(server, player_passes(staff.game_file)[7].path, PHONE, before=stop_the_clock, **TOUCH)
    sheet, report, red = page.locator("#sheet"), page.locator("#thumb button"), page.get_by_role("textbox", name="Red")
    expect(report).to_be_visible()
    for ms in (60, 200):
        double_tap(page, report, ms)
        expect(sheet).to_be_visible()
        double_tap(page, page.get_by_role("button", name="Red: one more"), ms)
        expect(red).to_have_value("6")
        double_tap(page, page.get_by_role("button", name="Cancel"), ms)
        expect(sheet).to_be_hidden()
    # Keys need not wait.
    page.clock.run_for(500)
    report.tap()
    expect(sheet).to_be_visible()
    assert claims(staff) == {}
    page.locator("#sheet .primary").press("Enter")
    assert until(lambda: claims(staff))[7].chips == ENVELOPE

    # When somebody else's count takes a row away, those below move up, and those above are merely redrawn.
    helper = visit(server, count_path(staff.game_file), PHONE, before=stop_the_clock, **TOUCH)
    rows = helper.locator("#people button")
    expect(rows).to_have_count(20)
    helper.clock.run_for(500)
    above, below = middle(rows.nth(0)), middle(rows.nth(2))
    phones.claim(staff, 3, chips(red=3, green=3, white=3))
    expect(rows).to_have_count(19)
    helper.touchscreen.tap(*below)
    helper.touchscreen.tap(*above)
    expect(helper.locator("#sheet h2")).to_have_text("1P1")


@pytest.mark.long
def test_what_is_typed_is_neither_misread_nor_lost(staff, serve, visit):
    staff.create(names=["3M", *(f"P{number}" for number in range(2, 21))])
    server = serve()
    page = visit(server, "/me", SIDEWAYS, **TOUCH)
    page.locator("#code").fill("AAA AAA")
    tap(page, "Open")
    expect(page.locator(".problem")).to_contain_text("nobody's code")
    tap(page, "日本語")
    expect(page.locator(".problem")).to_contain_text("コードが違います")
    expect(page.locator("#code")).to_have_value("AAA AAA")

    page.goto(server.url + count_path(staff.game_file))
    search = page.get_by_role("searchbox")
    for typed, name in [*((each, "P7") for each in ("#7", "＃７", "07", "No. 7", "7番", "#7 P7")), ("3m", "3M")]:
        search.fill("nobody")
        expect(page.locator("#people .empty")).to_be_visible()
        search.fill(typed)
        expect(page.locator("#people .who")).to_have_text([name])
    tap(page, "English")
    expect(page.get_by_placeholder("Find a number")).to_have_value("3m")

    search.press("Enter")
    red, send = page.get_by_role("textbox", name="Red"), page.locator("#sheet .primary")
    for control in (red, page.get_by_role("textbox", name="Pink"), send):
        expect(control).to_be_in_viewport(ratio=1)
    page.get_by_role("textbox", name="Blue").fill("2")
    for typed in ("1.5", "1,5", "-3", "1 5", "2x", "12345"):
        red.clear()
        red.press_sequentially(typed)
        red.blur()
        expect(red).to_have_value(typed)
        expect(send).to_be_disabled()
        expect(page.locator("#sheet .problem")).to_have_text("Red: type a whole number, 0 to 9999.")
    red.fill(" ８")
    tap(page, "Send")
    assert until(lambda: claims(staff))[1].chips == chips(red=8, blue=2)


def test_a_page_says_only_what_is_true_of_its_player_now(staff, serve, visit):
    evening.create(staff, 20, "en", awkward=True, chip_mode="counted")
    server, passes = serve(), player_passes(staff.game_file)
    page, gone = (visit(server, passes[player].path, PHONE) for player in (7, 8))
    phones.claim(staff, 7, chips(red=13), "helper")
    expect(page.locator("#report")).to_contain_text("Take your chips to the scribe")
    phones.claim(staff, 7, ENVELOPE, "helper")
    expect(page.locator("#report")).to_contain_text("once the scribe accepts it")

    staff.open(("31", "51"), ("long-card-id", "91"))
    staff.record(e.Pledge(1, 3, ("12", "13")))
    expect(page.locator(".gain")).to_have_text(["−40 to ±0", "±0 to +30plus staff's ruling", "−2"])
    expect(gone.locator("#advice")).to_contain_text("Report your chips")
    staff.count()
    expect(page.locator("#advice h2")).to_contain_text("The winners, and your score")
    expect(page.locator(".gain")).to_have_count(1)

    staff.stage(controls.freeze)
    staff.record(e.SetPresence((8,), "left"))
    expect(gone.locator("#hero")).to_contain_text("Your chips were not countedRank–Unranked: you left")
    expect(gone.locator("#advice")).not_to_contain_text("Report your chips")
    expect(page.locator("#hero")).to_contain_text("Under wraps")


def test_the_advice_on_a_phone_is_what_its_score_then_does(staff, serve, visit):
    staff.create(deck=(*DECK, *built_in_deck(24)))
    staff.record(e.CountChips(7, (4, 0, 1, 2, 3, 0)))
    staff.play(("71", "idle"))
    staff.open(("37", "98"))
    staff("board", "advice", "on")
    page = visit(serve(), player_passes(staff.game_file)[7].path, PHONE)
    expect(page.locator(".gain").first).to_have_text("−32")
    before = int(page.locator(".score").inner_text())
    staff.count()
    expect(page.locator(".gain")).to_have_text(["−24"])
    staff.record(enactment.plan(staff.game)[0])
    expect(page.locator(".score")).to_have_text(str(before - 24))


@pytest.mark.long
def test_a_count_that_waits_is_dated_by_the_servers_clock_whatever_the_phones_does(staff, serve, visit):
    def set_clock(seconds):
        """As a person or the network sets it: the stopwatch takes no notice."""
        page.evaluate("seconds => { window.clockError = seconds * 1000 }", seconds)

    staff.create()
    server = serve()
    wrong_clock = "window.clockError = 9e6; { const real = Date.now; Date.now = () => real() + clockError }"
    page = visit(
        server, count_path(staff.game_file), PHONE, before=lambda page: page.add_init_script(wrong_clock), **TOUCH
    )
    # By player: how far out the phone's clock is at the count, and when the network is back.
    for player, (at_count, at_sending) in {1: (9000, 0), 2: (0, 0), 3: (20000, 20000), 4: (9000, 9000)}.items():
        expect(page.locator("#people .missing")).to_have_count(21 - player)
        page.route("**/api/*", lambda route: route.abort())
        set_clock(at_count)
        page.get_by_role("searchbox").fill(str(player))
        page.get_by_role("searchbox").press("Enter")
        page.get_by_role("textbox", name="Red").fill("10")
        before = time.time()
        page.locator("#sheet .primary").press("Enter")
        after = time.time()
        expect(page.locator("#alert")).to_contain_text("Not sent: 1")
        set_clock(at_sending)
        page.unroute("**/api/*")
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.locator("#alert")).to_be_empty()
        # The server's time reaches a page a little late, so a count may be dated a little early.
        assert before - 30 < claims(staff)[player].made < after + 0.1, player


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


@pytest.mark.long
@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ja", "light")])
def test_every_state_fits_a_small_phone_and_axe_finds_nothing(staff, serve, visit, language, theme):
    def check(page, state):
        assert page.evaluate(THUMB_FAULTS) == [], state
        assert not (report := violations(page)), f"{state}: {report}"

    evening.create(staff, 20, language, awkward=True, chip_mode="counted")
    staff.stage(partial(controls.set_theme, theme=theme))
    player, server = staff.game.upcoming[0][0], serve()
    open_page = partial(visit, server, size=SMALL_PHONE, bypass_csp=True, reduced_motion="reduce")
    page = open_page(player_passes(staff.game_file)[player].path)
    for state in phones.states(staff, player):
        expect(page.locator(SIGNS[state]).first).to_be_visible()
        check(page, state)
        if state == "doubtful":
            public, helper = open_page("/"), open_page(count_path(staff.game_file))
            expect(public.locator("#code")).to_be_in_viewport()
            check(public, "public")
            expect(helper.locator("#people .doubtful")).to_be_visible()
            check(helper, "counting")
            helper.locator("#people .doubtful").click()
            for control in (helper.locator(".stepper").first, helper.locator("#sheet .primary")):
                expect(control).to_be_in_viewport(ratio=1)
            check(helper, "steppers")
