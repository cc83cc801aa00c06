"""What the host's page does before a result could go wrong: at the finish, after a correction, and beside a scribe."""

import re

from playwright.sync_api import expect

from staff.core.text import LANGUAGES
from staff.election.cards.base import CardSpec
from tests.support import phones
from tests.support.commands import done
from tests.support.games import DECK, deck_with
from tests.support.hosting import SHORT, open_host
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


def test_all_that_a_second_tap_would_overrule_is_in_sight(staff, serve, visit, language):
    wordy = [CardSpec(id, "manual", 9, text="The staff have a great deal to do for this card. " * 4) for id in "XYZ"]
    staff.create(dealt=True, language=language, deck=(*DECK, *wordy))
    staff.play(("X", "Y"), ("Z", "idle"))
    done(staff, "end")
    thumb = open_host(staff, serve(), visit, SHORT)
    thumb.lead()
    thumb.press("finish_overrule")
    obstacles, aimed_at = thumb.body.locator(".obstacles li"), thumb.main.get_attribute("data-meaning")
    expect(obstacles).to_have_text([re.compile("Z.+X.+Y")])
    phones.claim(staff, 10, (2, 2, 2, 2, 1, 1))
    expect(obstacles).to_contain_text(["Z", "P10"])
    for each in obstacles.all():
        expect(each).to_be_in_viewport(ratio=1)
    expect(thumb.main).not_to_have_attribute("data-meaning", aimed_at)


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
