import pytest

from staff.election.cards.base import CardSpec
from staff.election.rules import entries as e
from staff.election.rules.referee import enter
from staff.election.views import lookup
from tests.support.games import chips, new, refused

NAMES = [
    "Björn Lind",
    "Kai",
    "Kaito Mori",
    "山田 太郎",
    "山田 太郎",
    "髙橋 誠",
    "Gus O'Neill",
    "007",
    "Sam Lee",
    "Lee Min",
]
GAME = enter(new(10, names=NAMES), e.Rename(6, "髙橋 誠", "タカハシ マコト"))


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("3", 3),
        ("１０", 10),
        ("bjo", 1),
        ("ＢＪÖＲＮ", 1),
        ("kai", 2),
        ("kait", 3),
        ("髙橋誠", 6),
        ("たかはし", 6),
        ("o’neill", 7),
        ("lee", 10),
        ("mori", 3),
    ],
)
def test_a_player_is_a_number_a_name_or_the_start_of_one(typed, player):
    assert lookup.find_player(GAME, typed) == player


@pytest.mark.parametrize("typed", ["ka", "山田 太郎"])
def test_an_ambiguous_name_asks_for_the_number(typed):
    with refused("typed.ambiguous_player", "Type the number"):
        lookup.find_player(GAME, typed)


@pytest.mark.parametrize("typed", ["11", "0", "-1", "zed", "", " ", "9" * 5000])
def test_an_unknown_player_is_refused(typed):
    with refused("typed.unknown_player"):
        lookup.find_player(GAME, typed)


def test_a_card_is_found_whatever_its_width_case_or_leading_zero():
    game = new(deck=(CardSpec("A7", "red +1"), CardSpec("07", "red +2")))
    assert lookup.find_cards(game, ["ａ７　７"]) == ("A7", "07")


@pytest.mark.parametrize(
    ("query", "found"),
    [("red 10", ["up"]), ("あか 10", ["up"]), ("入れ替", []), ("廃止", ["repeal"]), ("no blue", ["noblue"])],
)
def test_cards_are_found_by_their_words(query, found):
    assert [card.id for card in lookup.search_cards(GAME.deck.values(), query)] == found


@pytest.mark.parametrize(
    "typed", [["5", "5", "2", "2", "1"], ["５　５　２　２　１"], ["5,5,2,2,1"], ["5", "＿", "2", "2", "1"]]
)
def test_counts_are_read_as_typed(typed):
    assert lookup.read_votes(typed, voters=15) == (5, 5, 2, 2, 1)


@pytest.mark.parametrize(
    ("typed", "key"), [("5 _ _", "typed.one_rest"), ("9 9 _", "typed.no_rest"), ("5 x", "typed.not_a_number")]
)
def test_bad_counts_are_refused(typed, key):
    with refused(key):
        lookup.read_votes([typed], voters=15)


@pytest.mark.parametrize(
    "typed", ["3 0 0 2 0 0", "red=3 blue=2", "BLUE = 2, Red=3", "赤＝３　青＝２", "赤3、あお2", "r3 b2", "r r r b b"]
)
def test_chips_are_read_as_typed(typed):
    assert lookup.read_chips([typed]) == chips(red=3, blue=2)


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("1 2 3", "typed.six_numbers"),
        ("red=3 red=2", "typed.colour_twice"),
        ("purple=1", "typed.unknown_colour"),
        ("red=", "typed.not_chips"),
        ("red 3", "typed.not_chips"),
        ("red=1.5", "typed.not_chips"),
        ("red=9999999", "typed.too_large"),
    ],
)
def test_bad_chips_are_refused(typed, key):
    with refused(key):
        lookup.read_chips([typed])


def test_a_name_is_found_without_its_special_letters():
    names = ["Søren Lind", "Łukasz", "Ægir", "Gus O'Neill", "髙橋 誠", "Bjørn Ek", "Bjorn Ek", "Jørn A", "Jorn B", "x"]
    game = new(10, names=names)
    typed = ["Soren", "luk", "aegir", "oneill", "高橋", "bjørn", "bjorn ek", "jørn"]
    assert [lookup.find_player(game, each) for each in typed] == [1, 2, 3, 4, 5, 6, 7, 8]
    with refused("typed.ambiguous_player"):
        lookup.find_player(game, "jorn")


@pytest.mark.parametrize("typed", [["1-3", "7"], ["１ー３　７"], ["1〜3,7"], ["1–2", "3..3", "7"]])
def test_players_may_be_a_range(typed):
    assert lookup.find_players(GAME, typed) == (1, 2, 3, 7)


@pytest.mark.parametrize("typed", ["3-1", "1-11", "1-999999999"])
def test_a_range_backwards_or_past_the_end_is_refused(typed):
    with refused("typed.bad_range", "1-10"):
        lookup.find_players(GAME, [typed])


def test_a_card_is_found_by_its_id_before_those_with_that_number_in_them():
    game = new(deck=(CardSpec("1", "red +47"), CardSpec("47", "red +2"), CardSpec("A7", "red +3")))
    found = [[card.id for card in lookup.search_cards(game.deck.values(), query)] for query in ("４７", "a7 #1")]
    assert found == [["47", "1"], ["A7", "1"]]
