import pytest
from msgspec.structs import replace

from staff.core.colours import Colour
from staff.election.cards.base import CardSpec
from staff.election.rules import bank, referee
from staff.election.rules.entries import HouseRules
from staff.election.schedule import planner, timing
from staff.election.setup.new_game import new_game, unnamed_players
from tests.support.games import prices, refused

USUAL = HouseRules()


def made(players=20, seed=1, house=USUAL, **options):
    return new_game(unnamed_players(players, "en"), seed=seed, house=house, **options)


def test_prices_open_at_ten():
    assert set(prices(referee.start(made())).values()) == {10}


def test_the_same_seed_gives_the_same_game():
    assert made(chip_mode="dealt") == made(chip_mode="dealt")
    assert made(seed=2).schedule != made(seed=1).schedule


def test_counted_envelopes_are_unknown_to_the_tool():
    assert {player.envelope for player in made().players} == {None}


def test_dealt_envelopes_hold_ten_chips_and_may_lack_a_colour():
    envelopes = [player.envelope for player in made(chip_mode="dealt").players]
    assert {sum(envelope) for envelope in envelopes} == {10}
    assert any(0 in envelope for envelope in envelopes)


def test_envelopes_come_from_a_finite_bank():
    envelopes = [player.envelope for player in made(30, chip_mode="dealt", bank_size=50).players]
    assert [sum(envelope[colour] for envelope in envelopes) for colour in Colour] == [50] * 6
    with refused("setup.bank_too_small", "at least 50"):
        made(30, bank_size=49)


def test_the_chips_to_bring_follow_the_head_count_and_the_deck():
    plain = [CardSpec("1", "red +1", 900)]
    assert bank.chips_needed(20, 8, plain, USUAL) == 100
    assert bank.chips_needed(100, 40, plain, USUAL) == 170
    assert bank.chips_needed(100, 40, [CardSpec("1", "losers get 1 red", 900)], USUAL) == 290
    generous = [*plain, CardSpec("2", "each term: backers draw 1", 100)]
    one_at_a_time = [*plain, replace(generous[1], topic="gifts")]
    assert 170 < bank.chips_needed(100, 40, one_at_a_time, USUAL) < bank.chips_needed(100, 40, generous, USUAL)


def test_a_deck_needs_four_cards_a_player():
    assert made(deck=[CardSpec("1", "red +1", 80)]).deck[0].copies == 80
    with refused("setup.deck_too_small", "79 cards", "80"):
        made(deck=[CardSpec("1", "red +1", 79)])


@pytest.mark.parametrize("players", [9, 1001])
def test_a_game_takes_ten_to_a_thousand(players):
    with refused("setup.head_count"):
        made(players)


def test_house_rules_change_the_start():
    house = HouseRules(opening_price=3, starting_chips=7, term_size=4, candidacies=1)
    game = referee.start(made(house=house, chip_mode="dealt"))
    assert set(game.prices) == {3}
    assert {sum(player.holding.chips) for player in game.remaining} == {7}
    assert [len(lineup) for lineup in game.schedule] == [4] * 5


def test_a_term_must_leave_half_the_room_to_vote():
    with refused("setup.out_of_range", "--candidates", "4 to 6"):
        made(12, house=HouseRules(term_size=7))


def test_thirty_two_players_in_two_hours_get_five_minutes_a_term():
    house = planner.plans(planner.Room(32, False), 120)[0].house
    assert (house.speech_seconds, timing.term_seconds(5, house)) == (30, 300)
    assert timing.evening_seconds(32, house) <= 120 * 60 < timing.evening_seconds(32, replace(house, speech_seconds=35))


def test_when_it_cannot_fit_larger_terms_or_one_candidacy_are_offered():
    offers = [plan.house for plan in planner.shapes(planner.Room(44, False), 120)]
    assert [(offer.candidacies, offer.term_size) for offer in offers] == [(2, 7), (1, 5)]
    assert all(timing.evening_seconds(44, offer) <= 120 * 60 for offer in offers)
