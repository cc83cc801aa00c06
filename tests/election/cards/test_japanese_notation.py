"""The notation in Japanese means what its English twin means."""

import pytest

from staff.election.cards.notation import parse_effect
from tests.support.games import refused

TWINS = {
    "赤＋2、白−2": "red +2, white -2",
    "赤は+3, ほかは-1": "red +3, others -1",
    "全色 = 10": "all = 10",
    "一番高い色を半分": "dearest /2",
    "選んだ色が2倍": "chosen x2",
    "赤=青": "red = blue",
    "赤と青を入れ替え": "swap red blue",
    "入れ替え 赤 青、緑+1": "swap red blue, green +1",
    "本人 現金+10": "proposer cash +10",
    "全員が赤を1枚もらう": "everyone gets 1 red",
    "赤+1、落選者はピンク2枚失う": "red +1, losers lose 2 pink",
    "支持者は1枚引く": "backers draw 1",
    "毎期：支持者は1枚引く": "each term: backers draw 1",
    "毎期、赤+1": "each term: red +1",
    "終了時: 青 = 0 なら +15": "at end: if blue = 0 then +15",
    "終了時: if blue = 0 then +15": "at end: if blue = 0 then +15",
    "終了時：青が0枚なら＋15点": "at end: if blue = 0 then +15",
    "終了時: もし現金が30以上なら-15": "at end: if cash >= 30 then -15",
    "終了時: 当選回数が1回以下なら+5": "at end: if wins <= 1 then +5",
    "終了時: チップが最少なら+30": "at end: if fewest chips then +30",
    "終了時: 赤が最多なら+30": "at end: if most red then +30",
    "終了時: 赤1枚につき+5点": "at end: +5 per red",
    "終了時: 得票につき+1": "at end: +1 per vote",
    "終了時: 現金を半分": "at end: cash /2",
    "終了時: 赤2枚を青に交換": "at end: exchange 2 red for blue",
    "赤を凍結": "freeze red",
    "全色の下限は5": "floor all 5",
    "上限 赤 25": "cap red 25",
    "選挙: 当選3人": "elections: three winners",
    "選挙: 候補者も投票": "elections: candidates vote",
    "選挙: 演説半分": "elections: short speeches",
    "廃止": "repeal",
    "全廃": "repeal all",
    "交換解禁": "allow trading",
    "継続 手動": "lasting manual",
}


@pytest.mark.parametrize(("japanese", "english"), TWINS.items())
def test_it_parses_to_the_same_effect(japanese, english):
    assert parse_effect(japanese) == parse_effect(english)


def test_a_word_that_is_not_known_is_named_as_it_was_typed():
    with refused("notation.unexpected", "紫"):
        parse_effect("終了時: 紫が0枚なら+15")
