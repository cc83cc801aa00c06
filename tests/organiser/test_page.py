"""The organiser's page, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from staff.journal.backups import back_up
from tests.support.accessibility import violations
from tests.support.browser import in_a_wide_font
from tests.support.organiser import NAMES, SHARED, SIGN_UPS, Mouse, answers, fetch, game_in, upload
from tests.support.processes import until

LAPTOP = (1366, 680)
# What is wider than its place, or worded for a program or a terminal.
_FAULTS = r"""() => [
  ...[...document.querySelectorAll("html, header, main :is(a, button, label, label > span, p, h1, h3, legend)")]
    .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
    .map((each) => `too wide: ${each.textContent.slice(0, 40)}`),
  ...(document.body.innerText.match(/`|undefined|\bnull\b|\bfalse\b|\{\w+\}|\s--[a-z]+/g) ?? []),
]"""
_DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def page(organiser, visit):
    return visit(organiser, organiser.path, LAPTOP)


def test_a_lobby_takes_three_clicks_and_a_double_click_makes_one_game(organiser, page):
    mouse = Mouse(page)
    mouse.click(".tile.first")
    page.get_by_role("button", name="Create").dblclick()
    mouse.clicks += 1
    board = mouse.opens("#start")
    expect(board.locator("body")).to_contain_text(f"{SHARED}:")
    expect(page.get_by_role("img", name="The host's code")).to_be_visible()
    assert mouse.clicks == 3 and answers(page.locator("figcaption").inner_text())
    assert [game["is_running"] for game in organiser.games.values()] == [True]

    mouse.click("#stop")
    expect(page.locator("#start")).to_be_focused()
    assert not answers(board.url)


def test_a_saved_copy_carries_on_in_another_laptops_folder(staff, organiser, page, open_folder, tmp_path):
    staff("new", "--players", 20)
    staff("term", "open")
    links = staff.json("links")
    page.get_by_role("link", name="Carry on").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a copy").click()
    name = download.value.suggested_filename
    download.value.save_as(tmp_path / "other" / name)
    other = game_in(tmp_path / "other", name)
    assert open_folder(other.folder).games[name]["progress"] == organiser.games["game.staff"]["progress"]
    assert (other.game, other.json("--game", name, "links")) == (staff.game, links)

    staff.path.write_bytes(staff.path.read_bytes()[:5000])
    expect(page.locator("#copy")).to_have_count(0)
    assert "damaged" in organiser.refusal("/copy.staff", game="game.staff")


@pytest.mark.long
def test_sheets_from_a_roster_take_seven_clicks_with_a_time_and_the_pdf_in_hand(organiser, page):
    mouse = Mouse(page)
    mouse.click(".tile.first")
    mouse.click("#how-sheets")
    mouse.chooses_file("#roster-file", SIGN_UPS)
    expect(page.locator(".tick:not(:has(:checked))")).to_have_text(re.compile("Carmen Ortiz.*Cancelled"))
    mouse.click("#time-120")
    mouse.click(".dock button")
    # A browser that cannot show a PDF saves it.
    with page.context.expect_event("response", lambda each: "/papers/02-sheets.pdf" in each.url) as opened:
        mouse.click("a.paper[id='02-sheets.pdf']")
    assert mouse.clicks == 7 and opened.value.headers["content-type"] == "application/pdf"
    expect(page.locator("a.paper").first).to_contain_text("What to bring")
    ((name, game),) = organiser.games.items()
    assert (game["way"], game["people"], game_in(organiser.folder, name).game.setup.minutes) == ("sheets", 13, 120)


def test_a_dropped_roster_is_mended_by_keyboard_and_its_names_stay_text(organiser, page):
    markup = "<img src=x onerror=alert(1)>"
    page.get_by_role("link", name="New evening").press("Enter")
    expect(page.get_by_role("heading", name="New evening")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#how-sheets")).to_be_focused()
    page.evaluate(_DROP, ["<b>.csv", SIGN_UPS.replace("Cancelled", "Maybe").replace(NAMES[0], markup)])
    # The reader takes so odd a name for a second heading.
    page.get_by_label("The first person is in").select_option("2")
    expect(page.get_by_role("button", name="Read it afresh")).to_be_visible()
    expect(page.locator(".asking")).to_contain_text("<b>.csv, row 4")
    page.get_by_role("button", name="Create").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="They play")).to_be_focused()
    page.get_by_role("button", name="Leave them out").press("Enter")
    expect(page.locator(".count")).to_have_text("13 of 14 play")
    for name, count in ((NAMES[2], 14), (NAMES[1], 13)):
        page.get_by_role("checkbox", name=name).press("Space")
        expect(page.locator(".count")).to_have_text(f"{count} of 14 play")
        expect(page.get_by_role("checkbox", name=name)).to_be_focused()
    page.locator("summary").press("Enter")
    page.locator("#title").fill(markup)

    page.get_by_role("button", name="日本語").press("Enter")
    expect(page.locator(".count")).to_have_text("14人中13人が参加")
    page.get_by_role("button", name="作成").press("Enter")
    expect(page.locator("h1")).to_have_text(markup)
    game = game_in(organiser.folder, *organiser.games).game
    assert [each.name for each in game.remaining] == [markup, *NAMES[2:]] and game.setup.language == "ja"
    assert not page.locator("main img").count()


def test_it_follows_the_browsers_language_unless_the_command_names_one(open_folder, visit):
    for flags, heading in (((), "何で遊びますか？"), (("--lang", "en"), "What shall we play?")):
        organiser = open_folder(*flags)
        page = visit(organiser, organiser.path, locale="ja-JP")
        expect(page.locator("h1")).to_have_text(heading)
        organiser.stop()
    expect(page.locator("#closed")).to_contain_text("Nothing is lost")


def test_a_lost_game_is_restored_from_the_list(staff, organiser, page):
    (staff.folder / organiser.create(way="kit", players="12", title="March")).unlink()
    page.reload()
    expect(page.locator(".trouble")).to_contain_text("is gone")
    page.get_by_role("link", name="Restore").click()
    expect(page.locator(".side")).to_contain_text(["It cannot be opened", "Before term 1 of 5"])
    page.locator("#restore").click()
    expect(page.locator("h1")).to_have_text("March")
    page.get_by_role("link", name="Carry on").click()
    expect(page.locator("#start")).to_be_visible()


def test_the_check_says_when_a_phone_gets_through_and_closes_when_it_is_left(organiser, visit):
    page = visit(organiser, f"{organiser.path}#/check", user_agent="Mozilla/5.0 (Windows NT 10.0)")
    expect(page.locator(".advice")).to_contain_text("Allow an app through firewall")
    expect(page.locator(".verdict")).to_contain_text("Scan this")
    url = page.locator("figcaption").inner_text()
    fetch(url)
    expect(page.locator(".verdict")).to_contain_text("A phone got through")
    page.get_by_role("link", name="Games").click()
    until(lambda: not answers(url))


@pytest.mark.long
@pytest.mark.parametrize(("language", "size"), [("en", (1024, 640)), ("ja", LAPTOP)])
def test_every_screen_fits_and_passes_axe(staff, organiser, visit, language, size):
    roster = {"file": upload("\n".join(NAMES))}
    done = organiser.create(way="sheets", roster=roster, title="W" * 60)
    game_in(staff.folder, done).play_bots()
    back_up(staff.folder / done, "finish")
    (staff.folder / "damaged.staff").write_text("lost")
    organiser.start(lobby := organiser.create())
    page = visit(organiser, f"{organiser.path}&lang={language}", size, in_a_wide_font)

    def look(awaited):
        expect(page.locator(awaited).first).to_be_visible()
        assert (page.evaluate(_FAULTS), violations(page)) == ([], ""), awaited

    look(".game")
    for place, awaited in {
        f"game/{lobby}/play": ".room",
        f"game/{done}/play": "#start",
        f"game/{done}/print": "a.paper",
        f"game/{done}/results": "table",
        f"game/{done}/restore": "#restore",
        "game/damaged.staff/play": ".empty",
        "league": ".evenings a",
        "check": ".verdict",
        "table/bus": "#name-0",
        "new": "#how-like",
    }.items():
        page.evaluate("(place) => (location.hash = `#/${place}`)", place)
        look(awaited)
    page.locator("#how-like").click()
    page.locator("summary").click()
    page.evaluate(_DROP, ["signup.csv", SIGN_UPS])
    page.locator("#time-60").click()
    look(".plan")


def test_namesakes_and_a_silly_time_get_advice_that_the_page_can_follow(page):
    page.get_by_role("link", name="New evening").click()
    page.check("#how-sheets")
    page.evaluate(_DROP, ["names.txt", "\n".join([*NAMES, NAMES[0]])])
    expect(page.locator("main")).to_contain_text("If one person signed up twice, untick one")
    page.fill("#minutes", "99999")
    expect(page.locator(".dock .problem")).to_contain_text("or choose No limit")
    expect(page.locator("main")).not_to_contain_text("once it is known who is coming")
    expect(page.locator("#deck [value=wild]")).to_contain_text("Wild, with")
