"""One thumb runs a paperless game."""

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from staff.election.rules.hands import hand_of
from tests.support import hosting, party, party_evening
from tests.support.accessibility import violations
from tests.support.hosting import FAULTS, open_host
from tests.support.party_evening import OF_PAPER, choose


def rows(thumb):
    return thumb.body.locator(".people .row")


@pytest.mark.long
@pytest.mark.parametrize(("size", "language"), [(hosting.SHORT, "en"), (hosting.LAPTOP, "ja")])
def test_every_view_fits_a_thumb_and_speaks_of_no_paper(staff, serve, visit, size, language):
    party_evening.create(staff, language, roster=["Aki", "Ben"])
    thumb = open_host(staff, serve(), visit, size)
    for step in party_evening.host_steps(staff, thumb, awkward=True):
        assert thumb.page.evaluate(FAULTS) == [], step
        assert OF_PAPER.findall(thumb.page.inner_text("body")) == [], step
        assert thumb.problem.inner_text() == "", step
        if step in ("lobby", "link", "latecomers", "hand", "vote") and size == hosting.SHORT:
            assert violations(thumb.page) == "", step
    first, second = staff.game.terms
    assert (sum(first.votes.values()), first.ballots) == (6, None)
    assert len(second.named_backers) == 2
    assert set(second.drawn) == set(second.named_backers)


@pytest.mark.long
def test_the_lobby_is_tidied_and_start_fills_up_with_bots_and_calls_term_one(staff, serve, visit):
    party.create(staff, roster=["Aki"])
    server = serve()
    thumb, phones = open_host(staff, server, visit), [party.Phone(server) for _ in range(3)]
    thumb.press("lobby", count=0)
    for phone, name in zip(phones, ("Bne", "Prankster", "Wrong"), strict=True):
        phone.join(name=name)
    expect(rows(thumb)).to_have_count(4)
    thumb.pick(2, "seat_rename")
    thumb.body.locator("input").first.fill("Ben")
    thumb.go()
    thumb.save()
    for player, action in ((3, "seat_remove"), (4, "seat_release"), (1, "seat_check_in")):
        thumb.pick(player, action)
        thumb.save()
    assert phones[2].call("/api/questions")[0] == 403
    expect(rows(thumb)).to_have_text(["2BenPhone is gone", "1AkiNo phone", "4WrongReleased", "3PranksterRemoved"])

    thumb.press("close_lobby")
    thumb.save()
    assert party.Phone(server).join(name="Kai")[0] == 409
    thumb.press("open_lobby")
    thumb.save()
    assert party.Phone(server).join(name="Kai")[0] == 200
    expect(thumb.body).to_contain_text("start now with 7 bots")
    thumb.press("start_with_bots")
    expect(thumb.page.locator("#heading")).to_contain_text("Term 1")
    assert [player.name for player in staff.game.remaining if not player.bot] == ["Aki", "Ben", "Kai"]
    assert (len(staff.game.remaining), staff.game.phase) == (10, "campaign")


def test_a_term_takes_four_taps_and_undoing_the_opening_does_not_open_it_again(staff, serve, visit):
    party.create(staff)
    party.seat(staff, *"ABCDEFGHIJ")
    thumb = open_host(staff, serve(), visit)
    thumb.press("start")
    expect(thumb.page.locator("#dock .leading")).to_have_text("Pledges: 5 to go")
    staff("undo")
    thumb.catch_up(staff)
    thumb.taps = 0
    thumb.press("open_term", term=1)
    thumb.saved()
    candidates = staff.game.terms[0].candidates
    for player in candidates:
        choose(staff, player, "idle", "idle")
    thumb.press("open_vote")
    expect(thumb.latest).to_contain_text("the vote is open")
    first, second = candidates[:2]
    party.cast(staff, dict(zip(party_evening.people_voting(staff), (first, first, first, second, second), strict=True)))
    thumb.press("close_vote")
    thumb.press("enact")
    expect(thumb.page.locator("#dock .leading")).to_have_text("Open term 2")
    # The manual gives this figure.
    assert (staff.game.terms[0].winners, thumb.taps) == ((first, second), 4)


