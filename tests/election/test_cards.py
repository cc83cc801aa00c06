import random

import pytest

from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card, parse_effect
from staff.locale import say
from staff.text import Refusal
from tests.support.games import chips, refused

PRICES = (10, 20, 30, 40, 50, 60)


@pytest.mark.parametrize(
    ("notation", "after"),
    [
        ("red +2, white -2", (12, 20, 30, 40, 48, 60)),
        ("red = 0", (0, 20, 30, 40, 50, 60)),
        ("red = -4", (-4, 20, 30, 40, 50, 60)),
        ("red x2", (20, 20, 30, 40, 50, 60)),
        ("swap red blue", (40, 20, 30, 10, 50, 60)),
        ("red +1, red x3, swap red pink", (60, 20, 30, 40, 50, 33)),
    ],
)
def test_prices_change_left_to_right(notation, after):
    assert parse_effect(notation).applied_to(PRICES) == after


@pytest.mark.parametrize(("test", "points"), [("= 2", [0, -5, 0]), (">= 2", [0, -5, -5]), ("<= 2", [-5, -5, 0])])
def test_an_end_bonus_tests_the_number_of_chips(test, points):
    effect = parse_effect(f"at end: if blue {test} then -5")
    assert [effect.end_points(chips(blue=count, red=2)) for count in (1, 2, 3)] == points


@pytest.mark.parametrize(
    ("notation", "lasting", "english", "japanese"),
    [
        ("red +2, white -2", False, "Red up 2, white down 2", "赤の価格を2上げる。白の価格を2下げる"),
        ("red = 0", False, "Red becomes 0", "赤の価格を0にする"),
        ("pink x2", False, "Pink times 2", "ピンクの価格を2倍にする"),
        ("swap red blue", False, "Red and blue swap prices", "赤と青の価格を入れ替える"),
        ("proposer cash +10", False, "The proposer gets 10 cash", "提案者は現金10を受け取る"),
        ("proposer cash -3", False, "The proposer pays 3 cash", "提案者は現金3を支払う"),
        ("repeal", False, "Repeal one law of the proposer's choice", "提案者が選んだ法律を1つ廃止する"),
        ("each term: red +1", True, "Each term: red up 1", "毎期、赤の価格を1上げる"),
        (
            "each term: backers draw 2",
            True,
            "Each term: everyone who voted for a winner draws 2 chips",
            "毎期、当選者に投票した人はチップを2枚引く",
        ),
        (
            "at end: if blue = 0 then +15",
            True,
            "At the end: +15 points if you hold no blue",
            "終了時、青が0枚の人は+15点",
        ),
        (
            "at end: if red >= 3 then -5",
            True,
            "At the end: -5 points if you hold 3 or more red",
            "終了時、赤が3枚以上の人は-5点",
        ),
        ("allow trading", True, "From now on, players may trade chips", "今後、プレイヤー同士でチップを交換してよい"),
        ("manual", False, "Sing {it}", "Sing {it}"),
        ("lasting manual", True, "Sing {it}", "Sing {it}"),
    ],
)
def test_wording_is_made_from_the_effect(notation, lasting, english, japanese):
    card = make_card(CardSpec("1", notation, text="Sing {it}"))
    assert (card.effect.lasting, *card.wording) == (lasting, english, japanese)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ＲＥＤ ＋２、 White −２", "red +2, white -2"),
        ("赤+2,白ー2", "red +2, white -2"),
        ("赤×2", "red x2"),
        ("redx2", "red x2"),
        ("Each Term：ピンク + 1", "each term: pink +1"),
        ("at end:if 青≧1 then 15", "at end: if blue >= 1 then +15"),
    ],
)
def test_notation_is_read_as_people_type_it(typed, clean):
    assert parse_effect(typed) == parse_effect(clean)


@pytest.mark.parametrize(
    ("notation", "word"),
    [
        ("purple +2", "purple"),
        ("red +2 white -2", "white"),
        ("red +1.5", "1.5"),
        ("red +10000", "10000"),
        ("each term: backers draw 0", "0"),
        ("at end: if blue > 0 then +1", ">"),
        ("repeal all", "all"),
        ("__import__('os')", "_"),
    ],
)
def test_an_error_names_the_word(notation, word):
    with refused("notation.unexpected", f"“{word}”"):
        parse_effect(notation)


def test_any_jumble_is_an_effect_or_a_refusal():
    pieces = [
        "red",
        "赤",
        "swap",
        "each",
        "term",
        ":",
        "at",
        "end",
        "if",
        "then",
        "+",
        "-",
        "=",
        ">=",
        "x",
        ",",
        "0",
        "7",
        "²",
        "٣",
        "1e9",
        "backers",
        "draw",
        "proposer",
        "cash",
        "manual",
        "\x1b",
        "{",
    ]
    rng, outcomes = random.Random(1), set()
    for _ in range(20_000):
        try:
            make_card(CardSpec("1", rng.choice([" ", ""]).join(rng.choices(pieces, k=rng.randint(0, 5))))).worded("ja")
            outcomes.add("effect")
        except Refusal as refusal:
            outcomes.add(refusal.key)
            say(refusal.text, "ja")
    assert outcomes == {"effect", "notation.unexpected", "notation.ends_early"}
