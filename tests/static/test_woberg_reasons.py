"""Woberg's pages say how points are won, and why each was."""

import re

import pytest
from playwright.sync_api import expect

from staff.tabletop.cue import set_cue
from staff.woberg.game_file import WobergFile
from tests.support.browser import LAYOUT_FAULTS
from tests.support.side import NAMES, ask
from tests.support.table import PHONE, TABLET, links_to
from tests.support.table_pages import FULL_NAMES, READING_FAULTS, held, one_by_one
from tests.support.woberg import at, bot_entries, bots_play, setup_for
from tests.support.woberg_taps import CONFIRM, area


def total(text):
    return sum(map(int, re.findall(r"[+-]\d+", text.replace("−", "-"))))


@pytest.mark.parametrize(
    ("language", "size", "facts"),
    [
        ("en", TABLET, ["Woberg pays 9 for 1st, 4 for 2nd.", "one place lower", "these rounds: 2, 4.", "round 4 is"]),
        ("ja", PHONE, ["1位に9点、2位に4点です", "1つ下の順位", "ラウンド2、4のあと", "さらに2点"]),
    ],
)
def test_how_to_play_gives_this_games_own_figures(staff, serve, visit, language, size, facts):
    WobergFile(staff.path).create(setup_for(woberg=(9, 4, 1), rounds=4, scoring_rounds=(2, 4)))
    finger = held(visit, links_to(staff, serve())[1], size, language)
    finger.tap('[data-meaning="how_to"]')
    ask(staff, "woberg draw")
    finger.sees(2)
    for fact in facts:
        expect(finger.page.locator("dialog")).to_contain_text(fact)
    assert finger.page.evaluate(READING_FAULTS) == []


@pytest.mark.long
def test_every_score_has_reasons_that_add_up_to_it(staff, serve, visit):
    WobergFile(staff.path).create(setup_for(NAMES))
    game, server = bots_play(staff.path), serve()
    host, _, second, *_ = links_to(staff, server)
    tablet, phone = held(visit, host, TABLET), held(visit, second, PHONE)
    page, areas = tablet.page, [each for each in game.scorings[-1].areas if any(s.members for s in each.shares)]
    for part, each in enumerate(areas):
        set_cue(staff.path, 2, part, hold_seconds=3600)
        expect(page.locator("#now .note")).to_have_text(f"{part + 1} of {len(areas)}")
        for share, why in zip(each.shares, page.locator(".standing .why").all_inner_texts(), strict=True):
            assert total(why) == share.points
            named = [word in why for word in ("tie", "home", "campaign")]
            assert named == [share.tied, share.home > 0, share.campaign > 0]
        if each.shares[1].members:
            expect(phone.page.locator("#dock .detail")).to_contain_text(f"+{each.shares[1].value}")
    phone.tap('[data-meaning="why_points"]')
    expect(phone.page.locator("dialog .reading-body")).to_have_text("The votes are being counted…")

    ask(staff, "woberg rule points Bo -3 --reason late")
    game = WobergFile(staff.path).read()
    tablet.sees(3)
    assert [*map(total, page.locator(".standing .why").all_inner_texts())] == sorted(game.scores, reverse=True)
    ledgers = phone.page.locator(".ledger")
    expect(ledgers.locator("h3 span")).to_have_text(["Bo", "Ann", "Cy", "Di", "Ed"])
    for ledger, player in zip(ledgers.all(), (1, 0, 2, 3, 4), strict=True):
        won, whys = (ledger.locator(part).all_text_contents() for part in (".won", "details .why"))
        assert total(ledger.locator(".by-reason").inner_text()) == total(" ".join(won)) == game.scores[player]
        assert [*map(total, whys)] == [*map(total, won[: len(whys)])]
    assert all(word in " ".join(ledgers.all_text_contents()) for word in ("ties", "home", "campaign", "rulings −3"))
    assert phone.page.evaluate(READING_FAULTS) == []
    [line] = [line for line in ask(staff, "status").splitlines() if line.startswith("Bo has")]
    assert line.startswith(f"Bo has {game.scores[1]}:") and total(line) == game.scores[1]


def test_a_poll_says_why_it_would_pay_and_why_it_did(staff, serve, visit):
    WobergFile(staff.path).create(setup_for(NAMES[:2], stacks=(("poll",),) * 5))
    game = bots_play(staff.path, at("use"))
    home = game.homes[0]
    tablet, first = held(visit, links_to(staff, serve())[0], TABLET), game.board.values(home)[0]
    tablet.tap(".other-half", area(home))
    expect(tablet.page.locator("#dock .detail")).to_contain_text(f"would get: 1st place +{first}, home +2.")
    tablet.tap(CONFIRM)
    expect(tablet.page.locator(".last-scoring .paid")).to_have_text(f"1st place +{first}, home +2")


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
def test_full_names_fit_the_dial_screen(staff, serve, visit, language):
    game = WobergFile(staff.path).create(setup_for(FULL_NAMES, rounds=1, scoring_rounds=(1,)))
    one_by_one(WobergFile(staff.path), bot_entries(game, at("dial")))
    for colour in ("red", "blue", "green", "yellow", "pink"):
        ask(staff, f"woberg rule move {colour} pool woberg 1 --reason set")
    page = held(visit, links_to(staff, serve())[0], TABLET, language).page
    expect(page.locator(".dialler")).to_have_text(list(FULL_NAMES))
    assert page.evaluate(LAYOUT_FAULTS) == []
    assert page.locator("#dock .prompt").bounding_box()["height"] < 30
    assert page.locator("#map").bounding_box()["height"] > TABLET[1] / 2
    assert "…" not in page.locator("#now").inner_text()
