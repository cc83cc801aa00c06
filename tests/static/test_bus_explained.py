"""What the bus game's pages tell a newcomer."""

from playwright.sync_api import expect

from tests.support.browser import LAYOUT_FAULTS
from tests.support.bus import SHORT_TOWN, show_exchange, skip_exchanges
from tests.support.marks import first_is_quick
from tests.support.side import ask
from tests.support.table import PHONE, TABLET, links_to
from tests.support.table_pages import READING_FAULTS, held


def play(staff, *lines):
    for line in lines:
        ask(staff, f"bus {line}")


def test_whoever_a_second_bus_takes_is_lit_and_then_boards(staff, serve, visit):
    play(staff, "new Ann Bo", "rule bus 3 5 red down --reason set", "rule move supply Bo stop 4 2 1 --reason set")
    page = held(visit, links_to(staff, serve())[0], TABLET).page
    expect(page.locator('[data-stop="4"] .road .pointer')).to_have_text(["1", "3"])
    expect(page.locator('[data-stop="4"] .boards .token.blue')).to_have_count(1)
    page.locator('[data-meaning="stop 4"]').tap(position={"x": 12, "y": 12})
    expect(page.locator(".sheet .reason")).to_have_text(["Would board bus 1", "ABWould board bus 3"])
    assert page.evaluate(LAYOUT_FAULTS) == []
    play(staff, "pass round", "pass round")
    show_exchange(staff.path, 2)
    expect(page.locator("#now")).to_contain_text("Bus 3 reaches stop 4")
    expect(page.locator(".scene .reason")).to_have_text(["ABVisible, so must board"])


def test_last_exchanges_stay_open_while_others_move_until_they_are_undone(staff, serve, visit):
    play(staff, "new Ann --bots 1", "pass round", "bots")
    server = serve()
    phone = held(visit, links_to(staff, server)[1], PHONE)
    page, start = phone.page, server.state()["revision"]
    page.locator(".replay").tap()
    phone.tap(".go-on")
    expect(page.locator("#dock .prompt")).to_contain_text("Looking back at round 1: 2 of")
    expect(page.locator("#dock .detail")).to_contain_text("waiting for you")
    heading = page.locator("#now .prose").inner_text()
    play(staff, "pass")
    # The server plays the bot's answer.
    phone.sees(start + 2)
    expect(page.locator("#now .prose")).to_have_text(heading)
    ask(staff, "undo")
    phone.sees(start + 3)
    expect(page.locator(".scene")).to_have_count(1)
    for _ in range(3):
        ask(staff, "undo")
    expect(page.locator("#masthead")).to_contain_text("Round 1 of")
    expect(page.locator(".scene")).to_have_count(0)


@first_is_quick(
    ("language", "size", "facts"),
    [
        ("en", PHONE, ["ends after round 12", "their own stops: 2, 6", "suspicious package", "fewest stops"]),
        ("ja", TABLET, ["ラウンド12で終了", "停留所2、6で降りて", "不審物", "最短の区間数"]),
    ],
)
def test_how_to_play_explains_the_ending_the_greys_and_packages(staff, serve, visit, language, size, facts):
    play(staff, "new Ann Bo --scoring distance")
    finger = held(visit, links_to(staff, serve())[1], size, language)
    finger.page.locator('[data-meaning="how_to"]').tap()
    for fact in facts:
        expect(finger.page.locator("dialog")).to_contain_text(fact)
    assert finger.page.evaluate(READING_FAULTS) == []


@first_is_quick(
    ("rounds", "rulings", "why"),
    [
        (1, [], "That was the last round"),
        (3, ["supply Ann delivered Ann", "stop 1 1 2 delivered Ann"], "One player's figures have all arrived"),
    ],
)
def test_the_board_warns_of_the_end_and_says_why_it_came(staff, serve, visit, rounds, rulings, why):
    (staff.folder / "town.toml").write_text(SHORT_TOWN.replace("rounds = 3", f"rounds = {rounds}"))
    play(staff, "new Ann Bo --town town.toml", *(f"rule move {each} --reason set" for each in rulings))
    page = visit(serve())
    expect(page.locator("#now .note")).to_have_text("Last round · Cycle 1 of 5")
    expect(page.locator('[data-stop="3"] .road')).to_have_text("no bus")
    play(staff, "pass round", "pass round")
    skip_exchanges(staff.path)
    expect(page.locator("#now .note")).to_have_text(why)
