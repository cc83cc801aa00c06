"""On paper, an amendment says which chips must change hands, and the scores end as if it had never been needed."""

import json

import pytest

from staff.election.rules.scoring import standings
from tests.support import party
from tests.support.commands import done, refusal
from tests.support.games import deck_with

DECK = deck_with(
    reds="proposer gets 4 red",
    blues="proposer gets 4 blue",
    two="proposer draws 2",
    tax="everyone loses 2 red",
    tip="backers get 1 pink",
)
TAKE, GIVE = "take back 4 red from #1 P1", "give 4 blue to #3 P3"
# Player 3 won, and not player 1.
OVERTURN = "amend count 1 1 4 10 0 0"
ENVELOPE, AS_HANDED_OUT = "4 0 3 0 3 0", "8 0 3 0 3 0"


@pytest.fixture(autouse=True)
def first_term(staff):
    staff.create(dealt=True, deck=DECK)
    staff.open(("reds", "idle"))
    done(staff, "pledge 3 blues idle", "count 10 4 1 0 0", "enact")


def results(staff):
    table = standings(staff.game)
    return [(table.of(player).score, table.of(player).certainty) for player in (1, 3)]


def test_it_is_said_in_the_preview_and_stays_before_staff_until_it_is_done(staff):
    for line in (f"{OVERTURN} --preview", f"{OVERTURN} --yes", "status", "standings", "settle", "export r.csv"):
        said = done(staff, line)
        assert said.index(TAKE) < said.index(GIVE), line
    staff.open()
    staff.count()
    assert TAKE in done(staff, "enact")
    assert [each["player"] for each in json.loads(done(staff, "settle --json"))["chips"]] == [1, 3]
    done(staff, "settle --chips")
    assert "take back" not in done(staff, "status")
    assert "No chips are owed" in refusal(staff, "settle --chips")
    assert TAKE in done(staff, "undo", "status")
    assert "is sound" in done(staff, "check")


@pytest.mark.parametrize("has_finished", [False, True])
def test_counts_that_have_the_wrong_chips_in_them_are_put_right(staff, has_finished):
    done(
        staff, "end", f"chips 1 {AS_HANDED_OUT}", f"chips 3 {ENVELOPE}", *["finish"] * has_finished, f"{OVERTURN} --yes"
    )
    assert results(staff) == [(140, "estimate"), (100, "estimate")]
    assert "#3 P3 now holds red 4, green 3, blue 4, white 3" in done(staff, "settle --chips")
    assert results(staff) == [(100, "exact"), (140, "exact")]


def test_a_count_that_shows_the_chips_where_they_belong_settles_it(staff):
    done(staff, f"{OVERTURN} --yes", "end", f"chips 1 {ENVELOPE}")
    assert (TAKE in (said := done(staff, "status")), GIVE in said) == (False, True)
    done(staff, "chips 3 4 0 3 4 3 0", "finish")
    assert results(staff) == [(100, "exact"), (140, "exact")]


@pytest.mark.parametrize("proof", [["settle --chips"], [f"chips 1 {ENVELOPE}", "chips 3 4 0 3 4 3 0"]])
def test_amending_back_asks_for_them_back_only_if_they_had_moved(staff, proof):
    back = "amend count 1 10 4 1 0 0 --yes"
    assert "Chips to move" not in done(staff, f"{OVERTURN} --yes", back, "status")
    said = done(staff, f"{OVERTURN} --yes", *proof, back, "status")
    assert "take back 4 blue from #3 P3" in said
    assert "give 4 red to #1 P1" in said


def test_undoing_the_amendment_owes_nothing_and_undoing_an_enactment_names_its_chips(staff):
    assert "Chips to move" not in done(staff, f"{OVERTURN} --yes", "undo", "status")
    assert TAKE in done(staff, "undo")
    assert "give 4 red to #1 P1" in done(staff, "redo")


@pytest.mark.parametrize(
    ("cards", "move"),
    [("two idle", "a blind draw of 2 for #1 P1"), ("tax idle", "take back 2 red from #2 P2, #3 P3")],
)
def test_any_amendment_that_changes_what_is_handed_out(staff, cards, move):
    assert move in done(staff, f"amend pledge 1 1 {cards} --yes", "status")


def test_the_backers_who_drew_are_told_by_their_vote_and_counted_again(staff):
    staff.play(("draw", "idle"))
    staff.open()
    done(staff, "pledge 3 idle idle", "count 10 4 1 0 0", "enact", "end", "chips 6 5 0 3 0 3 0")
    said = done(staff, "amend count 3 1 4 10 0 0 --yes")
    assert "take back 1 chip drawn by each who voted for #1 P1 in term 3" in said
    assert "a blind draw of 1 for each who voted for #3 P3 in term 3" in said
    assert "Count the chips of #6 P6 again" in done(staff, "settle --chips")
    assert standings(staff.game).of(6).certainty == "estimate"


def test_nothing_changes_hands_without_paper(staff):
    staff.path.unlink()
    party.started(staff, deck=DECK)
    party.play(staff, ("reds", "idle"))
    assert "take back" not in done(staff, "amend count 1 0 2 3 0 0 --yes") + done(staff, "undo", "undo")


def test_the_preview_has_the_score_that_follows_once_the_chips_have_moved(staff):
    assert "140 → 100" in done(staff, "end", f"chips 1 {AS_HANDED_OUT}", f"{OVERTURN} --preview")


def test_a_surplus_is_still_noticed_after_a_recount(staff):
    done(staff, "end", f"chips 1 {AS_HANDED_OUT}", "amend pledge 1 1 two idle --yes", "settle --chips")
    assert "20 chips more" in done(staff, "chips 1 6 0 3 0 3 0", "chips 7 24 0 3 0 3 0", "finish --accept")


def test_other_winners_owe_their_own_backers_and_the_first_give_theirs_back(staff):
    staff.open(("tip", "idle"))
    done(staff, "pledge 3 idle idle", "count 10 4 1 0 0", "backers 6 7", "enact")
    said = done(staff, "amend count 2 10 1 4 0 0 --yes", "status")
    assert "`staff amend backers 2 PLAYER…`" in said
    said = done(staff, "amend backers 2 6 8 --yes", "status")
    assert "take back 1 pink from #7 P7." in said
    assert "give 1 pink to #8 P8." in said
