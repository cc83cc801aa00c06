"""Corrections as a scribe types them. Where one is refused, the test does what the refusal says."""

import pytest

from staff.election.rules import entries as e
from staff.election.rules import referee
from staff.election.schedule.repair import times_scheduled
from tests.support.commands import done, refusal, typed
from tests.support.games import ENVELOPE, chips, laws, prices


@pytest.fixture(autouse=True)
def sound_afterwards(staff):
    staff.create(dealt=True)
    yield
    game = staff.game
    setup, *entries = staff.game_file.history.entries()
    assert referee.enter(referee.start(setup), *entries) == game
    assert "is sound" in done(staff, "log", "check")


@pytest.mark.parametrize(("used_in", "amended"), [(1, 2), (2, 1)])
def test_a_used_up_card_can_be_allowed_for_the_past(staff, used_in, amended):
    for term in (1, 2):
        staff.play(("rare" if term == used_in else "idle", "idle"))
    done(staff, "end", "finish")
    line = f"amend pledge {amended} 2 rare idle --yes"
    assert "`staff rule allow rare`" in refusal(staff, line)
    assert "Moved entry" in done(staff, "rule allow rare --reason spare", line)
    assert (prices(staff.game)["blue"], staff.game.unpledged["rare"]) == (12, 0)


@pytest.mark.parametrize("going", ["away 9", "leave 9"])
def test_someone_recorded_as_out_may_have_stood(staff, going):
    done(staff, going)
    staff.play(("up", "idle"))
    voters = staff.play().terms[1].voters
    done(staff, "back 9", "amend candidates 1 9 2 3 4 5 --yes")
    game = staff.game
    assert (game.terms[0].winners, game.terms[1].voters, prices(game)["red"]) == ((9, 2), voters, 20)
    assert 9 in game.present


def test_in_the_open_term_they_must_be_back_first(staff):
    done(staff, "away 9")
    staff.open()
    assert "`staff back 9`" in refusal(staff, "amend candidates 1 9 2 3 4 5 --yes")
    done(staff, "back 9", "amend candidates 1 9 2 3 4 5 --yes")
    assert staff.count().terms[0].winners == (9, 2)


def test_a_latecomer_may_have_stood_before_they_were_entered(staff):
    staff.play()
    staff.play()
    done(staff, "join Kai")
    envelope = staff.game.players[21].holding.chips
    done(staff, "amend candidates 1 21 2 3 4 5 --yes")
    game = staff.game
    assert (game.terms[0].winners, game.players[21].holding.chips, 21 in game.present) == ((21, 2), envelope, True)
    done(staff, "amend candidates 1 1 2 3 4 5 --accept --yes", "amend candidates 1 21 2 3 4 5 --accept --yes")
    assert staff.game.terms[0].winners == (21, 2)


def test_handed_in_cards_go_with_the_win_and_the_heirs_own_wait(staff):
    first, later = staff.game.upcoming[0], staff.game.upcoming[1][0]
    done(staff, f"pledge {first[0]} up rare --next", f"pledge {later} drift idle --next", "term open")
    done(staff, f"pledge {first[1]} idle idle", "count 10 4 1 0 0", "enact")
    done(staff, f"amend candidates 1 {later} {' '.join(map(str, first[1:]))} --yes")
    game = staff.game
    assert (game.terms[0].pledges[later], game.handed_in) == (("up", "rare"), {later: ("drift", "idle")})
    assert (prices(game)["red"], game.unpledged["rare"]) == (20, 0)


def test_a_pledge_is_amended_only_for_a_candidate(staff):
    staff.play()
    assert "`staff amend candidates 1 " in refusal(staff, "amend pledge 1 9 up up --yes")
    done(staff, "amend candidates 1 9 2 3 4 5 --yes", "amend pledge 1 9 up up --yes")
    assert prices(staff.game)["red"] == 30


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("amend pledge 1 1 up noblue --choose 2:repeal=none", ["boom", "noblue"]),
        ("amend pledge 1 1 drift idle --choose 2:repeal=none", ["boom", "drift"]),
        ("amend choice 2 repeal=none", ["boom", "drift", "noblue"]),
    ],
)
def test_a_repeal_can_be_made_to_repeal_nothing(staff, line, left):
    staff.play(("drift", "noblue"), ("boom", "idle"))
    staff.play(("repeal", "idle"), choices=[("repeal", "drift")])
    done(staff, f"{line} --yes", "amend count 1 9 4 2 0 0 --yes")
    assert laws(staff.game) == left
    done(staff, "amend choice 2 repeal=boom --yes")
    assert laws(staff.game) == left[1:]


