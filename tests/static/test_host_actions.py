"""What the host's page has under More: each shows its preview, and then records just that."""

import pytest
from playwright.sync_api import expect

from staff.election.rules import entries as e
from tests.support import phones
from tests.support.games import ENVELOPE, laws
from tests.support.hosting import open_host, revision

VOTES = (6, 5, 2, 1, 1)


def confirm(staff, thumb, says, then=None):
    """From the last step before a preview, which is the main button unless `then` is given."""
    before = revision(staff)
    (then or thumb.go)()
    expect(thumb.body.locator(".note")).to_contain_text(says)
    assert revision(staff) == before
    thumb.save()
    thumb.to_the_desk()
    return staff.game


@pytest.mark.long
def test_after_no_shows_the_terms_can_be_closed_up(staff, serve, visit):
    staff.create(34)
    thumb = open_host(staff, serve(), visit)
    thumb.press("door_short")
    thumb.tap("#sheet-body .quiet")
    thumb.pick(5, 6, 7)
    thumb.go()
    thumb.save()
    thumb.press("no_shows")
    thumb.save()
    assert len(staff.game.remaining) == 31
    before = staff.game.term_total
    thumb.press("fit")
    thumb.tap("#sheet-body .row")
    thumb.save()
    assert staff.game.term_total < before


def test_people_time_and_rulings_are_entered_as_their_previews_say(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(("up", "up"), votes=VOTES)
    thumb = open_host(staff, serve(), visit)

    for action, says, presence in (("away", "Stepped out", "away"), ("back", "#9", "here"), ("leave", "Left", "left")):
        thumb.more(action)
        thumb.pick(9)
        assert confirm(staff, thumb, says).player(9).presence == presence
    thumb.more("recount")
    thumb.pick(1)
    thumb.enter(7, 4, 2, 1, 1)
    assert confirm(staff, thumb, "#1 P1").terms[0].votes[1] == 7
    thumb.more("price")
    thumb.pick("blue")
    thumb.keys(["4", "sign"])
    thumb.go()
    assert confirm(staff, thumb, "The host's ruling").prices[3] == -4
    thumb.more("speeches")
    thumb.keys("30")
    assert confirm(staff, thumb, "30").house.speech_seconds == 30

    phones.claim(staff, 7, ENVELOPE)
    thumb.more("reports")
    confirm(staff, thumb, "#7 P7")
    assert staff.json("claims")["claims"] == []

    thumb.more("join")
    thumb.body.locator("input").first.fill("<b>Kai</b>")
    assert confirm(staff, thumb, "<b>Kai</b> joins").player(21).name == "<b>Kai</b>"


@pytest.mark.long
def test_a_wrong_count_that_changes_a_winner_asks_for_their_cards(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(second=("up", "up"), votes=VOTES)
    thumb = open_host(staff, serve(), visit)
    thumb.more("recount")
    thumb.pick(1)
    thumb.enter(6, 2, 5, 1, 1)
    thumb.go()
    thumb.tap(thumb.body.get_by_text("Change the winners"))
    thumb.press("give_cards")
    for _ in range(2):
        thumb.press("search")
        thumb.body.locator("input").fill("red doubled")
        thumb.tap(thumb.body.get_by_role("button", name="double Red is doubled"))
    game = confirm(staff, thumb, "#3 P3")
    assert (game.terms[0].winners, game.prices[0]) == ((1, 3), 40)


@pytest.mark.long
def test_who_stands_and_which_laws_hold_can_be_changed(staff, serve, visit):
    staff.create(dealt=True)
    staff.play(("rise", "byhand"))
    thumb = open_host(staff, serve(), visit)
    thumb.more("manual")
    confirm(staff, thumb, "byhand", lambda: thumb.tap("#sheet-body .row"))
    assert staff.json("settle")["owed"] == []
    thumb.more("abolish")
    thumb.pick("rise")
    assert not laws(confirm(staff, thumb, "rise"))
    thumb.more("lineup")
    thumb.pick(9, 8, 7, 6)
    assert confirm(staff, thumb, "#9 P9").terms[1].candidates == (9, 8, 7, 6)
    thumb.more("drop_out")
    assert confirm(staff, thumb, "#8 P8", lambda: thumb.pick(8)).terms[1].candidates == (9, 7, 6)
    thumb.more("winners")
    thumb.pick(6, 9)
    thumb.go()
    assert confirm(staff, thumb, "#6 P6").terms[1].winners == (6, 9)


@pytest.mark.long
def test_a_game_can_end_uncounted_and_a_holding_be_put_right_afterwards(staff, serve, visit):
    staff.create()
    staff.play()
    staff.record(e.OpenTerm(2, (6, 7, 8, 9, 10)))
    thumb = open_host(staff, serve(), visit)
    assert len(confirm(staff, thumb, "Term 2", lambda: thumb.more("end")).terms) == 1
    assert confirm(staff, thumb, "scores are fixed", lambda: thumb.more("finish_early")).finished
    thumb.more("holding")
    thumb.pick(4)
    thumb.tap(thumb.body.locator(".row").first)
    thumb.enter(10, 0, 0, 0, 0, 0)
    game = confirm(staff, thumb, "#4 P4")
    assert (game.finished, game.player(4).holding.chips) == (True, (10, 0, 0, 0, 0, 0))
