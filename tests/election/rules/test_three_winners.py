"""The law that elects three."""

import pytest

from staff.election.rules import entries as e
from staff.election.rules import referee, wants
from tests.support import games
from tests.support.commands import done
from tests.support.games import IDLE, refused

THREE = "elections: three winners"
DECK = games.deck_of(THREE)


def under(*laws):
    game = games.new(deck=DECK)
    for law in laws:
        game = games.played(game, (law, "idle"))
    return game


def three_pledges(game):
    game = games.opened(game, ("zero", "idle"), ("double", "idle"))
    return referee.enter(game, e.Pledge(game.term_number, 3, ("up", "idle")))


def test_third_place_acts_first_or_last_under_winner_first():
    game = games.enacted(games.counted(three_pledges(under(THREE))))
    assert (game.terms[0].winners, game.terms[1].winners) == ((1, 2), (1, 2, 3))
    assert [step.after[0] for step in game.terms[1].steps[::2]] == [20, 40, 0]
    game = games.played(under("topfirst"), (THREE, "idle"))
    assert [step.after[0] for step in games.enacted(games.counted(three_pledges(game))).terms[2].steps[::2]] == [
        0,
        0,
        10,
    ]


def test_the_newest_law_on_the_number_of_winners_holds():
    assert under("solo", THREE).procedure.seats == 3
    game = games.enacted(games.counted(referee.enter(three_pledges(under(THREE)), e.Pledge(2, 1, ("solo", "idle")))))
    assert game.procedure.seats == 1
    assert referee.enter(game, e.Abolish("why", "solo")).procedure.seats == 3


@pytest.mark.parametrize(
    ("votes", "ties", "winners"),
    [
        ((5, 5, 2, 2, 1), [(1, 2), (3, 4)], (2, 1, 4)),
        ((5, 4, 4, 1, 1), [(2, 3)], (1, 3, 2)),
        ((7, 2, 2, 2, 2), [(2, 3, 4, 5)], (1, 5, 4)),
        ((3, 3, 3, 3, 3), [(1, 2, 3, 4, 5)], (5, 4, 3)),
        ((6, 5, 4, 0, 0), [], (1, 2, 3)),
    ],
)
def test_every_tie_for_a_seat_or_the_order_is_played_highest_first(votes, ties, winners):
    game, played = games.counted(games.opened(under(THREE)), *votes), []
    while isinstance(want := wants.wanted(game), wants.WantJanken):
        played.append(want.tied)
        game = referee.enter(game, e.Janken(2, want.tied[::-1][: want.places]))
    assert (played, game.terms[1].winners) == (ties, winners)


def test_the_lower_tie_waits_for_the_higher():
    with refused("term.not_tied", "P3", "P1"):
        referee.enter(games.counted(games.opened(under(THREE)), 5, 5, 2, 2, 1), e.Janken(2, (3, 4)))


def test_either_of_two_ties_can_be_amended_and_a_recount_can_make_both(staff):
    staff.create(deck=DECK)
    staff.play((THREE, "idle"))
    staff.open()
    staff.record(*(e.Pledge(2, player, IDLE) for player in (3, 4, 5)))
    done(staff, "count 5 5 2 2 1")
    done(staff, "janken 2 1")
    assert "1st #2 P2, 2nd #1 P1, 3rd #4 P4" in done(staff, "janken 4 3")
    assert "3rd, #4 P4" in done(staff, "enact")
    for command, winners in (
        ("amend janken 2 3 4", (2, 1, 3)),
        ("amend janken 2 1 2", (1, 2, 3)),
        ("amend count 2 6 4 2 2 1", (1, 2, 3)),
        ("amend count 2 1 2 2 5 5 --janken 5,4,3,2", (5, 4, 3)),
        ("amend janken 2 2 3", (5, 4, 2)),
        ("amend count 2 1 2 2 4 6", (5, 4, 2)),
    ):
        done(staff, f"{command} --yes")
        assert staff.game.terms[1].winners == winners, command
    assert "--janken 1,2,3,4" in staff.refuses(*["amend", "count", "2", "5", "5", "2", "2", "1", "--yes"])
