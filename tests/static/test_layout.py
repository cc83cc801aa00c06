"""Every scene at every size: nothing clipped, nothing overlapping, no scrollbar, and nothing for axe to report."""

import time
from functools import partial

import pytest

from staff.election.board import controls
from staff.election.board.settings import read_show
from staff.election.phones.links import mc_path
from tests.support import evening, interludes, party_evening, team_evening
from tests.support.accessibility import violations
from tests.support.browser import LAYOUT_FAULTS, SIZES, in_a_wide_font
from tests.support.japanese import english_on
from tests.support.pages import hold_time
from tests.support.processes import PATIENCE_SECONDS, until

# Each is one call to the page, which answers as soon as it can.
_SCENE_IS_UP = """async ([selector, patience]) => {
  for (const end = performance.now() + patience; !document.querySelector(selector)?.checkVisibility(); ) {
    if (performance.now() > end) throw new Error(`never saw ${selector}`);
    await new Promise((done) => setTimeout(done, 10));
  }
}"""
_FRAME_FAULTS = """() => {
  const quotes = [...document.querySelectorAll(".quote")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth && each.offsetHeight);
  const { left, right, top, bottom, width, height } = document.querySelector("#laws").getBoundingClientRect();
  const across = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
  const down = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  return [
    ...(quotes.length === 6 ? [] : [`${quotes.length} prices`]),
    ...((across * down) / (width * height) >= 0.99 ? [] : ["the laws are off the screen"]),
  ];
}"""
_FAULTS = f"() => [...({LAYOUT_FAULTS})(), ...({_FRAME_FAULTS})()]"


def wait_for_the_scene(staff, *pages):
    scene, part = read_show(staff.game_file).shot_at(time.time())
    selector = f"#stage[data-scene='{scene}'][data-part='{part}'][data-revision='{staff.game_file.history.revision}']"
    for page in pages:
        page.evaluate(_SCENE_IS_UP, [selector, PATIENCE_SECONDS * 1000])


def faults_once_at_rest(page):
    """Cut short whatever moves, and leave the sizes that were chosen while it moved."""
    page.emulate_media(reduced_motion="reduce")
    # A running number takes its last value at its next tick, which is due sooner than this.
    page.evaluate("() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 40))")
    return page.evaluate(_FAULTS)


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "players", "awkward", "kind"),
    [
        ("en", 20, False, "dealt"),
        ("ja", 20, False, "dealt"),
        ("en", 100, True, "dealt"),
        ("ja", 100, True, "dealt"),
        ("en", 100, True, "counted"),
        ("ja", 100, True, "counted"),
        ("en", 40, False, "crowded"),
        ("ja", 40, True, "crowded"),
        ("en", 100, True, "interludes"),
        ("ja", 100, True, "interludes"),
        ("en", 20, True, "designed"),
        ("ja", 20, False, "designed"),
        ("en", 20, False, "announced"),
        ("ja", 20, True, "announced"),
    ],
)
def test_every_scene_fits_every_screen(staff, serve, visit, language, players, awkward, kind):
    """Every page is open from the start, so each scene reaches it by a live update. One also plays the entrances."""
    chips = "counted" if kind in ("counted", "crowded") else "dealt"
    added = evening.designed_deck(language, awkward) if kind == "designed" else ()
    evening.create(staff, players, language, awkward, chips, 10 if kind == "crowded" else 5, added)
    scenes = {
        "dealt": partial(evening.scenes, awkward=awkward),
        "counted": evening.uncounted_scenes,
        "designed": evening.designed_scenes,
        "crowded": evening.crowded_scenes,
        "interludes": partial(interludes.scenes, awkward=awkward),
        "announced": partial(evening.scenes, awkward=awkward),
    }[kind]
    if kind == "announced":
        interludes.announce(staff, awkward)
    server = serve("--address", "127.0.0.1")
    pages = {size: visit(server, size=size, reduced_motion="reduce") for size in SIZES}
    pages["wide font"] = visit(server, size=SIZES[-1], reduced_motion="reduce", before=in_a_wide_font)
    moving = visit(server, size=SIZES[-1])
    faults = []
    for scene in scenes(staff, age=0):
        wait_for_the_scene(staff, moving)
        found = {"moving": faults_once_at_rest(moving)}
        wait_for_the_scene(staff, *pages.values())
        found |= {size: page.evaluate(_FAULTS) for size, page in pages.items()}
        faults += [f"{scene}, {size}: {fault[:100]}" for size in found for fault in found[size]]
        if (language, awkward, kind) == ("ja", False, "dealt"):
            faults += [f"{scene}: says {word}" for word in english_on(moving)]
        moving.emulate_media(reduced_motion="no-preference")
    assert not faults, "\n".join(faults)