@pytest.mark.long
def test_the_host_pledges_from_a_hand_drops_a_candidate_and_replaces_a_pledge(staff, serve, visit):
    party.started(staff, people=12)
    party.holding(staff, 1, "up", "up")
    staff.record(e.OpenTerm(1, (1, 2, 3, 4, 5)))
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    expect(thumb.main).to_be_disabled()
    thumb.pick(1)
    expect(thumb.body.locator(".paper")).to_have_count(len(hand_of(staff.game, 1)))
    for copy in (0, 1):
        thumb.tap(thumb.body.locator('[data-value="up"]').nth(copy))
    thumb.save()
    thumb.pick(2)
    thumb.press("withdraw")
    thumb.save()
    thumb.to_the_desk()
    thumb.lead()

    # The candidate gets there first.
    thumb.pick(3)
    choose(staff, 3, "crash", "idle")
    expect(thumb.problem).to_contain_text("Someone else")
    thumb.to_the_desk()
    thumb.more("repledge")
    thumb.pick(3)
    for card in ("idle", "crash"):
        thumb.tap(thumb.body.locator(f'[data-value="{card}"]').first)
    thumb.go()
    thumb.save()
    term = staff.game.terms[0]
    assert term.pledges == {1: ("up", "up"), 3: ("idle", "crash")}
    assert 2 not in term.candidates


def test_the_host_votes_for_someone_changes_it_and_is_told_of_missing_ballots(staff, serve, visit):
    party.started(staff)
    party.voting(staff)
    party.cast(staff, {6: 1, 7: 1})
    thumb = open_host(staff, serve(), visit)
    thumb.lead()
    expect(rows(thumb)).to_have_text([f"{number}P{number}Phone is gone" for number in (8, 9, 10)])
    thumb.pick(8, 3)
    expect(rows(thumb)).to_have_text(["9P9Phone is gone", "10P10Phone is gone"])
    thumb.press("change_ballot")
    thumb.pick(8)
    expect(thumb.title).to_contain_text("P8")
    thumb.pick(2)
    thumb.press("close_missing", count=2)
    expect(thumb.body.locator(".warning")).to_contain_text("Ballots missing: 2")
    assert staff.game.is_voting
    thumb.save()
    assert staff.game.terms[0].ballots == {6: 1, 7: 1, 8: 2}

    thumb.press("undo")
    thumb.save()
    thumb.to_the_desk()
    thumb.lead()
    expect(thumb.title).to_have_text("3 of 5 voted")


def test_latecomers_are_let_in_or_turned_away_and_a_seats_link_works(staff, serve, visit):
    party.started(staff)
    server = serve()
    thumb, kai, eve = open_host(staff, server, visit), party.Phone(server), party.Phone(server)
    assert [kai.join(name="Kai")[0], eve.join(name="Eve")[0]] == [202, 202]
    thumb.press("latecomers", count=2)
    thumb.tap(thumb.body.locator(".report", has_text="Eve").get_by_text("Turn them away"))
    expect(thumb.body.locator(".report")).to_have_count(1)
    thumb.pick("true")
    thumb.saved()
    expect(thumb.page.locator("#dock .calling")).to_have_count(0)
    expect(thumb.problem).to_be_empty()
    assert [kai.join(name="Kai")[0], eve.join(name="Eve")[0]] == [200, 409]

    thumb.to_the_desk()
    thumb.more("seats")
    thumb.pick(kai.player, "seat_link")
    expect(thumb.body.locator(".qr")).to_have_attribute("aria-label", server.url + kai.path)
    code = thumb.body.locator(".seat-code b").inner_text()
    assert party.Phone(server).call("/api/code", {"code": code})[1] == {"path": kai.path}
