import pytest

from staff.election.cards.base import CardSpec
from staff.election.cards.notation import make_card, parse_effect
from tests.support.games import refused


@pytest.mark.parametrize(
    ("notation", "lasting", "english", "japanese"),
    [
        ("red +2, white -2", False, "Red up 2, white down 2", "赤は＋2、白は−2"),
        ("red = 0", False, "Red becomes 0", "赤は0になる"),
        ("pink x2", False, "Pink is doubled", "ピンクは2倍になる"),
        ("swap red blue", False, "Red and blue swap prices", "赤と青の価格を入れ替える"),
        ("proposer cash +10", False, "The proposer gets 10 cash", "公約した人は現金を10もらう"),
        ("proposer cash -3", False, "The proposer pays 3 cash", "公約した人は現金を3払う"),
        ("repeal", False, "Repeal one law of the proposer's choice", "公約した人が、法律を1つ選んで廃止する"),
        ("each term: red +1", True, "Each term: red up 1", "毎期、赤は＋1"),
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
            "終了時、青が0枚の人は＋15点",
        ),
        (
            "at end: if red >= 3 then -5",
            True,
            "At the end: -5 points if you hold 3 or more red",
            "終了時、赤が3枚以上の人は−5点",
        ),
        ("blue /3", False, "Blue divided by 3, dropping fractions", "青は3分の1になる（端数切り捨て）"),
        (
            "winners get 1 pink",
            False,
            "Each winner of the election gets 1 pink chip",
            "その期の当選者はピンクのチップを1枚もらう",
        ),
        (
            "cap red 20",
            True,
            "Now and from now on, red is worth at most 20",
            "赤は20より高くならない（今の価格にも適用）",
        ),
        (
            "at end: if wins = 1 then +5",
            True,
            "At the end: +5 points if you won exactly 1 election",
            "終了時、当選がちょうど1回の人は＋5点",
        ),
        (
            "at end: if chips <= 9 then +5",
            True,
            "At the end: +5 points if you hold 9 or fewer chips",
            "終了時、チップが9枚以下の人は＋5点",
        ),
        (
            "at end: -1 per colour",
            True,
            "At the end: -1 point for each colour that you hold",
            "終了時、持っている色1つにつき−1点",
        ),
        (
            "allow trading",
            True,
            "From now on, players may trade chips and cash",
            "これから先、プレイヤー同士でチップや現金を交換できる",
        ),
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
        ("repeal both", "both"),
        ("red /0", "0"),
        ("swap red all", "all"),
        ("floor dearest 5", "dearest"),
        ("at end: +3 per chosen", "chosen"),
        ("at end: double red", "double"),
        ("each term: repeal", "repeal"),
        ("red +1, voters cash +1", "voters"),
        ("elections: never", "never"),
        ("__import__('os')", "_"),
    ],
)
def test_an_error_names_the_word(notation, word):
    with refused("notation.unexpected", f"“{word}”"):
        parse_effect(notation)


def test_a_law_cannot_leave_its_colour_to_be_chosen():
    with refused("notation.chosen_in_law"):
        parse_effect("each term: chosen +1")
