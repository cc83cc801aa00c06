import pytest

from staff.election.actions.proposal import propose
from staff.election.amend import corrections
from staff.election.amend.answers import Answers
from staff.election.amend.lineup import correct_candidates
from staff.election.amend.striking import strike
from staff.election.rules import entries as e
from staff.election.rules.scoring import standings
from staff.election.schedule import changes
from tests.support.games import ENVELOPE, chips, laws, prices, refused


@pytest.fixture(autouse=True)
def dealt_game(staff):
    staff.create(dealt=True)


def amend(staff, correct, **answers):
    game, history = staff.game, staff.game_file.history
    proposal = propose(history, game, correct(history.in_force(), game), Answers(**answers))
    return staff.game_file.amend(proposal.replaces, history.revision).game


def count(votes, keep=False, janken=(), term=1):
    return lambda rows, game: corrections.correct_count(rows, game.terms[term - 1], votes, False, keep, janken)


def pledge(player, cards):
    return lambda rows, game: corrections.correct_pledge(rows, game.terms[0], player, cards)


def test_a_corrected_count_replays_every_later_term(staff):
    staff.play(("up", "idle"), ("zero", "idle"))
    assert prices(staff.play(("double", "idle")))["red"] == 20
    game = amend(staff, count((4, 10, 1, 0, 0)))
    assert (game.terms[0].winners, prices(game)["red"], standings(game).of(2).votes) == ((2, 1), 0, 14)


def test_keeping_the_winners_corrects_the_votes_and_nothing_else(staff):
    before = staff.play(("up", "idle"), ("zero", "idle"))
    game = amend(staff, count((1, 0, 7, 7, 0), keep=True))
    assert (game.terms[0].winners, game.prices) == ((1, 2), before.prices)
    assert [(standings(game).of(n).wins, standings(game).of(n).votes) for n in (1, 3)] == [(1, 1), (0, 7)]
    assert amend(staff, count((4, 10, 1, 0, 0))).terms[0].winners == (2, 1)


def test_an_amendment_is_undone_and_redone_like_any_entry(staff):
    before = staff.play(("up", "idle"), ("zero", "idle"))
    after = amend(staff, count((4, 10, 1, 0, 0)))
    assert staff.game_file.undo().game == before
    assert staff.game_file.redo().game == after != before


def test_a_janken_for_a_tie_that_never_was_is_dropped(staff):
    staff.open(("up", "idle"), ("zero", "idle"))
    staff.count(5, 5, 2, 2, 1)
    staff.record(e.Janken(1, (2, 1)), e.Enact(1))
    assert amend(staff, count((6, 4, 2, 2, 1))).terms[0].winners == (1, 2)


def test_a_new_tie_needs_its_janken(staff):
    staff.play()
    with refused("amend.in_the_way", "Entry 6", "--janken 1,2"):
        amend(staff, count((7, 7, 1, 0, 0)))
    assert amend(staff, count((7, 7, 1, 0, 0), janken=(2, 1))).terms[0].winners == (2, 1)


def test_a_new_winner_needs_pledges_which_can_be_added(staff):
    staff.play()
    with refused("amend.in_the_way", "staff amend pledge 1 3"):
        amend(staff, count((10, 1, 4, 0, 0)))
    amend(staff, pledge(3, ("up", "up")))
    assert prices(amend(staff, count((10, 1, 4, 0, 0))))["red"] == 30


def test_a_later_repeal_of_a_law_that_never_passed_is_in_the_way(staff):
    staff.play(("drift", "noblue"), ("boom", "idle"))
    staff.play(("repeal", "idle"), choices=[("repeal", "drift")])
    with refused("amend.in_the_way", "Entry 11", "card repeal chose drift", "--choose 2:repeal=VALUE"):
        amend(staff, pledge(1, ("up", "noblue")))
    assert laws(amend(staff, pledge(1, ("up", "noblue")), choices={2: [("repeal", "boom")]})) == ["noblue"]