def test_an_abandoned_term_is_not_the_one_amended(staff):
    staff.open(("zero", "idle"))
    staff.record(e.Pledge(1, 3, ("rare", "idle")))
    done(staff, "end --abandon", "term open --extra 1 2 3 4 5", "pledge 1 idle idle", "pledge 2 idle idle")
    done(staff, "count 10 4 1 0 0", "enact", "amend pledge 1 3 up up --yes", "amend count 1 4 1 10 0 0 --yes")
    assert (staff.game.terms[0].winners, prices(staff.game)["red"]) == ((3, 1), 30)


@pytest.mark.parametrize("terms_since", [0, 1, 3])
def test_a_struck_departure_gives_back_the_terms(staff, terms_since):
    done(staff, "leave 7", "leave 8")
    staff.play_bots(lambda game: game.term_number == terms_since and game.phase == "between") if terms_since else None
    said = done(staff, "amend strike 2 --accept --yes")
    scheduled = times_scheduled(staff.game)
    assert scheduled == {number: 2 for number in staff.game.players if number != 8}
    assert "#7 P7: hand out" in said


def test_a_struck_latecomer_leaves_no_slips(staff):
    done(staff, "join Kai", "leave 8", "amend strike 2 --yes")
    assert times_scheduled(staff.game) == {number: 2 for number in range(1, 21) if number != 8}


def test_a_struck_departure_leaves_a_finished_game_finished(staff):
    done(staff, "leave 7 8 9 10")
    staff.play_bots()
    done(staff, "amend strike 2 --accept --yes")
    assert (staff.game.finished, len(staff.game.remaining)) == (True, 20)


def test_a_swap_that_was_built_on_is_not_struck_in_vain(staff):
    first, second = staff.game.upcoming[0][0], staff.game.upcoming[1][0]
    done(staff, f"swap {first} {second}", "leave 8")
    assert "`staff swap`" in refusal(staff, "amend strike 2 --yes")
    done(staff, f"swap {first} {second}")
    assert first in staff.game.upcoming[0]


def test_a_return_goes_with_a_struck_absence(staff):
    done(staff, "away 9", "back 9", "amend strike 2 --yes")
    assert staff.game_file.read().present == set(range(1, 21))


@pytest.mark.parametrize("as_format_1_did", [False, True])
def test_striking_a_ruling_keeps_a_corrected_holding(staff, as_format_1_did):
    done(staff, "end", "finish", "rule points 3 5 --reason prize")
    if as_format_1_did:
        staff.game_file.read()
        staff.game_file.amend({4: (*staff.game_file.history.in_force()[4], e.CountChips(9, chips(red=11)))}, 4)
    else:
        done(staff, "amend chips 9 red=11 --yes")
    done(staff, "amend strike 4 --yes")
    assert (staff.game.players[9].holding.chips, staff.game.players[3].points) == (chips(red=11), 0)
    done(staff, "amend chips 9 red=12 --yes", "undo", "undo", "undo")
    assert staff.game.players[9].holding.chips == ENVELOPE


def test_what_cannot_follow_is_named_and_struck_only_when_asked(staff):
    staff.play(("drift", "idle"))
    done(staff, "rule abolish drift --reason enough")
    assert "--strike-others" in refusal(staff, "amend pledge 1 1 up idle --yes")
    assert "Entry 7 is struck out" in done(staff, "amend pledge 1 1 up idle --strike-others --yes")
    assert staff.game.rulings == ()


def test_a_flag_that_answers_nothing_is_refused(staff):
    staff.play()
    assert "Leave out --pledge" in refusal(staff, "amend count 1 9 4 2 0 0 --pledge 3=up,up --yes")
    assert "Leave out --janken" in refusal(staff, "amend order 1 1 --janken 1,2 --yes")


@pytest.mark.parametrize(
    ("answers", "winners", "left"),
    [
        (["2", "1"], (1, 2), ["boom", "drift"]),
        (["1", "repeal", "repeal idle", "up", "drift", "1"], (1, 3), ["boom"]),
        (["1", "repeal idle", "none", "1"], (1, 3), ["boom", "drift"]),
    ],
)
def test_a_terminal_is_asked_instead_of_shown_flags(staff, answers, winners, left):
    staff.play(("drift", "idle"), ("boom", "idle"))
    staff.play()
    asked = typed(staff.path, "amend count 2 10 1 4 0 0", answers)
    assert (asked.code, len(asked.questions), "--" in asked.text) == (0, len(answers), False)
    assert "#3 P3: 4" in asked.questions[0]
    assert (staff.game.terms[1].winners, staff.game.terms[1].votes[3], laws(staff.game)) == (winners, 4, left)


def test_a_levy_that_an_earlier_release_took_is_not_in_the_way(staff, monkeypatch):
    staff.play()
    with monkeypatch.context() as unchecked:
        unchecked.setattr("staff.election.rules.bank.largest_levy", lambda game: 50)
        staff.record(e.Levy(50))
    done(staff, "amend count 1 9 4 2 0 0 --yes")
    assert staff.game.transfers[0].each == 50
    done(staff, "amend strike 7 --yes")
