"""What a browser shows for a private page without its link."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.browser import LAYOUT_FAULTS


@pytest.mark.parametrize(("game", "path"), [("new --players 10", "/mc"), ("woberg new Ann Bo", "/host")])
def test_it_says_in_both_languages_how_to_get_the_link(staff, serve, visit, game, path):
    staff(*game.split())
    page = visit(serve(), f"{path}?key=wrong", size=(360, 640))
    expect(page.locator("p code")).to_have_text(["staff links"] * 2)
    expect(page.locator('p[lang="ja"]')).to_contain_text("リンク")
    assert (page.evaluate(LAYOUT_FAULTS), violations(page)) == ([], "")
