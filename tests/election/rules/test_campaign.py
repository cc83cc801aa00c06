import pytest

from staff.election.rules import entries as e
from staff.election.rules import wants
from staff.election.rules.referee import enter
from tests.support.games import IDLE, counted, enacted, new, opened, played, prices, refused

FIVE = (1, 2, 3, 4, 5)


def test_a_term_goes_from_call_to_pledges_to_count_to_enactment():
    game, asked = new(), []
    pledges = [e.Pledge(1, player, IDLE) for player in FIVE]
    for entry in [e.OpenTerm(1, FIVE), *pledges, e.Count(1, FIVE, (6, 6, 1, 1, 1)), e.Janken(1, (2, 1)), e.Enact(1)]:
        asked.append((game.phase, type(wants.wanted(game))))
        game = enter(game, entry)
    assert list(dict.fromkeys(asked)) == [
        ("between", wants.WantTerm),
        ("campaign", wants.WantPledges),
        ("campaign", wants.WantCount),
        ("janken", wants.WantJanken),
        ("elected", wants.WantEnact),
    ]
    assert game.phase == "between"


@pytest.mark.parametrize(
    ("game", "entry", "key"),
    [
        (new(), e.Count(1, FIVE, (3, 3, 3, 3, 3)), "turn.no_term_open"),
        (new(), e.Pledge(1, 1, IDLE), "turn.no_term_open"),
        (new(), e.Finish(), "turn.terms_remain"),
        (opened(new()), e.OpenTerm(2, FIVE), "turn.term_still_open"),
        (opened(new()), e.Enact(1), "turn.not_counted"),
        (opened(new()), e.Janken(1, (1, 2)), "turn.not_counted"),
        (counted(opened(new())), e.Count(1, FIVE, (3, 3, 3, 3, 3)), "turn.already_counted"),
        (counted(opened(new())), e.Janken(1, (1, 2)), "turn.no_tie"),
        (counted(opened(new()), 5, 5, 2, 2, 1), e.Enact(1), "turn.janken_first"),
    ],
)
def test_an_entry_out_of_turn_is_refused(game, entry, key):
    with refused(key, "staff "):
        enter(game, entry)


@pytest.mark.parametrize("cards", [("up",), ("up", "up", "up")])
def test_a_pledge_is_exactly_two_cards(cards):
    with refused("term.two_cards"):
        opened(new(), first=cards)


def test_only_a_candidate_pledges():
    game = opened(new())
    stranger = next(player for player in range(6, 21) if player not in game.upcoming[0])
    with refused("term.not_a_candidate", "#1 P1"):
        enter(game, e.Pledge(1, stranger, IDLE))


def test_pledges_may_follow_the_count_and_only_the_winners_are_needed():
    game = counted(enter(new(), e.OpenTerm(1, FIVE), e.Pledge(1, 1, ("up", "up"))))
    with refused("term.winner_unpledged", "staff pledge 2"):
        enacted(game)
    assert prices(enacted(enter(game, e.Pledge(1, 2, IDLE))))["red"] == 30


def test_a_losers_card_is_spent_and_does_nothing():
    game = enacted(counted(enter(opened(new()), e.Pledge(1, 5, ("rare", "up")))))
    assert set(game.prices) == {10}
    with refused("term.card_used_up", "staff rule allow rare"):
        opened(game, ("rare", "up"))


def test_one_physical_card_cannot_be_both_of_a_pledge():
    with refused("term.card_used_up", "1 copy"):
        opened(new(), ("rare", "rare"))


def test_a_replaced_pledge_gives_its_cards_back():
    game = enter(opened(new(), ("rare", "up")), e.Pledge(1, 1, ("up", "rare")), e.Pledge(1, 1, IDLE))
    assert enter(game, e.Pledge(1, 3, ("rare", "up"))).unpledged["rare"] == 0


def test_cards_handed_in_ahead_become_the_pledge_when_the_player_stands():
    game = new()
    player = game.upcoming[1][0]
    game = played(enter(game, e.HandIn(player, ("rare", "up"))), candidates=tuple({1, 2, 3, 4, 5, 6} - {player})[:5])
    with refused("term.card_used_up"):
        enter(game, e.HandIn(game.upcoming[0][1], ("rare", "up")))
    assert enter(game, e.OpenTerm(2, game.upcoming[0])).terms[1].pledges == {player: ("rare", "up")}


@pytest.mark.parametrize(
    ("votes", "key", "words"),
    [
        ((5, 4, 2, 2, 1), "term.too_few_hands", "1 too few"),
        ((9, 4, 2, 2, 1), "term.too_many_hands", "3 too many"),
        ((9, 4, 2, 1, -1), "term.negative_count", "-1"),
        ((9, 4, 2), "term.count_length", "3 counts"),
    ],
)
def test_the_counts_sum_to_everyone_but_the_candidates(votes, key, words):
    with refused(key, words):
        counted(opened(new()), *votes)


def test_staff_may_accept_another_sum_but_never_a_negative_count():
    assert counted(opened(new()), 5, 4, 2, 2, 1, accepted=True).terms[0].winners == (1, 2)
    with refused("term.negative_count"):
        counted(opened(new()), 9, 4, 2, 1, -1, accepted=True)


@pytest.mark.parametrize(
    ("votes", "tied", "janken", "winners"),
    [
        ((1, 2, 8, 4, 0), (), (), (3, 4)),
        ((7, 5, 1, 1, 1), (), (), (1, 2)),
        ((5, 5, 2, 2, 1), (1, 2), (2, 1), (2, 1)),
        ((3, 3, 7, 1, 1), (1, 2), (2, 1), (3, 2)),
        ((6, 3, 3, 3, 0), (2, 3, 4), (4,), (1, 4)),
        ((4, 4, 4, 2, 1), (1, 2, 3), (3, 1, 2), (3, 1)),
        ((3, 3, 3, 3, 3), FIVE, (5, 2), (5, 2)),
        ((15, 0, 0, 0, 0), (2, 3, 4, 5), (5, 4, 3, 2), (1, 5)),
    ],
)
def test_the_top_two_win_and_janken_settles_only_a_tie_that_matters(votes, tied, janken, winners):
    game = counted(opened(new()), *votes)
    assert (game.terms[0].deciding_tie, game.phase) == (tied, "janken" if tied else "elected")
    assert (enter(game, e.Janken(1, janken)) if tied else game).terms[0].winners == winners


@pytest.mark.parametrize(
    ("order", "key"), [((1, 5), "term.not_tied"), ((1,), "term.janken_too_short"), ((1, 1), "typed.named_twice")]
)
def test_janken_names_the_tied(order, key):
    with refused(key):
        enter(counted(opened(new()), 4, 4, 4, 2, 1), e.Janken(1, order))