def test_a_repeal_never_silently_takes_another_law(staff):
    staff.play(("drift", "idle"))
    staff.play(("repeal", "idle"))
    with refused("amend.in_the_way", "can no longer choose drift"):
        amend(staff, pledge(1, ("noblue", "idle")))
    assert laws(amend(staff, pledge(1, ("up", "idle")), choices={2: [("repeal", "none")]})) == []


def test_a_card_that_a_later_pledge_used_is_in_the_way(staff):
    staff.play()
    staff.play(("rare", "idle"))
    with refused("amend.in_the_way", "Entry 8", "used up"):
        amend(staff, pledge(2, ("rare", "idle")))


def test_a_corrected_count_is_checked_like_a_new_one(staff):
    staff.play()
    with refused("term.too_few_hands"):
        amend(staff, count((9, 4, 1, 0, 0)))
    with refused("amend.no_change"):
        amend(staff, count((10, 4, 1, 0, 0)))


def test_order_janken_and_choice_can_be_corrected(staff):
    staff.play(("noblue", "boom"))
    staff.open(("up", "zero"), ("repeal", "shift"))
    staff.count(5, 5, 2, 2, 1)
    assert prices(staff.record(e.Janken(2, (1, 2)), e.Enact(2, (), (("repeal", "boom"),))))["red"] == 0
    assert prices(amend(staff, lambda rows, game: corrections.correct_order(rows, game, game.terms[1], 1)))["red"] == 10
    assert prices(amend(staff, lambda rows, game: corrections.correct_janken(rows, game.terms[1], (2, 1))))["red"] == 12
    chosen = amend(staff, lambda rows, game: corrections.correct_choice(rows, game.terms[1], [("repeal", "noblue")]))
    assert laws(chosen) == ["boom"]


@pytest.mark.parametrize("typed_before", [True, False])
def test_a_holding_is_corrected_after_the_finish_and_the_ranks_follow(staff, typed_before):
    staff.play()
    staff.record(e.EndEarly(), *[e.CountChips(9, ENVELOPE)] * typed_before, e.Finish())
    game = amend(staff, lambda rows, game: corrections.correct_chips(rows, game, 9, chips(red=11), None))
    assert (game.finished, standings(game).rows[0].player.number, standings(game).rows[0].score) == (True, 9, 110)


def test_a_corrected_final_holding_is_not_added_to_by_later_draws(staff):
    staff.record(e.CountChips(9, ENVELOPE))
    staff.play(("draw", "idle"))
    staff.play()
    staff.record(e.Drew(2, 9, chips(red=1)), e.EndEarly(), e.Finish(accepted=True))
    game = amend(staff, lambda rows, game: corrections.correct_chips(rows, game, 9, chips(blue=11), None))
    assert game.players[9].holding.chips == chips(blue=11)


def test_a_final_janken_can_be_corrected(staff):
    staff.record(
        *(e.Adjust("why", n, e.Goods(points=1)) for n in (8, 9)), e.EndEarly(), e.Finish(), e.FinalJanken((8, 9))
    )
    game = amend(staff, lambda rows, game: corrections.correct_final_janken(rows, (9, 8)))
    assert [row.player.number for row in standings(game).rows[:2]] == [9, 8]


def test_a_withdrawal_can_be_struck_out_although_counts_followed(staff):
    staff.game_file.enter(lambda game: changes.set_presence(game, [9], "left"))
    staff.play()
    with refused("amend.in_the_way", "1 too few", "--accept"):
        amend(staff, lambda rows, game: strike(rows, 2))
    assert standings(amend(staff, lambda rows, game: strike(rows, 2), accept_counts=True)).of(9).rank
    with refused("amend.cannot_strike"):
        amend(staff, lambda rows, game: strike(rows, 1))


def two_repeals(staff):
    """Player 2 repeals `drift`, and player 1 `boom`."""
    staff.play(("drift", "noblue"), ("boom", "trade"))
    staff.open(("repeal", "idle"), ("repeal", "idle"))
    staff.record(e.Pledge(2, 3, ("repeal", "idle")))
    staff.count()
    return staff.record(e.Enact(2, (), (("repeal", "drift"), ("repeal", "boom"))))


