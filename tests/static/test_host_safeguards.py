"""What the host's page does before a result could go wrong: at the finish, after a correction, and beside a scribe."""

from playwright.sync_api import expect

from staff.core.text import LANGUAGES
from tests.support.commands import done
from tests.support.games import deck_with
from tests.support.hosting import open_host
from tests.support.marks import first_is_quick

pytestmark = first_is_quick("language", LANGUAGES)


def test_an_impossible_holding_takes_a_second_tap_to_finish_on(staff, serve, visit, language):
    staff.create(dealt=True, language=language)
    done(staff, "end", "chips 10 22 2 2 2 1 1")
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    expect(thumb.body).to_contain_text("P10")
    thumb.press("finish_overrule")
    expect(thumb.main).to_have_class("primary risky")
    assert not staff.game.finished
    thumb.save()
    assert staff.game.finished


def test_chips_to_move_stay_in_the_dock_until_they_have(staff, serve, visit, language):
    staff.create(dealt=True, language=language, deck=deck_with(reds="proposer gets 4 red"))
    staff.play(("reds", "idle"))
    done(staff, "amend count 1 1 4 10 0 0 --pledge 3=reds,idle --yes")
    thumb = open_host(staff, serve(), visit)
    thumb.press("chip_moves")
    expect(thumb.body.locator(".warning")).to_contain_text(["P1", "P3"])
    thumb.go()
    thumb.save()
    expect(thumb.page.locator('#dock [data-meaning="chip_moves"]')).to_have_count(0)
    assert staff.game.handovers == ()


def test_a_scribes_replacement_stays_up_until_it_is_seen_and_the_hosts_own_is_no_news(staff, serve, visit, language):
    staff.create(language=language)
    staff.open(("up", "zero"))
    thumb = open_host(staff, serve(), visit)
    notice = thumb.page.locator("#replaced")
    done(staff, "pledge 1 cash drift", "pledge 3 idle idle")
    thumb.page.reload()
    thumb.catch_up(staff)
    for card in ("zero", "drift"):
        expect(notice).to_contain_text(card)
    thumb.press("replaced_seen")
    done(staff, "chips 1 4 0 3 0 3 0")
    thumb.catch_up(staff)
    thumb.more("holding")
    thumb.pick(1)
    thumb.enter(3, 1, 3, 0, 3, 0)
    thumb.go()
    expect(thumb.body.locator(".indented")).to_contain_text("P1")
    thumb.save()
    expect(notice).to_be_hidden()
