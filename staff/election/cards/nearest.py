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
_TERM = r"(?:term|turn|round|election)s?"
# How people put a card in their own words, and the notation for it. Each works on what the earlier ones leave.
_PLAIN_ENGLISH = (
    (r",? (?:else|otherwise)\b.*", ""),
    (r"\b(?:the|a|an|players?|person) ", ""),
    (rf"^(?:every|each|per) {_TERM}\b[:,]?", "each term:"),
    (rf"^(?:after|in) (\d+) {_TERM}\b[:,]?", r"in \1 terms:"),
    (r"^at (?:game )?end(?: of game)?\b[:,]?", "at end:"),
    (r"\b(random|dearest|cheapest|chosen) colou?r\b", r"\1"),
    (r"\b(?:voters|supporters)\b", "backers"),
    (r"\b(?:my|your)(?: own)? backers\b", "own backers"),
    (r"\b(\w+) (?:holders|owners)\b(?! of)", r"holders of \1"),
    (r"\bfor (?:each|every)\b", "per"),
    (r"(\d \w+|\bper \w+)(?<!per) chips?\b", r"\1"),
    (r"\b(?:tax|fine) ([a-z ]+?) (?:by )?(\d+)(?: cash)?", r"\1 cash -\2"),
    (r"\b(?:gives?|pays?) (\d+)(?: cash)? to ([a-z ]+)", r"pays \2 \1"),
    (r"\bgives? (?=[a-z])", "pays "),
    (r"\b(?:gets?|gains?|earns?) \+?(\d+)(?: cash\b|(?= per\b|,|$))", r"cash +\1"),
    (r"\b(?:loses?|pays?) -?(\d+)(?: cash\b|(?= per\b|,|$))", r"cash -\1"),
    (r"\b(?:goes )?up (?:by )?(?=\d)", "+"),
    (r"\b(?:goes )?down (?:by )?(?=\d)", "-"),
)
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


def _reworded(typed: str) -> str:
    """With the writer's own colours and numbers, which an example would lose."""
    for plain, notation in _PLAIN_ENGLISH:
        typed = re.sub(plain, notation, typed)
    # Prices and counts are whole, so "more than 11" is "at least 12".
    return re.sub(r"([<>]) ?(-?\d+)", lambda test: f"{test[1]}= {int(test[2]) + (1 if test[1] == '>' else -1)}", typed)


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
    typed = typed if is_japanese else _reworded(typed)
    examples = [each.ja if is_japanese else each.en for each in EXAMPLES]
    readable = filter(_is_readable, dict.fromkeys(_cut(typed) if is_japanese else _mended(typed)))
    return max([*readable, *examples], key=lambda each: SequenceMatcher(None, typed, each).ratio())
