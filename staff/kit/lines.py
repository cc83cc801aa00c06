"""Breaking text into lines, and shrinking it until it fits. Lengths are in millimetres, type sizes in points."""

import re
from collections.abc import Iterator
from functools import lru_cache

from staff.kit import fonts

POINT = 25.4 / 72
LEADING = 1.32

_OPENERS = "「『（【〈《［"
_CLOSERS = "、。，．」』）】〉》］！？：；・"
_CLINGING = "ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ…,.!?:;)"
_STEM = r"(?:[^\s\u2e80-\U0003ffff]+|[ァ-ヶー]+|[一-鿿々])"
# A word, or a Japanese stem with its endings, with the punctuation that may not be parted from it.
_WORD = re.compile(
    rf"\s*[{_OPENERS}]*(?:{_STEM}{{1,6}}[ぁ-ん]{{0,5}}|[ぁ-ん]{{1,4}}|\S)(?:\s*[{_CLOSERS}]|[{_CLINGING}])*"
)
_LETTER = re.compile(rf"\s*[{_OPENERS}]?\S[\u0300-\u036f]*[{_CLOSERS}{_CLINGING}]{{0,3}}")
_SHRINK = 0.95
# Type shrinks this far to keep a word whole.
_SMALLEST_FOR_A_WORD = 0.6


def _pieces(paragraph: str, room: float, bold: bool) -> Iterator[str]:
    for word in _WORD.findall(paragraph):
        yield from [word] if fonts.width(word.lstrip(), bold) <= room else _LETTER.findall(word)


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    room = width / (size * POINT)
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for piece in _pieces(paragraph, room, bold):
            if line and used + fonts.width(piece, bold) > room:
                lines.append(line)
                line, used = "", 0.0
            added = piece if line else piece.lstrip()
            line, used = line + added, used + fonts.width(added, bold)
        lines.append(line)
    return lines


def height_of(lines: int, size: float) -> float:
    return (1 + (lines - 1) * LEADING) * size * POINT


@lru_cache(maxsize=10_000)
def fitted(text: str, width: float, height: float, size: float, bold: bool) -> tuple[float, list[str]]:
    """The largest type up to `size` in which the whole text fits, and its lines."""
    if (longest := max((fonts.width(word.lstrip(), bold) for word in _WORD.findall(text)), default=0)) > 0:
        whole_words = 0.999 * width / (longest * POINT)
        size = whole_words if _SMALLEST_FOR_A_WORD * size <= whole_words < size else size
    while True:
        lines = wrapped(text, width, size, bold)
        widest = max(fonts.width(line, bold) for line in lines) * size * POINT
        if height_of(len(lines), size) <= height and widest <= width:
            return size, lines
        size *= _SHRINK