@pytest.mark.long
@pytest.mark.parametrize(("language", "players", "awkward"), [("en", 300, True), ("ja", 24, False)])
def test_every_scene_of_a_paperless_game_fits_and_speaks_of_no_paper(staff, serve, visit, language, players, awkward):
    party_evening.create(staff, language)
    server = serve("--address", "127.0.0.1")
    pages = [visit(server, size=size, reduced_motion="reduce") for size in SIZES[:2]]
    pages += [visit(server, size=SIZES[-1], reduced_motion="reduce", before=in_a_wide_font, bypass_csp=True)]
    desk, faults = visit(server, mc_path(staff.game_file), (390, 844)), []
    for scene in party_evening.scenes(staff, players, awkward):
        wait_for_the_scene(staff, *pages)
        faults += [
            f"{scene}, {page.viewport_size}: {fault[:100]}" for page in pages for fault in page.evaluate(_FAULTS)
        ]
        said = pages[0].inner_text("body") + desk.inner_text("body")
        faults += [f"{scene}: says {word}" for word in party_evening.OF_PAPER.findall(said)]
        if language == "ja":
            faults += [f"{scene}: says {word}" for word in english_on(pages[0]) | english_on(desk)]
        if scene in ("lobby-10", "call", "vote-late") and not awkward:
            assert violations(pages[-1]) == "", scene
    assert not faults, "\n".join(faults)


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "teams", "size", "awkward", "paperless"),
    [
        ("en", 10, 12, True, False),
        ("ja", 10, 1, False, True),
        ("en", 20, 5, False, True),
        ("ja", 20, 5, False, False),
        ("en", 40, 12, True, True),
        ("ja", 40, 12, True, False),
    ],
)
def test_every_scene_of_a_game_of_teams_fits(staff, serve, visit, language, teams, size, awkward, paperless):
    team_evening.create(staff, teams, size, language, awkward, paperless)
    if awkward and teams == 10:
        interludes.announce(staff, awkward)
    staff.stage(partial(controls.set_theme, theme="dark" if paperless else "light"))
    server = serve("--address", "127.0.0.1")
    pages = [visit(server, size=each, reduced_motion="reduce", bypass_csp=True) for each in SIZES]
    pages += [visit(server, size=SIZES[-1], reduced_motion="reduce", before=in_a_wide_font)]
    desk, faults = visit(server, mc_path(staff.game_file), (390, 844)), []
    for scene in team_evening.scenes(staff, size, awkward):
        wait_for_the_scene(staff, *pages)
        faults += [
            f"{scene}, {page.viewport_size}: {fault[:100]}" for page in pages for fault in page.evaluate(_FAULTS)
        ]
        if language == "ja" and not awkward:
            faults += [f"{scene}: says {word}" for word in english_on(pages[0]) | english_on(desk)]
        if teams == 20 and scene in ("tables-filling", "tables", "call", "count-tie", "podium"):
            assert violations(pages[0]) == "", scene
    assert not faults, "\n".join(faults)


def test_ten_candidates_pledges_can_be_read_on_every_page_over_a_message(staff, serve, visit):
    evening.create(staff, 40, "ja", awkward=True, chip_mode="counted", term_size=10)
    interludes.announce(staff, awkward=True)
    page = visit(serve(), size=SIZES[1], reduced_motion="reduce", before=hold_time)
    next(scene for scene in evening.crowded_scenes(staff) if scene == "speeches-all")
    wait_for_the_scene(staff, page)
    seen = set()

    def has_seen_everyone():
        assert page.evaluate(_FAULTS) == []
        seen.update(page.locator(".slate .badge").all_inner_texts())
        page.evaluate("() => { window.passed += 2500; return new Promise((done) => setTimeout(done, 260)) }")
        return len(seen) == 10

    until(has_seen_everyone)


def test_the_layout_check_sees_clipped_and_small_text(staff, serve, visit):
    staff.create()
    page = visit(serve())
    page.locator(".lobby-top h2").evaluate("title => { title.style.fontSize = '30rem' }")
    assert any(fault.startswith("clipped") for fault in page.evaluate(LAYOUT_FAULTS))
    page.locator(".lobby-top h2").evaluate("title => { title.style.fontSize = '15px' }")
    assert [fault[:5] for fault in page.evaluate(LAYOUT_FAULTS)] == ["small"]
    page.locator(".quote.red").evaluate("quote => quote.remove()")
    page.locator("#laws").evaluate("laws => { laws.style.translate = '0 100vh' }")
    assert page.evaluate(_FRAME_FAULTS) == ["5 prices", "the laws are off the screen"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "theme", "kind"),
    [("en", "dark", "dealt"), ("ja", "light", "dealt"), ("en", "light", "crowded"), ("en", "dark", "interludes")],
)
def test_axe_finds_nothing_on_the_board_or_the_desk(staff, serve, visit, language, theme, kind):
    if kind == "crowded":
        evening.create(staff, 40, language, awkward=False, chip_mode="counted", term_size=10)
    else:
        evening.create(staff, 20, language, awkward=False)
    staff.stage(partial(controls.set_theme, theme=theme))
    server = serve("--address", "127.0.0.1")
    options = {"reduced_motion": "reduce", "bypass_csp": True}
    board, desk = visit(server, **options), visit(server, mc_path(staff.game_file), (390, 844), **options)
    scenes = interludes.scenes if kind == "interludes" else evening.scenes
    for scene in evening.crowded_scenes(staff) if kind == "crowded" else scenes(staff, awkward=False):
        wait_for_the_scene(staff, board)
        for page in (board, desk):
            assert not (report := violations(page)), f"{scene}: {report}"
