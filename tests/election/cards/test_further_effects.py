"""The effects that only a designer's deck has, each against its wording."""

import pytest

from staff.core.colours import Colour
from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card
from staff.election.rules import entries as e
from staff.election.rules import referee, wants
from staff.election.rules.holdings import implausibility
from staff.election.rules.scoring import standings
from staff.election.views.enactment_steps import order_outcomes
from staff.locale import say
from tests.support import games
from tests.support.games import ENVELOPE, chips, refused

# 1 wins with 10 votes, 2 with 4, and 3 has the last. Everyone holds 4 red, 3 green and 3 white, but these.
HOLDINGS = {1: chips(red=1, blue=9), 6: (2, 2, 2, 2, 2, 2), 7: chips(yellow=4), 20: chips(red=30)}
BACKERS = range(6, 20)
PLAYING = range(1, 20)


def after(*effects, dealt=True, holdings=HOLDINGS):
    """Player 1 enacts them. Player 20 votes, and then leaves."""
    game = games.new(dealt=dealt, deck=games.deck_of(*effects))
    game = referee.enter(game, *(e.CountChips(*each) for each in holdings.items()))
    game = games.counted(games.opened(game, (*effects, "idle")[:2]))
    game = referee.enter(game, e.SetPresence((20,), "left"))
    if isinstance(wants.wanted(game), wants.WantBackers):
        game = referee.enter(game, e.NameBackers(1, tuple(BACKERS)))
    return games.enacted(game)


def gains(game):
    was = {number: 10 * sum(HOLDINGS.get(number, ENVELOPE)) for number in game.players}
    rows = standings(game).rows
    return {row.player.number: gain for row in rows if (gain := row.score - was[row.player.number])}


def each(players, amount):
    return dict.fromkeys(players, amount)


@pytest.mark.parametrize(
    ("effect", "english", "japanese", "expected"),
    [
        ("everyone cash +10", "Everyone gets 10 cash", "全員は現金を10もらう", each(PLAYING, 10)),
        ("everyone gets 1 red", "Everyone gets 1 red chip", "全員は赤のチップを1枚もらう", each(PLAYING, 10)),
        ("proposer loses 2 red", "The proposer loses up to 2 red chips", "赤のチップを2枚失う", {1: -10}),
        ("losers lose 3 green", "Each loser of the election loses up to 3 green", "落選者は緑", each((3, 4, 5), -30)),
        ("everyone loses 1 yellow", "Everyone loses up to 1 yellow chip", "全員は黄", {6: -10, 7: -10}),
        (
            "backers cash +5",
            "Everyone who voted for a winner gets 5 cash",
            "当選者に投票した人は現金を5",
            each(BACKERS, 5),
        ),
        (
            "at end: if most chips then -20",
            "-20 points for whoever holds the most chips",
            "一番多い人は−20点",
            {6: -20},
        ),
        (
            "at end: if fewest chips then +30",
            "+30 points for whoever holds the fewest chips",
            "少ない人は＋30点",
            {7: 30},
        ),
        ("at end: if fewest red then +5", "holds the fewest red, ties included", "赤が一番少ない人", {7: 5}),
        ("at end: if most colours then +5", "holds the most colours", "持っている色が一番多い人", {6: 5}),
        ("at end: if most wins then +5", "won the most elections", "当選回数が一番多い人", {1: 5, 2: 5}),
        (
            "at end: if fewest votes then +5",
            "received the fewest votes",
            "得票の合計が一番少ない",
            each(PLAYING[3:], 5),
        ),
        ("at end: if most cash then +5", "has the most cash", "現金が一番多い人", {}),
        ("at end: if fewest cash then +5", "has the least cash", "現金が一番少ない人", each(PLAYING, 5)),
        ("at end: if votes >= 4 then +2", "if you received 4 or more votes", "得票の合計が4票以上", {1: 2, 2: 2}),
        ("at end: if sets = 2 then +2", "hold exactly 2 sets of all six colours", "6色の組がちょうど2組", {6: 2}),
        ("at end: +1 per vote", "+1 point for each vote that you received", "得票1票につき＋1点", {1: 10, 2: 4, 3: 1}),
        ("at end: +10 per set", "+10 points for each set of all six colours", "6色1組につき＋10点", {6: 20}),
    ],
)
def test_an_effect_does_what_its_wording_says(effect, english, japanese, expected):
    wording = make_card(CardSpec("1", effect)).wording
    assert english in wording.en and japanese in wording.ja
    assert gains(game := after(effect)) == expected
    assert {row.certainty for row in standings(game).rows} == {"exact"}


