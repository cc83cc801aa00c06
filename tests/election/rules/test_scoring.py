import pytest

from staff.election.rules import entries as e
from staff.election.rules.referee import enter
from staff.election.rules.scoring import standings
from staff.election.views.explanation import explanation
from staff.locale.layout import lines_of
from tests.support.games import ENVELOPE, chips, counted, enacted, finished, new, opened, played, refused


def points(player, amount):
    return e.Adjust("test", player, e.Goods(points=amount))


def top(game, count):
    return [(row.rank, row.player.number, row.decided_by) for row in standings(game).rows[:count]]


def explained(game, player):
    return "\n".join(line for part in explanation(game, player) for line in lines_of(part, "en"))


def test_the_score_is_chips_at_final_prices_plus_cash_plus_bonuses():
    game = played(new(dealt=True), ("cash", "noblue"), ("crash", "idle"))
    row = standings(enter(game, points(1, -4), e.Adjust("fine", 1, e.Goods(cash=-13)))).of(1)
    assert (row.chip_value, row.cash, row.bonus, row.score) == (4 * -15 + 60, -3, 11, 8)


def test_each_tiebreak_counts_only_when_those_before_it_are_level():
    # From 1 to 7, each player is ahead of the next on one criterion, and no better on any later one.
    game = enacted(counted(opened(new(dealt=True), candidates=(2, 13, 14, 15, 16)), 5, 4, 3, 3, 0))
    game = enacted(counted(opened(game, candidates=(13, 14, 3, 4, 5)), 8, 7, 6, 0, 0, accepted=True))
    holdings = {
        1: chips(red=1),
        2: chips(red=1),
        3: chips(red=1),
        4: chips(red=3),
        5: chips(red=1, blue=1),
        6: chips(red=2),
    }
    for player, held in holdings.items():
        game = enter(game, e.CountChips(player, held), points(player, 500 + (player == 1) - 10 * sum(held)))
    game = enter(game, e.CountChips(7, chips(blue=2)), points(7, 480))
    assert top(game, 7) == [
        (1, 1, None),
        (2, 2, "wins"),
        (3, 3, "votes"),
        (4, 4, "chips"),
        (5, 5, "colours"),
        (6, 6, None),
        (6, 7, None),
    ]
    assert top(enter(finished(game), e.FinalJanken((7, 6))), 7)[5:] == [(6, 7, "janken"), (7, 6, None)]
    assert "Behind #3 P3: both score 500, so it goes by votes received, 0 to 6." in explained(game, 4)
    assert "Ahead of #5 P5: both score 500, so it goes by chips held, 3 to 2." in explained(game, 4)


def test_worthless_chips_count_in_the_tiebreak():
    game = enter(
        played(new(dealt=True), ("zero", "idle")), e.CountChips(8, chips(blue=9)), e.CountChips(9, chips(blue=9, red=1))
    )
    assert top(game, 2) == [(1, 9, "chips"), (2, 8, None)]


def test_players_still_level_share_a_rank():
    game = enter(new(dealt=True), points(1, 3), points(2, 2), points(3, 2), points(4, 1))
    assert [row.rank for row in standings(game).rows[:5]] == [1, 2, 2, 4, 5]


def test_a_final_janken_lapses_when_someone_else_draws_level():
    game = enter(finished(enter(new(dealt=True), points(2, 2), points(3, 2))), e.FinalJanken((3, 2)))
    assert top(game, 2) == [(1, 3, "janken"), (2, 2, None)]
    assert [rank for rank, _, _ in top(enter(game, points(4, 2)), 3)] == [1, 1, 1]


@pytest.mark.parametrize(("order", "key"), [((1, 2), "term.rank_not_shared"), ((2, 4), "term.whole_group")])
def test_a_final_janken_is_for_one_whole_tied_group(order, key):
    game = enter(new(dealt=True), points(1, 3), points(2, 2), points(3, 2))
    with refused("turn.janken_after_finish"):
        enter(game, e.FinalJanken((2, 3)))
    with refused(key):
        enter(finished(game), e.FinalJanken(order))


def test_while_a_holding_is_unknown_the_order_goes_by_wins_and_votes():
    game = enter(played(new()), e.CountChips(9, chips(red=99)))
    assert top(game, 4) == [(1, 1, "votes"), (2, 2, "wins"), (3, 3, "votes"), (4, 4, None)]
    assert standings(game).of(1).score is None


def test_a_bonus_that_depends_on_unknown_chips_is_unknown():
    assert standings(played(new())).of(1).bonus == 0
    assert standings(played(new(), ("noblue", "idle"))).of(1).bonus is None


def test_finishing_without_a_holding_leaves_that_player_unranked():
    game = finished(enter(played(new()), *(e.CountChips(player, ENVELOPE) for player in range(2, 21))))
    assert (standings(game).rows[-1].player.number, standings(game).rows[-1].rank, top(game, 1)[0][1]) == (1, None, 2)


def test_someone_who_left_keeps_an_unranked_row():
    rows = standings(enter(played(new(dealt=True)), e.SetPresence((1,), "left"))).rows
    assert (len(rows), rows[-1].player.number, rows[-1].rank, rows[-1].wins, rows[0].rank) == (20, 1, None, 1, 1)


def test_explain_gives_the_score_line_by_line_with_the_reasons():
    game = played(new(dealt=True), ("cash", "noblue"), ("zero", "shift"))
    game = enter(game, e.Adjust("peeked", 1, e.Goods(points=-5)), e.SetPrice("misread", 2, 11), points(2, 1))
    assert explained(game, 1).split("\n")[1:9] == [
        "    8  4 red at 2",
        "   33  3 green at 11",
        "   24  3 white at 8",
        "   10  cash, term 1: [cash] The proposer gets 10 cash",
        "   -5  points, term 1: Ruling: #1 P1 gets -5 points. Reason: peeked",
        "   15  law [noblue] At the end: +15 points if you hold no blue",
        "-----",
        "   85  in all, exactly",
    ]
    assert "Reason: misread" in explained(game, 1)
    assert "peeked" not in explained(game, 2)