def test_a_choice_stays_with_the_winner_who_made_it(staff):
    two_repeals(staff)
    swapped = amend(staff, count((4, 10, 1, 0, 0), term=2))
    assert [(step.player, step.choice) for step in swapped.terms[1].steps if step.choice] == [(1, "boom"), (2, "drift")]
    unpledged = amend(staff, lambda rows, game: corrections.correct_pledge(rows, game.terms[1], 1, ("up", "idle")))
    assert laws(unpledged) == ["boom", "trade", "noblue"]


def test_a_new_winner_does_not_inherit_the_old_ones_choice(staff):
    two_repeals(staff)
    with refused("amend.in_the_way", "#3 P3", "--choose 2:repeal=VALUE"):
        amend(staff, count((10, 1, 4, 0, 0), term=2))
    assert laws(amend(staff, count((10, 1, 4, 0, 0), term=2), choices={2: [("repeal", "trade")]})) == [
        "drift",
        "noblue",
    ]


def test_one_of_two_choices_can_be_corrected(staff):
    two_repeals(staff)
    game = amend(staff, lambda rows, game: corrections.correct_choice(rows, game.terms[1], [("repeal", "trade")]))
    assert laws(game) == ["drift", "noblue"]


def tied_term(staff, votes, janken):
    staff.open()
    staff.count(*votes)
    staff.record(e.Janken(1, janken), e.Enact(1))


def test_nobody_loses_a_janken_that_they_never_played(staff):
    tied_term(staff, (4, 4, 3, 2, 2), (1, 2))
    with refused("amend.in_the_way", "--janken 1,2,3"):
        amend(staff, count((4, 4, 4, 2, 1)))
    assert amend(staff, count((4, 4, 4, 2, 1), keep=True)).terms[0].winners == (1, 2)


def test_a_janken_still_counts_for_those_of_it_who_remain_tied(staff):
    tied_term(staff, (4, 4, 4, 2, 1), (2, 1, 3))
    assert amend(staff, count((5, 5, 2, 2, 1))).terms[0].winners == (2, 1)


def test_keeping_winners_who_would_stay_anyway_keeps_their_janken(staff):
    tied_term(staff, (5, 5, 3, 1, 1), (1, 2))
    amend(staff, count((5, 5, 3, 2, 0), keep=True))
    assert amend(staff, lambda rows, game: corrections.correct_janken(rows, game.terms[0], (2, 1))).terms[
        0
    ].winners == (
        2,
        1,
    )
    with refused("amend.janken_unneeded"):
        amend(staff, count((6, 4, 3, 2, 0), janken=(1, 2)))


def test_a_corrected_holding_is_the_last_word_even_after_a_ruling(staff):
    staff.record(e.EndEarly(), e.CountChips(9, ENVELOPE), e.Finish(), e.Adjust("found", 9, e.Goods(chips(red=1))))
    game = amend(staff, lambda rows, game: corrections.correct_chips(rows, game, 9, chips(red=11), None))
    assert standings(game).of(9).score == 110


def test_whoever_really_stood_takes_over_the_votes_the_win_and_the_choice(staff):
    before = two_repeals(staff)
    game = amend(staff, lambda rows, game: correct_candidates(rows, game.terms[1], (1, 9, 3, 4, 5)))
    assert (game.terms[1].winners, laws(game), 2 in game.terms[1].voters) == ((1, 9), laws(before), True)
    assert [(standings(game).of(n).wins, standings(game).of(n).votes) for n in (2, 9)] == [(1, 4), (1, 4)]


def test_a_candidate_can_be_added_or_brought_back_during_the_speeches(staff):
    staff.open(("up", "up"))
    staff.record(e.DropOut(1, 1))
    game = amend(staff, lambda rows, game: correct_candidates(rows, game.terms[0], (1, 2, 3, 4, 5, 9)))
    assert (game.terms[0].candidates, game.terms[0].pledges[1]) == ((1, 2, 3, 4, 5, 9), ("up", "up"))