def test_a_test_of_cash_sees_what_was_paid_and_may_be_negative():
    assert gains(after("proposer cash +30", "at end: if cash >= 30 then -15")) == {1: 15}
    assert gains(after("proposer cash -3", "at end: if cash <= -1 then +8")) == {1: 5}
    assert make_card(CardSpec("1", "at end: if cash <= 0 then +8")).wording.en.endswith("have 0 or less cash")


def test_a_price_is_copied_as_it_stands_at_that_word():
    assert make_card(CardSpec("1", "red = blue")).wording == ("Red takes the price of blue", "赤は青と同じ価格になる")
    assert after("blue +3, red = blue, blue +1").prices == (13, 10, 10, 14, 10, 10)
    assert after("blue +3", "all = dearest").prices == (13,) * len(Colour)


def test_a_loss_counts_what_an_earlier_card_gave():
    assert after("proposer gets 2 red", "proposer loses 2 red").players[1].holding.chips[0] == 1
    assert after("proposer loses 2 red", "proposer gets 2 red").players[1].holding.chips[0] == 2


def test_a_loss_from_an_unknown_holding_asks_nothing_and_any_true_count_is_believed():
    game = after("everyone loses 2 red", dealt=False, holdings={})
    for total, is_believed in ((7, False), (8, True), (9, True), (10, True), (11, False)):
        counted = referee.enter(game, e.CountChips(5, chips(blue=total)))
        assert (implausibility(counted, counted.players[5]) is None) == is_believed


def test_a_loss_after_a_blind_draw_leaves_an_estimate_only_where_the_draw_matters():
    for colour, certainty in (("red", "estimate"), ("blue", "exact")):
        game = referee.enter(after("proposer draws 2", f"proposer loses 2 {colour}"), e.Drew(1, 1, chips(red=2)))
        assert standings(game).of(1).certainty == certainty


def test_named_players_draw_blind_and_are_exact_again_once_it_is_recorded():
    game = after("proposer draws 2", "backers draw 1")
    in_doubt = [row.player.number for row in standings(game).rows if row.certainty != "exact"]
    assert sorted(in_doubt) == [1, *range(6, 21)]
    game = referee.enter(game, e.Drew(1, 1, chips(pink=2)), e.Drew(1, 6, chips(pink=1)))
    assert [(standings(game).of(n).certainty, gains(game)[n]) for n in (1, 6)] == [("exact", 20), ("exact", 10)]
    with refused("chips.more_than_due"):
        referee.enter(game, e.Drew(1, 1, chips(pink=1)))
    with refused("chips.drew_nothing"):
        referee.enter(after("proposer draws 2"), e.Drew(1, 6, chips(pink=1)))


def test_two_draws_for_one_player_are_typed_as_one():
    game = referee.enter(after("proposer draws 2", "winners draw 1"), e.Drew(1, 1, chips(pink=3)))
    assert [standings(game).of(number).certainty for number in (1, 2)] == ["exact", "estimate"]


def test_the_fewest_is_an_estimate_only_for_those_who_may_have_it():
    game = after("at end: if fewest chips then +30", dealt=False)
    assert [standings(game).of(number).certainty for number in (1, 6, 7)] == ["exact", "exact", "estimate"]


@pytest.mark.parametrize(("votes", "backers"), [((9, 6, 0, 0, 0), tuple(range(6, 21))), ((9, 5, 1, 0, 0), None)])
def test_backers_are_asked_for_only_where_the_count_does_not_tell(votes, backers):
    game = games.counted(
        games.opened(games.new(deck=games.deck_of("backers cash +5")), ("backers cash +5", "idle")), *votes
    )
    assert game.terms[0].backers == backers
    assert type(wants.wanted(game)) is (wants.WantEnact if backers else wants.WantBackers)


@pytest.mark.parametrize(
    ("other", "is_asked"),
    [
        ("proposer gets 1 red", True),
        ("everyone draws 1", True),
        ("proposer gets 1 blue", False),
        ("losers get 1 red", False),
    ],
)
def test_the_order_is_asked_where_a_loss_may_take_what_the_other_card_gives(other, is_asked):
    cards = ("proposer loses 2 red", other)
    game = games.counted(games.opened(games.new(deck=games.deck_of(*cards)), cards))
    assert isinstance(wants.wanted(game), wants.WantOrder) == is_asked
    if is_asked:
        told = [say(each, "en") for each in order_outcomes(game, game.terms[0], 1).lines]
        assert told == ["its chips move first, and nobody loses more than they then hold"] * 2
