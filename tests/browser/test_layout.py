"""Every scene at every size: nothing clipped, nothing overlapping, no scrollbar, and nothing for axe to report."""

from functools import partial

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from staff.desk.stage import mc_path, read_show
from staff.views import controls
from tests.support import evening
from tests.support.browser import LAYOUT_FAULTS, SIZES, in_a_wide_font


def wait_for_the_scene(staff, page):
    scene, part = read_show(staff.desk).stage.cue
    expect(
        page.locator(f"#stage[data-scene='{scene}'][data-part='{part}'][data-revision='{staff.desk.history.revision}']")
    ).to_be_visible()


@pytest.mark.parametrize(
    ("language", "players", "awkward", "chips"),
    [("ja", 20, False, "dealt"), ("en", 100, True, "dealt"), ("ja", 100, True, "dealt"), ("en", 100, True, "counted")],
)
def test_every_scene_fits_every_screen(staff, serve, visit, language, players, awkward, chips):
    evening.create(staff, players, language, awkward, chips)
    server = serve("--address", "127.0.0.1")
    pages = {size: visit(server, size=size, reduced_motion="reduce") for size in SIZES}
    pages["wide font"] = visit(server, size=SIZES[-1], reduced_motion="reduce", before=in_a_wide_font)
    faults = []
    for scene in evening.scenes(staff, awkward) if chips == "dealt" else evening.uncounted_scenes(staff):
        for size, page in pages.items():
            wait_for_the_scene(staff, page)
            faults += [f"{scene}, {size}: {fault[:100]}" for fault in page.evaluate(LAYOUT_FAULTS)]
            expect(page.locator(".quote:visible")).to_have_count(6)
            expect(page.locator("#laws")).to_be_in_viewport(ratio=0.99)
    assert not faults, "\n".join(faults)


def test_the_layout_check_sees_clipped_text(staff, serve, visit):
    staff.create()
    page = visit(serve())
    page.locator(".lobby-top h2").evaluate("title => { title.style.fontSize = '30rem' }")
    assert any(fault.startswith("clipped") for fault in page.evaluate(LAYOUT_FAULTS))


@pytest.mark.parametrize(("language", "theme"), [("en", "dark"), ("ja", "light")])
def test_axe_finds_nothing_on_the_board_or_the_desk(staff, serve, visit, language, theme):
    evening.create(staff, 20, language, awkward=False)
    staff.stage(partial(controls.set_theme, theme=theme))
    server = serve("--address", "127.0.0.1")
    options = {"reduced_motion": "reduce", "bypass_csp": True}
    board, desk = visit(server, **options), visit(server, mc_path(staff.desk), (390, 844), **options)
    for scene in evening.scenes(staff, awkward=False):
        wait_for_the_scene(staff, board)
        for page in (board, desk):
            results = Axe().run(page)
            assert results.violations_count == 0, f"{scene}: {results.generate_report()}"
