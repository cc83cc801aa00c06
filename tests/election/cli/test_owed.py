"""A manual card stays owed until staff settle it."""

import json

import pytest

from staff.election.rules import entries as e
from staff.election.rules.manual_cards import owed_cards
from tests.support.commands import done, refusal
from tests.support.games import deck_of

LAW = "lasting manual"


@pytest.fixture(autouse=True)
def dealt_game(staff):
    staff.create(dealt=True, deck=deck_of(LAW))


def owed(staff):
    return [(each.term, each.card.id) for each in owed_cards(staff.game)]


def certainties(staff):
    return {row["certainty"] for row in json.loads(done(staff, "standings --json"))["standings"]}


def test_every_report_names_an_owed_card_and_no_score_is_exact_until_it_is_settled(staff):
    staff.play((LAW, "byhand"))
    done(staff, "end")
    for line in ("status", "standings", "explain 1", "settle", "export results.csv"):
        assert "Not settled" in done(staff, line), line
    assert certainties(staff) == {"estimate"}
    assert ",exact," not in (staff.folder / "results.csv").read_text("utf-8")
    assert json.loads(done(staff, "settle --json"))["owed"][0] == {"card": LAW, "term": 1, "player": 1, "copies": 1}
    done(staff, "settle --all")
    assert certainties(staff) == {"exact"}
    assert "Not settled" not in done(staff, "explain 1") + done(staff, "status")


def test_a_finished_game_keeps_the_scores_that_staff_accepted(staff):
    staff.play((LAW, "byhand"))
    assert "Not settled" in done(staff, "end", "finish --accept")
    assert certainties(staff) == {"exact"}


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
