"""No correction loses a ballot, and none shows whose it was."""

import pytest

from tests.support import party
from tests.support.commands import done
from tests.support.games import deck_with
from tests.support.marks import first_is_quick

BALLOTS = {6: 1, 7: 1, 8: 1, 9: 2, 10: 2, 11: 3, 12: 3}


@pytest.fixture(autouse=True)
def started(staff):
    party.started(staff, people=12, deck=deck_with(reward="backers cash +5"))


def closed(staff):
    done(staff, "vote close")
    return {candidate: votes for candidate, votes in staff.game.terms[-1].votes.items() if votes}


def test_a_vote_that_is_opened_again_has_its_ballots_as_they_were(staff):
    party.voting(staff)
    party.cast(staff, BALLOTS)
    done(staff, "undo", "vote open")
    party.cast(staff, {6: 2})
    done(staff, "undo", "vote open")
    assert closed(staff) == {1: 2, 2: 3, 3: 2}


def test_a_term_that_is_called_afresh_has_none(staff):
    party.voting(staff)
    party.cast(staff, BALLOTS)
    done(staff, "undo", "undo")
    party.voting(staff)
    assert closed(staff) == {}


@pytest.mark.parametrize(
    ("then", "votes"),
    [([], {12: 3, 2: 2, 3: 1}), (["undo"], {1: 3, 2: 2, 3: 2}), (["undo", "redo"], {12: 3, 2: 2, 3: 1})],
)
def test_whoever_replaces_a_candidate_in_mid_vote_has_their_ballots(staff, then, votes):
    party.holding(staff, 12, "idle", "idle")
    party.voting(staff)
    party.cast(staff, BALLOTS)
    done(staff, "amend candidates 1 12 2 3 4 5 --yes", *then)
    assert closed(staff) == votes


def test_the_voters_of_a_candidate_who_goes_stay_voted_and_their_ballots_are_spoilt_unless_cast_again(staff):
    party.voting(staff)
    party.cast(staff, BALLOTS)
    done(staff, "leave 1")
    assert staff.game_file.read_party().yet_to_vote() == []
    party.cast(staff, {6: 2})
    assert closed(staff) == {2: 3, 3: 2}
    closing = done(staff, "log --last 1")
    assert "2 ballots for a candidate who had gone counted as spoilt" in closing
    assert "P7" not in closing
    assert "missing" not in closing


@first_is_quick(
    ("card", "correction", "told"),
    [
        ("draw", "count 2 3 0 4 0 0", "1 player would have drawn more"),
        ("reward", "count 2 3 0 4 0 0", "scores are not previewed"),
        ("idle", "pledge 2 2 reward idle", "scores are not previewed"),
    ],
)
def test_a_preview_names_no_voter_whom_no_card_has_shown(staff, card, correction, told):
    party.holding(staff, 2, "reward")
    for _ in range(2):
        party.play(staff, (card, "idle"), ballots={**BALLOTS, 12: 4})
    said = done(staff, f"amend {correction} --preview")
    assert told in said
    assert [voter for voter in BALLOTS if f"P{voter}" in said] == []


@pytest.mark.parametrize(("flag", "cards"), [("", ("rare", "rare")), ("--pledge 12=up,zero", ("up", "zero"))])
def test_a_replacement_stands_on_the_cards_that_the_room_saw_unless_given_their_own(staff, flag, cards):
    party.holding(staff, 12, "up", "zero")
    party.voting(staff, ("rare", "rare"))
    party.cast(staff, BALLOTS)
    assert "staff reschedule" in done(staff, f"amend candidates 1 12 2 3 4 5 {flag} --yes")
    assert (staff.game.terms[-1].pledges[12], closed(staff)) == (cards, {12: 3, 2: 2, 3: 1})
