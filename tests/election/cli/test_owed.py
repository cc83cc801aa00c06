"""A manual card stays owed until staff settle it, and `finish` names whatever it would leave out."""

import json

import pytest

from staff.election.rules import entries as e
from staff.election.rules.manual_cards import owed_cards
from tests.support.commands import done, refusal, typed
from tests.support.games import chips, deck_of
from tests.support.phones import claim

LAW = "lasting manual"


@pytest.fixture(autouse=True)
def dealt_game(staff):
    staff.create(dealt=True, deck=deck_of(LAW))


def owed(staff):
    return [(each.term, each.card.id) for each in owed_cards(staff.game)]


def test_every_report_names_an_owed_card_and_no_result_changes(staff):
    staff.play((LAW, "byhand"))
    done(staff, "end")
    for line in ("status", "standings", "explain 1", "settle", "finish", "export results.csv"):
        assert "Not settled" in done(staff, line), line
    before = done(staff, "standings --json")
    assert {row["certainty"] for row in json.loads(before)["standings"]} == {"exact"}
    assert json.loads(done(staff, "settle --json"))["owed"][0] == {"card": LAW, "term": 1, "player": 1, "copies": 1}
    done(staff, "settle --all")
    assert done(staff, "standings --json") == before
    assert "Not settled" not in done(staff, "explain 1") + done(staff, "status")


def test_a_law_comes_due_each_term_and_at_the_tally_but_an_instant_card_once(staff):
    staff.play((LAW, "byhand"))
    done(staff, "settle --all")
    staff.open()
    assert owed(staff) == []
    staff.count()
    assert "Not settled" in done(staff, "enact")
    done(staff, "settle --all", "end")
    assert owed(staff) == [(1, LAW)]
    done(staff, "settle --all", "finish")
    assert owed(staff) == []


def test_a_law_settled_for_good_or_repealed_stays_settled(staff):
    staff.play((LAW, "idle"))
    done(staff, "settle --all --for-good")
    staff.play((LAW, "idle"))
    assert owed(staff) == [(2, LAW)]
    done(staff, "settle --all")
    staff.record(e.Abolish("enough", LAW), e.Abolish("enough", LAW), e.EndEarly())
    assert owed(staff) == []


def test_settling_twice_after_an_undo_and_after_an_amendment(staff):
    staff.play(("byhand", "idle"))
    done(staff, "settle byhand")
    assert "not owed" in refusal(staff, "settle byhand")
    done(staff, "undo")
    assert owed(staff) == [(1, "byhand")]
    done(staff, "redo", "amend pledge 1 1 up idle --yes", "amend pledge 1 2 byhand idle --yes")
    assert [each.player for each in owed_cards(staff.game)] == [2]


def test_finish_names_waiting_reports_and_asks_on_a_terminal(staff):
    done(staff, "end")
    claim(staff, 7, chips(blue=10))
    asked = typed(staff.path, "finish", [""])
    assert (asked.code, staff.game.finished) == (1, False)
    assert "#7 P7, blue 10" in asked.questions[0]
    assert "Report not taken in: #7 P7" in done(staff, "finish")
    assert "#7 P7" in done(staff, "undo", "claims")
