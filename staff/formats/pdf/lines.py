"""Breaking text into lines, and shrinking it until it fits. Lengths are in millimetres, type sizes in points."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from staff.formats.pdf import fonts

POINT = 25.4 / 72
LEADING = 1.32

_OPENERS = "「『（【〈《［"
_CLOSERS = "、。，．」』）】〉》］！？：；・"
_CLINGING = "ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.!?:;)"
# A word of any script that has spaces, Hangul among them.
_LATIN = r"[^\s\u2e80-\uabff\ud7a4-\ufb1c\ufe00-\ufe6f\uff00-\U0003ffff]+"
_TAIL = rf"(?:\s*[{_CLOSERS}]|[{_CLINGING}])*"
# What a line may not break inside: a word or one Japanese character, with the punctuation that belongs to it.
_WORD = re.compile(rf"\s*[{_OPENERS}]*(?:{_LATIN}|\S){_TAIL}")
# Centred text reads better if a figure also stays with the word before it, and a Japanese stem with its endings.
_STEM = rf"(?:{_LATIN}(?: [0-9]+[,;.](?![0-9]))?|[ァ-ヶー]+|[一-鿿々])"
_PHRASE = re.compile(rf"\s*[{_OPENERS}]*(?:{_STEM}{{1,6}}[ぁ-ん]{{0,5}}|[ぁ-ん]{{1,4}}|\S){_TAIL}")
# Accents and vowel signs, which stay with their letter. Thai writes five of its vowels before it.
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u0900-\u0903\u093a-\u094f\u0e30-\u0e3a\u0e47-\u0e4e"
_LETTER = re.compile(rf"\s*[{_OPENERS}\u0e40-\u0e44]?\S[{_MARKS}]*[{_CLOSERS}{_CLINGING}]{{0,3}}")
_SHRINK = 0.95
# Type shrinks this far to keep a word whole.
_SMALLEST_FOR_A_WORD = 0.6


def _pieces(text: str, room: float, bold: bool, patterns: Sequence[re.Pattern[str]]) -> Iterator[str]:
    """The first pattern's pieces, with those too wide for a line split by the next."""
    for piece in patterns[0].findall(text):
        if patterns[1:] and fonts.width(piece.lstrip(), bold) > room:
            yield from _pieces(piece, room, bold, patterns[1:])
        else:
            yield piece


def _filled(pieces: Iterable[str], room: float, bold: bool) -> list[str]:
    lines, used = [""], 0.0
    for piece in pieces:
        if lines[-1] and used + fonts.width(piece, bold) > room:
            lines.append("")
            used = 0
        added = piece if lines[-1] else piece.lstrip()
        lines[-1] += added
        used += fonts.width(added, bold)
    return lines


def _evened(pieces: Sequence[str], room: float, bold: bool) -> list[str]:
    """As few lines as `room` allows, of about the same length."""
    lines = _filled(pieces, room, bold)
    while 1 < len(lines) < len(pieces):
        room *= _SHRINK
        if len(narrower := _filled(pieces, room, bold)) > len(lines):
            break
        lines = narrower
    return lines


@lru_cache(maxsize=10_000)
def wrapped(text: str, width: float, size: float, bold: bool = False, centred: bool = False) -> list[str]:
    room = width / (size * POINT)
    patterns, fill = ((_PHRASE, _WORD, _LETTER), _evened) if centred else ((_WORD, _LETTER), _filled)
    return [line for part in text.split("\n") for line in fill(list(_pieces(part, room, bold, patterns)), room, bold)]


def height_of(lines: int, size: float) -> float:
    return (1 + (lines - 1) * LEADING) * size * POINT


@lru_cache(maxsize=10_000)
def fitted(text: str, width: float, height: float, size: float, bold: bool, centred: bool) -> tuple[float, list[str]]:
    """The largest type up to `size` in which the whole text fits, and its lines."""
    if (longest := max((fonts.width(word.lstrip(), bold) for word in _WORD.findall(text)), default=0)) > 0:
        whole_words = 0.999 * width / (longest * POINT)
        size = whole_words if _SMALLEST_FOR_A_WORD * size <= whole_words < size else size
    while True:
        lines = wrapped(text, width, size, bold, centred)
        widest = max(fonts.width(line, bold) for line in lines) * size * POINT
        if height_of(len(lines), size) <= height and widest <= width:
            return size, lines
        size *= _SHRINK
