"""A name is one word, and is cut only where there is no room for it."""

from playwright.sync_api import expect

from staff.election.rules import entries as e
from staff.election.teams.entries import FormTeams, Listed
from tests.support import games
from tests.support.browser import LAYOUT_FAULTS
from tests.support.commands import done
from tests.support.hosting import SHORT, open_host

JAPANESE = ["小野寺 さくら", "長谷川 健太郎", "五十嵐みなと", "森 ひかり", "東海林あおい"]
BROKEN_NAMES = """() => [...document.querySelectorAll("bdi")]
  .filter((name) => new Set([...name.getClientRects()].map(({ top }) => top)).size > 1)
  .map((name) => name.textContent)"""


def in_teams(staff, names, language):
    """Every team has members of these names."""
    members = (Listed(place + 1, name, place // len(names) + 1) for place, name in enumerate(names * 10))
    staff.game_file.create(games.setup_for(10, language=language), FormTeams(tuple(members)))


def test_no_japanese_name_is_broken_across_lines_on_the_hosts_page(staff, serve, visit):
    in_teams(staff, [*JAPANESE, "グリーンフィールドさくら"], "ja")
    thumb = open_host(staff, serve(), visit, SHORT)
    thumb.more("teams")
    expect(thumb.body.locator("small bdi")).to_have_count(60)
    assert thumb.page.evaluate(BROKEN_NAMES) == []


def test_a_long_name_is_whole_on_a_board_that_has_room(staff, serve, visit):
    names = ["María de los Ángeles Fernández Ortega", "Kai"]
    in_teams(staff, names, "en")
    page = visit(serve(), reduced_motion="reduce")
    expect(page.locator(".table-tile").first.locator(".member")).to_have_text(names)
    assert page.evaluate(LAYOUT_FAULTS) == []
    staff.play(votes=(3, 2, 0, 0, 0))
    staff.record(e.EndEarly(), e.Finish(accepted=True))
    done(staff, "board scene podium")
    expect(page.locator(".rank-1 .member")).to_have_text(names)
