import pytest

from staff.election.rules import bank
from staff.election.rules import entries as e
from staff.election.rules.holdings import certainty, latest_draw_term
from staff.election.rules.referee import apply, enter
from staff.election.rules.scoring import standings
from staff.election.views.enactment_steps import draw_notice
from staff.election.views.receipts import holding_doubts
from staff.locale import say
from tests.support.games import ENVELOPE, chips, counted, enacted, new, opened, played, refused

RED = chips(red=1)


def sure(game, *players):
    return [certainty(game, game.players[player]) for player in players]


def after_a_draw(**options):
    """Fourteen of the voters, 6 to 20, have drawn a chip each in term 2."""
    return played(played(new(dealt=True, **options), ("draw", "idle")))


def doubts(game, player, typed, sheet=None):
    game = enter(game, e.CountChips(player, typed, sheet))
    return say(holding_doubts(game, game.players[player]), "en")


def test_a_counted_holding_is_unknown_until_it_is_typed():
    game = enter(new(), e.CountChips(3, ENVELOPE))
    assert sure(game, 3, 4) == ["exact", "unknown"]
    assert (standings(game).of(3).score, standings(game).of(4).score) == (100, None)


def test_dealt_scores_are_live_from_the_first_term():
    assert standings(played(new(dealt=True), ("up", "idle"))).of(9).score == 140


def test_the_tool_says_who_draws_and_how_many():
    game = played(played(new(), ("draw", "draw")))
    notice = say(draw_notice(game, game.terms[1], game.terms[1].steps), "en")
    assert "the 14 who voted for a winner (#1 P1, #2 P2) draw 2 each, 28 in all" in notice
    assert draw_notice(game, game.terms[0], game.terms[0].steps) == []


def test_an_unrecorded_draw_makes_estimates_of_the_voters_but_not_the_candidates():
    game = after_a_draw()
    assert sure(game, 1, 5, 6, 20) == ["exact", "exact", "estimate", "estimate"]
    assert standings(game).of(6).chips == 10


def test_a_recorded_draw_is_exact_and_the_last_one_clears_the_rest():
    game = enter(after_a_draw(), e.Drew(2, 6, RED))
    assert (sure(game, 6, 20), game.players[6].holding.chips[0]) == (["exact", "estimate"], 5)
    game = enter(game, *(e.Drew(2, player, RED) for player in range(7, 19)))
    assert sure(game, 20) == ["estimate"]
    assert sure(enter(game, e.Drew(2, 19, RED)), 20) == ["exact"]


def test_a_typed_holding_replaces_the_belief_until_the_next_draw():
    game = enter(after_a_draw(), e.CountChips(6, chips(blue=11)))
    assert (sure(game, 6), game.players[6].holding.chips) == (["exact"], chips(blue=11))
    assert sure(played(game), 6) == ["estimate"]


def test_a_draw_recorded_after_the_holding_was_typed_is_not_added_twice():
    game = enter(after_a_draw(), e.CountChips(6, chips(red=11)), e.Drew(2, 6, RED))
    assert game.players[6].holding.chips == chips(red=11)


@pytest.mark.parametrize(
    ("entry", "key"),
    [
        (e.Drew(2, 1, RED), "chips.not_a_voter"),
        (e.Drew(2, 6, chips(red=2)), "chips.more_than_due"),
        (e.Drew(1, 6, RED), "chips.no_draw"),
    ],
)
def test_an_impossible_draw_is_refused_with_the_way_to_overrule(entry, key):
    with refused(key, "staff rule chips"):
        enter(after_a_draw(), entry)


def test_a_draw_typed_before_the_enactment_does_not_go_to_the_term_before():
    with refused("chips.enact_first"):
        latest_draw_term(counted(opened(after_a_draw())))


def test_a_trading_law_puts_holdings_in_doubt():
    assert sure(played(new(dealt=True), ("trade", "idle")), 1, 9) == ["estimate", "estimate"]


