"""For an effect that cannot be read, the nearest one that can."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from staff.core.colours import Colour
from staff.core.parsing import fold
from staff.core.text import Phrase, Refusal
from staff.election.cards.japanese import in_english
from staff.election.cards.notation import LONGEST_EFFECT, parse_effect
from staff.election.cards.plain_words import reworded

EXAMPLES = (
    Phrase("red +2, white -2", "赤+2、白-2"),
    Phrase("red x2", "赤を2倍"),
    Phrase("swap red blue", "赤と青を入れ替え"),
    Phrase("dearest -3, cheapest +3", "一番高い色-3、一番安い色+3"),
    Phrase("chosen +5, others -1", "選んだ色+5、ほかは-1"),
    Phrase("random +5", "ランダム+5"),
    Phrase("proposer cash +10", "公約した人は現金+10"),
    Phrase("winners get 2 red", "当選者は赤を2枚もらう"),
    Phrase("losers lose 1 red", "落選者は赤を1枚失う"),
    Phrase("own backers draw 1", "自分の支持者は1枚引く"),
    Phrase("richest cash -20", "首位は現金-20"),
    Phrase("richest pays poorest 10", "首位は最下位に10払う"),
    Phrase("holders of red cash +5", "赤を持つ人は現金+5"),
    Phrase("everyone cash +1 per green", "全員は緑1枚につき現金+1"),
    Phrase("if price red >= 20 then red = 5", "赤の価格が20以上なら、赤=5"),
    Phrase("each term: red +1", "毎期: 赤+1"),
    Phrase("in 2 terms: red -10", "2期後: 赤-10"),
    Phrase("at end: if blue = 0 then +15", "終了時: 青が0枚なら+15点"),
    Phrase("at end: if most red then +30", "終了時: 赤が最多なら+30点"),
    Phrase("at end: +5 per red", "終了時: 赤1枚につき+5点"),
    Phrase("at end: exchange 2 red for blue", "終了時: 赤2枚を青に交換"),
    Phrase("floor all 5", "全色の下限は5"),
    Phrase("cap red 25", "赤の上限は25"),
    Phrase("freeze red", "赤を凍結"),
    Phrase("elections: one winner", "選挙: 当選1人"),
    Phrase("allow trading", "交換解禁"),
    Phrase("repeal", "廃止"),
)
_PIECE = re.compile(r"[-+]?\d+|[<>]=|[^\W\d]+|\S")
_VOCABULARY = sorted(
    {word for each in EXAMPLES for word in re.findall("[a-z]{2,}", each.en)}
    | {colour.key for colour in Colour}
    | {"chips", "colours", "sets", "wins", "votes", "fewest", "draws", "gets", "loses", "pay", "lasting", "manual"}
)
# Words and signs that are easily left out, or put for one another.
_SMALL = (":", ",", "cash", "price", "of", "then", "if", "1", ">=", "<=", "red", "proposer")
# Past this, mending word by word would take too long for a deck that is wrong in every row.
_MOST_PIECES = 14


def _is_readable(effect: str) -> bool:
    try:
        parse_effect(effect)
    except Refusal:
        return False
    return True


def _joined(pieces: Sequence[str]) -> str:
    return re.sub(r" (?=[:,])|(?<=\b[x]) |(?<=/) ", "", " ".join(pieces))


def _mended(typed: str) -> Iterator[str]:
    """With its words spelt rightly, and then with one piece cut, changed or added."""
    pieces = [(get_close_matches(each, _VOCABULARY, 1, 0.7) or [each])[0] for each in _PIECE.findall(typed)]
    yield _joined(pieces)
    if _is_readable(_joined(pieces)) or len(pieces) > _MOST_PIECES:
        return
    for place in range(len(pieces) + 1):
        before, after = pieces[:place], pieces[place:]
        yield from map(_joined, (before, after, before + after[1:]))
        yield from (_joined([*before, word, *rest]) for word in _SMALL for rest in (after, after[1:]))
        if after and after[0].isdigit():
            yield from (_joined([*before, "cash", sign + after[0], *after[1:]]) for sign in "+-")


def _cut(typed: str) -> Iterator[str]:
    """Japanese has no spaces to tell its words by."""
    for start in reversed(range(len(typed) if len(typed) <= 2 * _MOST_PIECES else 0)):
        yield from (typed[:start] + word + typed[start + size :] for size in range(5) for word in ("", "現金"))


@lru_cache(maxsize=256)
def nearest(effect: str) -> str:
    """In the language that it was typed in."""
    typed = fold(effect[:LONGEST_EFFECT])
    is_japanese = in_english(typed) != typed or (not re.search("[a-z]", typed) and not typed.isascii())
    typed = reworded(typed, is_japanese)
    if _is_readable(typed):
        return typed
    examples = [each.ja if is_japanese else each.en for each in EXAMPLES]
    readable = filter(_is_readable, dict.fromkeys(_cut(typed) if is_japanese else _mended(typed)))
    return max([*readable, *examples], key=lambda each: SequenceMatcher(None, typed, each).ratio())
