"""A player's page when its seat, or what it shows, has changed behind its back (P4, P6, P10)."""

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from tests.support import party
from tests.support.commands import done
from tests.support.games import chips
from tests.support.hurrying import looking_often
from tests.support.marks import first_is_quick
from tests.support.playing import open_phone, put_up


@first_is_quick("language", ["en", "ja"])
def test_a_released_seats_ballot_is_not_shown_and_can_be_replaced(staff, serve, visit, language):
    paths = party.started(staff, language=language)
    party.play(staff, ("draw", "idle"))
    party.voting(staff)
    old = party.Phone(server := serve(), paths[7])
    asked = old.question("ballot")
    old.answer(asked, 2)
    done(staff, "release 7")
    new = party.Phone(server)
    new.join(player=7)
    assert new.answer(asked, 2) == new.answer(asked, 3)
    me = open_phone(server, visit, new.path, language)
    me.is_told("vote_sealed")
    expect(me.view.locator('[aria-pressed="true"]')).to_have_count(0)
    me.vote(1)
    me.is_told("vote_saved")
    party.cast(staff, {6: 1, 8: 2})
    staff.record(e.CloseVote(2))
    put_up(staff, "count")
    expect(me.view.locator(".forecast").first).to_contain_text(me.word("if_backed"))


@pytest.mark.long
def test_a_winner_in_a_new_browser_sees_the_result_and_no_pledge_for_a_later_term(staff, serve, visit):
    paths = party.started(staff)
    lineup = staff.game.schedule[0]
    winner, voters = lineup[0], [each for each in paths if each not in lineup]
    assert len(staff.game.terms_of(winner)) > 1
    party.voting(staff, candidates=lineup)
    me = open_phone(serve(), visit, paths[winner])
    me.sees("voted_on")
    party.cast(staff, {**dict.fromkeys(voters, winner), voters[0]: lineup[1]})
    staff.record(e.CloseVote(1))
    put_up(staff, "count")
    expect(me.view).to_contain_text(me.word("you_won"))
    expect(me.dock).to_be_empty()
    me.tab("cards")
    me.sees("cards")
    expect(me.dock).to_be_empty()


@pytest.mark.long
def test_an_open_offer_follows_both_holdings_and_keeps_what_was_set(staff, serve, visit):
    paths = party.started(staff)
    staff.game_file.enter(lambda _: [e.CountChips(player, chips(red=5, blue=5)) for player in paths])
    party.play(staff, ("trade", "idle"))
    me = open_phone(serve(), visit, paths[6])
    me.tab("room")
    me.set_offer(7, "Red", "Blue")
    rows, send = me.page.locator(".dial"), me.page.locator('[data-meaning="send offer"]')
    staff.record(e.Adjust("a prize", 7, e.Goods(cash=20)), e.Adjust("a prize", 6, e.Goods(cash=500)))
    expect(rows.last).to_contain_text(me.word("you_and_they", own=500, theirs=20))
    me.press("give_more", what=me.page.locator(".dial b").last.inner_text())
    expect(send).to_be_enabled()
    staff.record(e.CountChips(6, chips(blue=10)))
    expect(send).to_be_disabled()
    expect(me.page.locator("#sheet .problem")).to_have_text(me.word("more_than_yours", what="Red", most=0))
    expect(rows.first.locator("input")).to_have_value("1")


@pytest.mark.long
def test_a_latecomers_page_comes_back_when_the_admission_is_redone(staff, serve, visit):
    party.started(staff)
    me = open_phone(serve(), visit, before=looking_often)
    me.join("Kai")
    me.sees("waiting")
    done(staff, "admit")
    me.sees("deal")
    done(staff, "undo")
    me.sees("name")
    done(staff, "redo")
    expect(me.page.locator("#purse .who")).to_have_text("Kai")