def test_the_game_finishes_on_exact_holdings_or_when_staff_accept_estimates():
    game = enter(after_a_draw(), e.EndEarly())
    with refused("chips.still_missing", "15 players", "--accept"):
        enter(game, e.Finish())
    assert standings(enter(game, e.Finish(accepted=True))).of(6).certainty == "estimate"
    assert enter(game, *(e.CountChips(player, ENVELOPE) for player in range(6, 21)), e.Finish()).phase == "finished"


def test_someone_who_left_does_not_hold_up_the_finish():
    game = enter(new(), *(e.CountChips(player, ENVELOPE) for player in range(1, 20)), e.SetPresence((20,), "left"))
    assert enter(game, e.EndEarly(), e.Finish()).finished


def test_a_negative_holding_is_refused():
    with refused("chips.impossible_number"):
        enter(new(), e.CountChips(1, chips(red=-1)))


def test_a_holding_that_cannot_be_right_is_flagged():
    assert doubts(new(), 1, ENVELOPE) == ""
    assert "9 chips, but they should have 10" in doubts(new(), 1, chips(red=9))
    assert doubts(after_a_draw(), 6, chips(red=5, green=3, white=3)) == ""
    assert "should have 10 to 11" in doubts(after_a_draw(), 6, chips(red=6, green=3, white=3))
    assert "3 red, but they should have at least 4" in doubts(after_a_draw(), 6, chips(red=3, green=4, white=3))


def test_a_typo_is_not_held_against_its_correction():
    assert doubts(enter(played(new(dealt=True)), e.CountChips(6, chips(red=40))), 6, ENVELOPE) == ""


def test_nothing_is_flagged_once_chips_could_move_freely():
    assert doubts(played(new(dealt=True), ("trade", "idle")), 6, chips(pink=2)) == ""


def test_the_players_own_sum_is_checked():
    assert doubts(new(), 1, ENVELOPE, sheet=100) == ""
    assert "sheet says 101, but these chips score 100" in doubts(new(), 1, ENVELOPE, sheet=101)


def test_the_bank_warning_comes_two_terms_ahead_and_a_levy_lifts_it():
    game = played(new(dealt=True, bank=39), ("draw", "idle"))
    assert (bank.chips_left(game), bank.shortage(game)) == (34, None)
    game = played(game)
    assert bank.shortage(game) == bank.Shortage(left=20, needed=30, terms=2, levy=1)
    game = enter(game, e.Levy(1))
    assert (bank.chips_left(game), bank.shortage(game)) == (40, None)


def test_a_levy_makes_estimates_until_the_colours_are_recorded():
    game = enter(new(dealt=True), e.SetPresence((20,), "away"), e.Levy(2))
    assert sure(game, 1, 20) == ["estimate", "exact"]
    with refused("chips.does_not_hold"):
        enter(game, e.Paid(1, chips(blue=2)))
    paid = enter(game, e.Paid(1, chips(red=1, green=1)))
    assert (sure(paid, 1), paid.players[1].holding.chips) == (["exact"], chips(red=3, green=2, white=3))
    assert bank.chips_left(paid) == bank.chips_left(game) == 600 - 200 + 38
    assert doubts(game, 2, chips(red=2, green=3, white=3)) == ""


def test_winners_named_without_a_count_leave_the_draw_open():
    game = opened(played(new(dealt=True), ("draw", "idle")))
    game = enacted(enter(game, e.NameWinners("no time", 2, (1, 2))))
    assert sure(enter(game, *(e.Drew(2, player, RED) for player in range(6, 20))), 6, 20) == ["exact", "estimate"]


def test_a_levy_cannot_take_more_than_the_room_holds():
    game = new()
    with refused("chips.levy_too_large", "about 10 chips"):
        enter(game, e.Levy(50))
    assert bank.chips_left(enter(game, e.Levy(10))) == 600
    assert bank.chips_left(apply(game, e.Levy(50))) == 600
