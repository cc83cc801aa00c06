"""The league's page, in a browser."""

import pytest

from staff.election.league.outputs import league_html
from staff.election.rules import entries as e
from tests.support import league
from tests.support.accessibility import violations
from tests.support.japanese import english_in
from tests.support.league import evening

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


@pytest.fixture
def opened(staff, chromium):
    """Fails the test if the page asks for anything, or breaks its own policy."""
    faults = []

    def open_page(*flags, width=1280):
        staff("league", ".", "--export", "league.html", *flags)
        page, address = (
            chromium.new_page(viewport={"width": width, "height": 720}),
            (staff.folder / "league.html").as_uri(),
        )
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(address)
        return page

    yield open_page
    assert faults == []


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_it_tells_the_season(staff, opened):
    evening(staff.folder / "a.staff", "2026-01-09", ["Ann", "Ben", "Cat"])
    evening(staff.folder / "b.staff", "2026-02-09", ["Ann", "Ben", "Cat"])
    teams = [["Cat", "Dev", "Eve"], ["Ben"], ["Ann"]]
    evening(staff.folder / "c.staff", "2026-03-09", ["X", "Y", "Z"], e.SetTitle("Team night"), members=teams)
    page = opened("--best", 2)
    assert texts(page, "h1") == ["Ann leads the league"]
    assert texts(page, "#table tbody tr") == [
        "1 Ann 200 3 2 100 100 0",
        "2 Cat ▲1 100 3 1 0 0 100",
        "2 Dev NEW 100 1 1 · · 100",
        "2 Eve NEW 100 1 1 · · 100",
        "5 Ben ▼3 100 3 0 50 50 50",
    ]
    assert texts(page, "#table tbody s") == ["0", "0", "50"]
    assert texts(page, "#moves li") == ["▲1 Cat now 2nd", "▼3 Ben now 5th", "Dev now 2nd", "Eve now 2nd"]
    assert page.locator("#race .unseen li").all_text_contents() == [
        "Ann: 0, 100, 200, 200",
        "Cat, Dev, Eve: 0, 0, 0, 100",
        "Ben: 0, 50, 100, 100",
    ]
    assert "MOST EVENINGS PLAYED 3 of 3 Ann, Cat, Ben" in texts(page, "#records .tile")
    assert texts(page, "#evenings li")[2] == "3 Team night 2026-03-09 · 5 people in teams Won by Cat, Dev, Eve"
    assert violations(page) == ""
    html = league_html([staff.folder], "en", best=2)
    assert html == (staff.folder / "league.html").read_text("utf-8") and "a.staff" not in html


def test_a_first_evening_has_no_moves_or_records(staff, opened):
    evening(staff.path, "2026-01-09", {"Ann": 2, "Ben": 2, "Cat": 1})
    page = opened()
    assert texts(page, "h1") == ["Ann, Ben share the lead"]
    assert texts(page, "h2") == ["The table", "The race", "The evenings"]


def test_names_and_titles_stay_text_and_fit_a_phone(staff, opened):
    names = ["W" * 40, "<img src=x onerror=alert(1)>", "</style><script>x()</script>", '"><b>&amp;', "{name}", "مريم"]
    for day in (1, 2):
        evening(staff.folder / f"{day}.staff", f"2026-01-0{day}", names, e.SetTitle("</title><img src=y>"))
    page = opened(width=320)
    assert texts(page, "#table tbody .entrant") == names
    assert texts(page, "#evenings h3") == ["</title><img src=y>"] * 2
    assert (page.locator("img, script").count(), page.evaluate(OVERFLOW)) == (0, 0)


@pytest.mark.long
def test_a_long_season_in_japanese_fits_a_phone_a_projector_and_paper(staff, opened):
    league.season(staff.folder, 30, 60, "ja")
    page = opened(width=360)
    assert english_in(page.inner_text("body")) <= {"pt"}
    assert (page.locator("#whole tbody tr:not(.again)").count(), page.evaluate(OVERFLOW)) == (60, 0)
    # A4 on its side, less the margins.
    for media, width in (("screen", 1920), ("print", 1016)):
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 1080})
        assert page.eval_on_selector("#whole .league", "each => each.scrollWidth - each.clientWidth") == 0
